//! Where the readers of every format put what they find.

use super::tokens::bare_tiles;
use crate::lexicon::builder::Builder;
use crate::lexicon::files::names::{FREQUENCY, RANK};
use crate::lexicon::files::table::{echo, number};

pub(super) struct Entries {
    pub builder: Builder,
    pub warnings: Vec<String>,
    pub takes_frequencies: bool,
}

/// The column of a header that says how common a word is.
#[derive(Clone, Copy)]
pub(super) struct Commonness {
    pub column: usize,
    is_rank: bool,
}

impl Commonness {
    pub fn of(header: &[impl AsRef<str>]) -> Option<Self> {
        let by_frequency = FREQUENCY.column(header).map(|column| Self { column, is_rank: false });
        by_frequency.or_else(|| RANK.column(header).map(|column| Self { column, is_rank: true }))
    }
}

impl Entries {
    /// Adds a cell that is meant to hold one word, perhaps with flags after `/` or a note in round brackets.
    pub fn add_cell(&mut self, cell: &str) {
        let before_note = cell.split_once(" (").map_or(cell, |(word, _)| word);
        let word = before_note.split('/').next().unwrap_or_default();
        self.builder.add(bare_tiles(word.trim()), None);
    }

    /// Says how common the last entry is. `line` is called only for a warning.
    pub fn rate_last(&mut self, commonness: Commonness, cell: &str, line: impl FnOnce() -> usize) {
        if !self.takes_frequencies || cell.is_empty() {
            return;
        }
        match number(cell) {
            Some(rank) if commonness.is_rank => self.builder.rate_last(1.0 / (1.0 + rank as f32)),
            Some(frequency) => self.builder.rate_last(frequency as f32),
            None => {
                let (line, cell) = (line(), echo(cell));
                self.warnings
                    .push(format!("line {line}: {cell} is no plain number, so no frequencies were read"));
                self.builder.forget_frequencies();
                self.takes_frequencies = false;
            }
        }
    }
}
