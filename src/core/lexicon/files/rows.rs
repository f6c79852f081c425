//! For a game's own files, the packings, encodings and separators that word lists may have.

use super::error::{Fault, LoadError, Problem};
use super::table::{delimiter, for_each_row, is_comment, is_filled};
use super::text::{Text, lines, unpack};
use crate::text::{Hint, is_formula_error};

/// So many lines decide what parts the cells.
const LINES_TO_JUDGE: usize = 1000;
/// What a spreadsheet puts after a line that it took for one cell.
const EMPTY_CELLS: [char; 2] = [';', '\t'];

/// The bytes of a file that may be gzipped.
pub(crate) fn unpacked(name: &str, bytes: Vec<u8>, most_bytes: u64) -> Result<Vec<u8>, LoadError> {
    unpack(bytes, most_bytes).map_err(|fault| fault.of(name))
}

/// Calls `visit` with the line number and trimmed cells of each row that is neither empty nor a comment. It returns the
/// reader's warnings.
pub(crate) fn read_rows(
    name: &str,
    bytes: &[u8],
    mut visit: impl FnMut(usize, &[&str]) -> Result<(), String>,
) -> Result<Vec<String>, LoadError> {
    let mut read = || {
        let text = Text::decode(bytes, Hint::None)?;
        let sample = lines(&text.content).filter(|line| is_filled(line)).take(LINES_TO_JUDGE);
        let sample = Vec::from_iter(sample.map(without_false_delimiters));
        for_each_row(
            &text.content,
            delimiter(&Vec::from_iter(sample.iter().map(String::as_str))),
            |line, cells| {
                let cells = Vec::from_iter(cells.iter().map(|cell| cell.trim_end_matches(EMPTY_CELLS)));
                match cells.iter().find(|cell| !cell.is_empty()) {
                    Some(first) if !is_comment(first) || is_formula_error(first) => {
                        visit(line, &cells).map_err(|problem| Problem::Other(problem).at(line))
                    }
                    _ => Ok(()),
                }
            },
        )?;
        Ok(text.warnings())
    };
    read().map_err(|fault: Fault| fault.of(name))
}

/// Neither empty cells at its end nor a decimal comma say what parts a line's cells.
fn without_false_delimiters(line: &str) -> String {
    let line = line.trim_end_matches(EMPTY_CELLS);
    let is_digit = |it: char| it.is_ascii_digit();
    match line.split_once(',') {
        Some((whole, rest)) if whole.ends_with(is_digit) && rest.starts_with(is_digit) => {
            [whole, rest].concat()
        }
        _ => line.into(),
    }
}
