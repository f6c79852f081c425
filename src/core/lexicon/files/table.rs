//! Text as rows of cells.

use std::borrow::Cow;

use super::error::Fault;
use super::text::lines;
use crate::text::Quoted;

/// In order of preference, since a comma may also be a decimal point or part of a cell.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
pub(super) const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '`'];
/// Later cells of a row are not read.
pub(super) const MOST_CELLS: usize = 1024;

/// Part of a file, fit for a warning.
pub(super) fn echo(text: &str) -> String {
    Quoted(text.trim()).to_string()
}

pub(super) fn is_comment(line: &str) -> bool {
    let is_markdown_fence = line.starts_with("```");
    let line = line.trim_start().trim_start_matches(QUOTES);
    let is_excel_hint = line.starts_with("sep=") && line.len() <= 6;
    line.starts_with('#') || line.starts_with("//") || is_excel_hint || is_markdown_fence
}

/// Whether a line is more than a comment, a rule or empty cells.
pub(super) fn is_filled(line: &str) -> bool {
    line.chars().any(char::is_alphanumeric) && !is_comment(line)
}

/// A number in digits, with a point or a comma for its decimals. `1,234` could be a thousand, so it is none.
pub(super) fn number(text: &str) -> Option<f64> {
    let text = text.trim().trim_matches('"').trim_end_matches('%');
    let digits = match text.split_once(',') {
        Some((whole, part)) if whole == "0" || part.len() != 3 => Cow::Owned(format!("{whole}.{part}")),
        _ => Cow::Borrowed(text),
    };
    digits.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The delimiter that at least half of the lines have.
pub(super) fn delimiter(lines: &[&str]) -> Option<char> {
    let having = |mark| lines.iter().filter(|line| line.trim_start().contains(mark)).count();
    DELIMITERS.into_iter().find(|&mark| having(mark) * 2 >= lines.len().max(1))
}

/// Calls `visit` with each row's line number, counted from 1, and cells. With no delimiter, spaces part the cells.
pub(super) fn for_each_row(
    text: &str,
    delimiter: Option<char>,
    mut visit: impl FnMut(usize, &[&str]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let Some(delimiter) = delimiter.filter(|&mark| is_quoted_csv(text, mark)) else {
        let mut cells = Vec::new();
        return lines(text).zip(1..).try_for_each(|(line, number)| {
            cells.clear();
            match delimiter {
                Some(mark) => cells.extend(line.split(mark).take(MOST_CELLS).map(str::trim)),
                None => cells.extend(line.split_whitespace().take(MOST_CELLS)),
            }
            visit(number, &cells)
        });
    };
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|_| Fault::NotText)? {
        // A record's position is that of any empty lines before it.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let empty_lines = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        visit(line + empty_lines, &Vec::from_iter(record.iter().take(MOST_CELLS).map(str::trim)))?;
    }
    Ok(())
}

/// The cells of a single line.
pub(super) fn cells(line: &str, delimiter: Option<char>) -> Vec<String> {
    let mut first = Vec::new();
    let outcome = for_each_row(line, delimiter, |_, cells| {
        first.extend(cells.iter().map(|&cell| cell.to_owned()));
        Ok(())
    });
    outcome.map_or(Vec::new(), |()| first)
}

/// Whether the text has quotes, and they pair up as RFC 4180 says. A stray one would swallow the rows after it.
fn is_quoted_csv(text: &str, delimiter: char) -> bool {
    /// The parser keeps a word of memory for each cell of a row.
    const LONGEST_ROW: usize = 1 << 20;
    let quotes = memchr::memchr_iter(b'"', text.as_bytes()).count();
    let mut after_closing = text.split('"').step_by(2).skip(1);
    // A row may run over many lines, where its line ends are in quotes.
    let mut row_length = 0;
    let is_within_row = |outside: &str| {
        row_length = outside.rfind('\n').map_or(row_length + outside.len(), |end| outside.len() - end);
        row_length <= LONGEST_ROW
    };
    quotes > 0
        && quotes.is_multiple_of(2)
        && after_closing
            .all(|rest| rest.is_empty() || rest.trim_start_matches(' ').starts_with([delimiter, '\n']))
        && text.split('"').step_by(2).all(is_within_row)
        && lines(text).all(|line| line.len() <= LONGEST_ROW)
}
