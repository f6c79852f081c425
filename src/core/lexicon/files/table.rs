//! Text as rows of cells.

use super::error::{Fault, Problem};
use super::text::{line_of, lines};
use crate::text::{DecodeError, Quoted};

/// In order of preference, since a comma may also be a decimal point or part of a cell.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// Later cells of a row are not read.
pub(super) const MOST_CELLS: usize = 1024;
/// In bytes. The parser keeps a word of memory for each cell of a row.
const LONGEST_ROW: usize = 1 << 20;

/// Part of a file, fit for a message.
pub(super) fn echo(text: &str) -> String {
    Quoted(text.trim()).to_string()
}

/// Excel's `sep=;` and a Markdown fence are comments too.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('"');
    ["#", "//", "sep=", "```"].iter().any(|start| line.starts_with(start))
}

/// Whether a line is more than a comment, a rule or empty cells.
pub(super) fn is_filled(line: &str) -> bool {
    line.chars().any(char::is_alphanumeric) && !is_comment(line)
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
    let Some(delimiter) = delimiter else {
        return lines(text).zip(1..).try_for_each(|(line, number)| {
            visit(number, &Vec::from_iter(line.split_whitespace().take(MOST_CELLS)))
        });
    };
    if let Some(long) = lines(text).find(|line| line.len() > LONGEST_ROW) {
        return Err(Problem::HugeRow.at(line_of(long, text)));
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .quoting(has_paired_quotes(text, delimiter))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|_| DecodeError::NotText)? {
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
pub(super) fn has_paired_quotes(text: &str, delimiter: char) -> bool {
    let quotes = memchr::memchr_iter(b'"', text.as_bytes()).count();
    let outside_quotes = || text.split('"').step_by(2);
    let ends_cell =
        |rest: &str| rest.is_empty() || rest.trim_start_matches(' ').starts_with([delimiter, '\n']);
    // A row may run over many lines, where its line ends are in quotes.
    let mut row_length = 0;
    let is_within_row = |outside: &str| {
        row_length = outside.rfind('\n').map_or(row_length + outside.len(), |end| outside.len() - end);
        row_length <= LONGEST_ROW
    };
    quotes > 0
        && quotes.is_multiple_of(2)
        && outside_quotes().skip(1).all(ends_cell)
        && outside_quotes().all(is_within_row)
}
