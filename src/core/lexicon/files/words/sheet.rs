//! A spreadsheet whose header names the word column.

use super::entries::{Columns, Entries};
use super::heading::{LONGEST_HEADING, without_total_row};
use super::tokens::is_number;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{BESIDE_WORDS, DEFINITION, WORD};
use crate::lexicon::files::number::Evidence;
use crate::lexicon::files::table::{DELIMITERS, cells, for_each_row, is_comment, is_filled};
use crate::lexicon::files::text::{after, line_of, lines};

/// A longer cell is a definition, and the cell beside it the word WORD or TERM.
const MOST_WORDS_IN_A_NAME: usize = 3;
/// How far to look for a header, past comments.
const MOST_LINES_ABOVE: usize = 200;

pub(super) struct Header<'a> {
    line: &'a str,
    /// Spaces, if there is none.
    delimiter: Option<char>,
    names: Vec<String>,
}

impl<'a> Header<'a> {
    /// Looks under any title. A lone `word` is a header only in a file that is named as a spreadsheet.
    pub fn find(text: &'a str, is_named_sheet: bool) -> Option<Self> {
        let mut title: Vec<&str> = Vec::new();
        for line in lines(text).take(MOST_LINES_ABOVE).filter(|line| line.contains(char::is_alphabetic)) {
            let readings = DELIMITERS.into_iter().filter(|&mark| line.contains(mark)).map(Some);
            let mut headers = readings.chain([None]).map(|delimiter| Self {
                line,
                delimiter,
                names: cells(line, delimiter),
            });
            if let Some(header) = headers.find(|header| header.is_header_under(&title, text, is_named_sheet))
            {
                // A lone name is over cells that may hold spaces.
                return Some(Self {
                    delimiter: header.delimiter.or((header.names.len() == 1).then_some(',')),
                    ..header
                });
            }
            title.extend(Some(line).filter(|line| !is_comment(line)));
            if title.len() > LONGEST_HEADING {
                break;
            }
        }
        None
    }

    fn is_header_under(&self, title: &[&str], text: &str, is_named_sheet: bool) -> bool {
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_name =
            |name: &String| !is_number(name) && name.split_whitespace().count() <= MOST_WORDS_IN_A_NAME;
        let is_known =
            |name: &String| name.is_empty() || name == "#" || WORD.has(name) || BESIDE_WORDS.has(name);
        // Lines as wide as this one are rows, and so is this.
        let is_title = |line: &&str| {
            filled(&cells(line, self.delimiter)) < filled(&self.names).max(2) && line.contains(' ')
        };
        match WORD.column(&self.names) {
            None => false,
            Some(0) if filled(&self.names) == 1 => {
                is_named_sheet && !is_comment(self.line) && title.iter().all(is_title)
            }
            _ if self.names.iter().all(is_known) && self.names.iter().any(|name| BESIDE_WORDS.has(name)) => {
                self.delimiter.is_some()
                    || !(is_comment(self.line) || DEFINITION.column(&self.names).is_some())
            }
            _ => {
                let is_remark = is_comment(self.line) && self.names[0] != "#";
                let is_beside_known = self.names.iter().any(|name| BESIDE_WORDS.has(name));
                let is_placed = is_beside_known
                    || (title.iter().all(is_title) && lines(after(self.line, text)).any(is_filled));
                self.delimiter.is_some() && !is_remark && self.names.iter().all(is_name) && is_placed
            }
        }
    }

    pub fn read(&self, text: &str, entries: &mut Entries) -> Result<(), Fault> {
        let (lines_above, width) = (line_of(self.line, text) - 1, self.names.len());
        let body = without_total_row(after(self.line, text), &mut entries.warnings);
        let columns = Columns::of(&self.names).filter(|_| lines(body).any(is_filled));
        let mut columns = columns.ok_or(Problem::OnlyHeader.at(lines_above + 1))?;
        let commonness = columns.commonness.filter(|_| entries.takes_frequencies);
        if let Some(at) = commonness {
            let mut evidence = Evidence::default();
            // A Zipf value is under 10, so it has no thousands, and a further 0 shows as much.
            let is_zipf = self.names[at].eq_ignore_ascii_case("zipf");
            for_each_row(body, self.delimiter, |_, cells| {
                let cell = cells.get(at).copied().unwrap_or_default();
                if is_zipf {
                    evidence.add(&format!("{cell}0"))
                } else {
                    evidence.add(cell)
                }
                Ok(())
            })?;
            columns.decimal = evidence.decimal();
        }
        for_each_row(body, self.delimiter, |line, cells| {
            let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
            let is_repeated_header = cells.len() > 1 && cells == self.names;
            if !cell(columns.word).contains(char::is_alphanumeric)
                || is_comment(cell(0))
                || is_repeated_header
            {
                return Ok(());
            } else if cells.iter().skip(width).all(|cell| cell.is_empty()) {
                return entries.add_row(columns, cells, || lines_above + line);
            }
            if self.delimiter.is_some() {
                return Err(Problem::LongRow.at(lines_above + line));
            }
            // Where spaces part the cells, a phrase takes up several.
            entries.builder.skip();
            Ok(())
        })
    }
}
