//! A spreadsheet whose header names the word column.

use super::entries::{Commonness, Entries};
use super::heading::{LONGEST_HEADING, without_total_row};
use super::tokens::{SEPARATORS, is_number, is_word};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{BESIDE_WORDS, WORD};
use crate::lexicon::files::table::{DELIMITERS, cells, for_each_row, is_comment, is_filled};
use crate::lexicon::files::text::{line_of, lines, offset_of};

/// A longer cell is a definition, and the cell beside it the word WORD or TERM.
const MOST_WORDS_IN_A_NAME: usize = 3;
/// How far to look for a header, and then for its first row, past comments and empty lines.
const MOST_LINES_ABOVE: usize = 200;
const MOST_LINES_BELOW: usize = 10_000;
const LONGEST_HEADER: usize = 1 << 16;

pub(super) struct Header<'a> {
    line: &'a str,
    /// Spaces, if there is none.
    delimiter: Option<char>,
    names: Vec<String>,
    word: usize,
}

impl<'a> Header<'a> {
    /// Looks under any title. A lone `word` is a header only in a file that is named as a spreadsheet.
    pub fn find(text: &'a str, is_named_sheet: bool) -> Result<Option<Self>, Fault> {
        let mut title = Vec::new();
        for line in lines(text).take(MOST_LINES_ABOVE).filter(|line| line.contains(char::is_alphabetic)) {
            let first_row = lines(&text[offset_of(line, text) + line.len()..])
                .take(MOST_LINES_BELOW)
                .find(|row| is_filled(row));
            let readings = DELIMITERS.into_iter().map(Some).chain([None]);
            for header in readings.filter_map(|delimiter| Self::parse(line, delimiter)) {
                let is_lone = header.word == 0 && header.names[1..].iter().all(String::is_empty);
                if is_lone && !(is_named_sheet && header.delimiter == Some(',') && title.is_empty()) {
                    continue;
                }
                match first_row {
                    Some(row) if header.fits(&title, row) => return Ok(Some(header.over(row))),
                    None if title.is_empty() && header.known_names() * 2 > header.names.len() => {
                        return Err(Problem::OnlyHeader.at(line_of(line, text)));
                    }
                    _ => {}
                }
            }
            title.extend(Some(line).filter(|line| !is_comment(line)));
            if title.len() > LONGEST_HEADING || line.len() > LONGEST_HEADER {
                break;
            }
        }
        Ok(None)
    }

    fn parse(line: &'a str, delimiter: Option<char>) -> Option<Self> {
        let names = cells(Some(line).filter(|line| line.len() <= LONGEST_HEADER)?, delimiter);
        let header = Self { line, delimiter, word: WORD.column(&names)?, names };
        let is_name =
            |name: &String| !is_number(name) && name.split_whitespace().count() <= MOST_WORDS_IN_A_NAME;
        let is_plain = delimiter.is_some() && header.names.iter().all(is_name);
        (is_plain || header.known_names() == header.names.len()).then_some(header)
    }

    fn known_names(&self) -> usize {
        1 + self.names.iter().filter(|name| BESIDE_WORDS.has(name)).count()
    }

    /// Whether the lines above are a title rather than rows, and the line below has its columns.
    fn fits(&self, title: &[&str], first_row: &str) -> bool {
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_title = |line: &&str| match filled(&cells(line, self.delimiter)) {
            1 => line.contains(' ') || self.known_names() > 1,
            count => count < filled(&self.names) || self.known_names() == self.names.len(),
        };
        let row = cells(first_row, self.delimiter);
        let width = row.len();
        if self.delimiter.is_none() {
            let named = &row[usize::from(width > self.names.len() && is_number(&row[0]))..];
            let word = named.get(self.word).filter(|_| named.len() == self.names.len());
            if word.is_none_or(|word| !is_word(word) || word.contains(SEPARATORS)) {
                return false;
            }
        }
        let is_wide_enough =
            if is_comment(self.line) { width == self.names.len() } else { width > self.word };
        title.iter().all(is_title) && is_wide_enough && (title.is_empty() || width > 1)
    }

    /// R and pandas put no name over their row numbers.
    fn over(mut self, first_row: &str) -> Self {
        let row = cells(first_row, self.delimiter);
        if row.len() == self.names.len() + 1 && is_number(&row[0]) {
            self.names.insert(0, String::new());
            self.word += 1;
        }
        self
    }

    pub fn read(&self, text: &str, entries: &mut Entries) -> Result<(), Fault> {
        let (lines_above, commonness) = (line_of(self.line, text) - 1, Commonness::of(&self.names));
        let body =
            without_total_row(&text[offset_of(self.line, text) + self.line.len()..], &mut entries.warnings);
        for_each_row(body, self.delimiter, |line, cells| {
            let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
            let is_repeated_header = cells.len() > 1 && cells == self.names;
            if cell(self.word).is_empty() || is_comment(cell(0)) || is_repeated_header {
                return Ok(());
            }
            let is_long = cells.iter().skip(self.names.len()).any(|cell| !cell.is_empty());
            let ends_in_word_or_number =
                self.word + 1 == self.names.len() || is_number(cell(cells.len() - 1));
            if is_long && self.delimiter.is_none() && ends_in_word_or_number {
                // Where spaces part the cells, a phrase takes up several.
                entries.builder.skip();
            } else if is_long && cells[..self.word].iter().any(|cell| !is_number(cell)) {
                return Err(Problem::LongRow.at(lines_above + line));
            } else if cell(self.word).contains(char::is_alphanumeric) {
                entries.add_cell(cell(self.word));
                if let Some(commonness) = commonness {
                    entries.rate_last(commonness, cell(commonness.column), || lines_above + line);
                }
            }
            Ok(())
        })
    }
}
