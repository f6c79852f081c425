//! A tile set's file as a table: its rows, and what the lines around them say.

use unicode_normalization::UnicodeNormalization;

use super::error::RowProblem;
use super::{Fault, QUOTES, echo, is_among, is_comment};
use crate::lexicon::MAX_TILES;
use crate::lexicon::charset::is_invisible;

const NAMES_OF_BLANKS: &str =
    "blank blanks blanc blanco blanko joker jokers wild wildcard comodín mydło space";
const NAMES_OF_TOTALS: &str = "total totals sum summe gesamt razem";
/// CH, LL and L·L are tiles in some languages; anything longer is prose.
const LONGEST_TILE_NAME: usize = 3;
/// Later ones are not read, because choosing among columns takes the square of their number.
const MOST_FIELDS: usize = 64;

#[derive(Clone, Debug)]
pub(super) enum Field {
    Number(f64),
    Text(String),
}

/// A line, in fields.
#[derive(Debug)]
pub(super) struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
}

#[derive(Debug, Default)]
pub(super) struct Table<'a> {
    /// The lines above the rows, comments included.
    pub heading: Vec<&'a str>,
    pub letters: Vec<(char, Row)>,
    pub blanks: Vec<Row>,
    pub total: Option<f64>,
    pub warnings: Vec<String>,
}

impl<'a> Table<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        let lines: Vec<_> =
            text.lines().zip(1..).map(|(text, line)| (text, Row::parse(text, line))).collect();
        let candidates: Vec<_> = lines.iter().map(|(_, row)| row).filter(|row| row.may_be_tile()).collect();
        let wordy = candidates.windows(2).take_while(|pair| pair[0].is_title_over(pair[1]));
        let first_row = candidates.get(wordy.count()).ok_or(Fault::NoRows)?.line;

        let mut table = Self::default();
        for (text, row) in lines {
            if row.is_blank_tile() {
                table.blanks.push(row);
            } else if let Some(total) = row.stated_total() {
                table.total.get_or_insert(total);
            } else if row.line < first_row {
                table.heading.push(text);
            } else {
                table.add(text, row)?;
            }
        }
        if table.letters.is_empty() { Err(Fault::NoRows) } else { Ok(table) }
    }

    fn add(&mut self, text: &str, row: Row) -> Result<(), Fault> {
        let Some(label) = row.texts().next().filter(|label| !is_among(label, NAMES_OF_TOTALS)) else {
            return Ok(());
        };
        match label.parse::<char>() {
            Ok(_) if row.has_second_letter() => return Err(RowProblem::SeveralLetters.at(row.line)),
            Ok(letter) if letter.is_alphabetic() => self.letters.push((letter, row)),
            _ if !text.chars().any(char::is_alphanumeric) => {}
            _ if row.numbers().next().is_none() && row.texts().count() > 1 => {
                self.warnings.push(format!("line {}, {}, is no tile and was ignored", row.line, echo(text)));
            }
            _ => return Err(RowProblem::NotOneLetter(label.to_owned()).at(row.line)),
        }
        Ok(())
    }
}

impl Row {
    fn parse(text: &str, line: usize) -> Self {
        let text = if is_comment(text) { "" } else { text.split(" # ").next().unwrap_or(text) };
        let text: String = text.nfc().filter(|&character| !is_invisible(character)).collect();
        // Where semicolons or tabs part the columns, a comma is a decimal point.
        let text = if text.contains([';', '\t']) { text.replace(',', ".") } else { text };
        let parts =
            text.split(|c: char| c.is_whitespace() || ",;|:=/'()[]{}".contains(c) || QUOTES.contains(&c));
        let fields = parts.filter(|part| !part.is_empty()).take(MOST_FIELDS).map(Field::parse).collect();
        Self { line, fields }
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.fields
            .iter()
            .filter_map(|field| if let Field::Number(number) = field { Some(*number) } else { None })
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = self
            .fields
            .iter()
            .filter_map(|field| if let Field::Text(text) = field { Some(&**text) } else { None });
        // The x of "9 x A" is no letter, though that of "1 X 8" is.
        let is_times = |text: &str| {
            text == "×"
                || (text == "x"
                    && matches!(self.fields[..], [Field::Number(_), Field::Text(_), Field::Text(_), ..]))
        };
        texts.filter(move |text| !is_times(text))
    }

    fn may_be_tile(&self) -> bool {
        let Some(label) = self.texts().next().filter(|label| label.starts_with(char::is_alphabetic)) else {
            return false;
        };
        match (label.chars().count(), self.numbers().next()) {
            (1, None) => self.texts().nth(1).is_none_or(|next| !next.starts_with(char::is_alphabetic)),
            (length, Some(_)) => length <= LONGEST_TILE_NAME && self.stated_total().is_none(),
            (_, None) => false,
        }
    }

    /// "A set of 98 tiles" and "Top 10 sets" start like rows, but are wordier than the next one.
    fn is_title_over(&self, next: &Self) -> bool {
        let is_word = |text: &str| text.chars().count() > 1 && text.chars().all(char::is_alphabetic);
        self.texts().count() > next.texts().count() && self.texts().filter(|text| is_word(text)).count() > 1
    }

    /// A blank is named, or shown by a symbol or by nothing.
    fn is_blank_tile(&self) -> bool {
        let numbers = self.numbers().count();
        match self.texts().find(|text| text.chars().any(char::is_alphanumeric)) {
            Some(label) => numbers > 0 && is_among(label, NAMES_OF_BLANKS),
            None => {
                numbers > 0
                    && self.fields.len() > 1
                    && (self.texts().next().is_some() || self.numbers().any(|n| n == 0.0))
            }
        }
    }

    /// `98`, `98 tiles in all`, `Total: 98`, or `English, 98 tiles`.
    fn stated_total(&self) -> Option<f64> {
        let is_tile_row = self.texts().next().is_some_and(|label| label.chars().count() == 1);
        let only_number = self.numbers().next().filter(|_| self.numbers().count() == 1);
        let is_prose = self.texts().next().is_some_and(|label| label.chars().count() > LONGEST_TILE_NAME);
        match &self.fields[..] {
            [Field::Number(total)] => Some(*total),
            _ if is_tile_row => None,
            _ if self.texts().any(|text| is_among(text, NAMES_OF_TOTALS)) => only_number,
            [Field::Number(total), ..] if is_prose && *total <= MAX_TILES as f64 && only_number.is_some() => {
                Some(*total)
            }
            fields => fields.windows(2).find_map(|pair| match pair {
                [Field::Number(total), Field::Text(unit)] if is_prose && is_among(unit, "tiles") => {
                    Some(*total)
                }
                _ => None,
            }),
        }
    }

    fn has_second_letter(&self) -> bool {
        let label = self.texts().next().unwrap_or_default().to_lowercase();
        self.fields.windows(2).any(|pair| match pair {
            [Field::Text(text), Field::Number(_)] => {
                text.parse().is_ok_and(char::is_alphabetic) && text.to_lowercase() != label && text != "x"
            }
            _ => false,
        })
    }
}

impl Field {
    /// Numbers may be dressed: `x9`, `9×`, `3.`, `8%`.
    fn parse(text: &str) -> Self {
        let digits = text.trim_start_matches(['x', '×']).trim_end_matches(['x', '×', '.', '%']);
        match digits.parse::<f64>() {
            Ok(number) if number.is_finite() => Self::Number(number),
            _ => Self::Text(text.trim_end_matches('.').to_owned()),
        }
    }
}
