//! What the text and JSON readers make of a tile set's file.

use unicode_normalization::UnicodeNormalization;

use crate::lexicon::charset::is_invisible;
use crate::lexicon::files::names::BLANK;
use crate::lexicon::files::table::{QUOTES, number};

/// Later ones are not read.
pub(super) const MOST_FIELDS: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The names in each line above the rows.
    pub heading: Vec<Vec<String>>,
    pub letters: Vec<Row>,
    pub blanks: Vec<Row>,
    pub total: Option<f64>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Field {
    Number(f64),
    Text(String),
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    /// As the file parts them, which is how a header's names count.
    pub cells: Vec<String>,
    /// The words and numbers in the cells.
    pub fields: Vec<Field>,
}

impl Field {
    /// Numbers may be dressed: `x9`, `9×`, `3.`, `8%`.
    pub fn parse(text: &str) -> Self {
        let digits = text.trim_start_matches(['x', '×']).trim_end_matches(['x', '×', '.', ',']);
        number(digits).map_or_else(|| Self::Text(text.trim_end_matches('.').to_owned()), Self::Number)
    }
}

/// A cell's words and numbers, without the punctuation round them. An apostrophe inside a word is kept, as in C'H.
pub(super) fn split(cell: &str) -> impl Iterator<Item = Field> {
    let has_decimal_comma = number(cell).is_some();
    let is_mark =
        move |c: char| ";|:=/()[]{}".contains(c) || QUOTES.contains(&c) || (c == ',' && !has_decimal_comma);
    let parts =
        cell.split(move |c: char| c.is_whitespace() || is_mark(c)).map(|part| part.trim_matches('\''));
    parts.filter(|part| !part.is_empty()).map(Field::parse)
}

impl Row {
    pub fn new(line: usize, cells: &[impl AsRef<str>]) -> Self {
        let clean = |cell: &str| cell.nfc().filter(|&character| !is_invisible(character)).collect();
        let cells: Vec<String> = cells.iter().take(MOST_FIELDS).map(|cell| clean(cell.as_ref())).collect();
        let mut fields: Vec<_> = cells.iter().flat_map(|cell| split(cell)).take(MOST_FIELDS).collect();
        // The x of "9 x A" is no letter, though that of "1 X 8" is.
        if matches!(&fields[..], [Field::Number(_), Field::Text(times), Field::Text(_), ..] if times == "x") {
            fields.remove(1);
        }
        fields.retain(|field| !matches!(field, Field::Text(text) if text == "×"));
        let mut row = Self { line, cells, fields };
        // What follows a count, a value and a vowel flag there is other names for the tile.
        if row.has_lower_case_column() {
            let numbers =
                row.fields[2..].iter().take_while(|field| matches!(field, Field::Number(_))).count();
            row.fields.truncate(2 + numbers.min(3));
        }
        row
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.fields
            .iter()
            .filter_map(|field| if let Field::Number(number) = field { Some(*number) } else { None })
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields
            .iter()
            .filter_map(|field| if let Field::Text(text) = field { Some(&**text) } else { None })
    }

    /// The first text, which is the tile unless a header says otherwise.
    pub fn label(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// Whether the tile is followed by its form on a blank, as in MAGPIE, wolges and Quackle.
    pub fn has_lower_case_column(&self) -> bool {
        let fold = |text: &str| text.to_uppercase().replace('İ', "I");
        matches!(&self.fields[..], [Field::Text(tile), Field::Text(twin), ..] if fold(tile) == fold(twin))
    }

    /// A blank is named, or shown by a symbol, or by nothing where it is worth nothing.
    pub fn is_blank(&self) -> bool {
        self.numbers().next().is_some()
            && match self.texts().find(|text| text.contains(char::is_alphanumeric)) {
                Some(name) => BLANK.has(name),
                None => {
                    self.fields.len() > 1 && (!self.label().is_empty() || self.numbers().any(|n| n == 0.0))
                }
            }
    }
}

pub(super) fn names_blank(tile: &str) -> bool {
    BLANK.has(tile) || !tile.contains(char::is_alphanumeric)
}
