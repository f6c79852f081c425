//! Where the readers of every format put what they find.

use super::tokens::{bare_tiles, has_letters};
use crate::lexicon::builder::Builder;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{DEFINITION, FREQUENCY, RANK, WORD};
use crate::lexicon::files::number::Decimal;

pub(super) struct Entries {
    pub builder: Builder,
    pub warnings: Vec<String>,
    pub takes_frequencies: bool,
}

/// The columns that a header, or a JSON row's keys, name.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub word: usize,
    pub definition: Option<usize>,
    /// Frequencies, or else ranks.
    pub commonness: Option<usize>,
    is_rank: bool,
    pub decimal: Decimal,
}

impl Columns {
    pub fn of(header: &[impl AsRef<str>]) -> Option<Self> {
        let (word, frequency) = (WORD.column(header)?, FREQUENCY.column(header));
        Some(Self {
            word,
            definition: DEFINITION.column(header),
            commonness: frequency.or_else(|| RANK.column(header)),
            is_rank: frequency.is_none(),
            decimal: Decimal::Point,
        })
    }
}

impl Entries {
    /// Adds a cell that is meant to hold one word, perhaps with flags after `/` or a note in round brackets.
    pub fn add_cell(&mut self, cell: &str) {
        let before_note = cell.split_once(" (").map_or(cell, |(word, _)| word);
        let word = before_note.split('/').next().unwrap_or_default();
        self.builder.add(bare_tiles(word.trim()), None);
    }

    /// `line` is called only for an error.
    pub fn add_row(
        &mut self,
        columns: Columns,
        cells: &[impl AsRef<str>],
        line: impl FnOnce() -> usize,
    ) -> Result<(), Fault> {
        let cell = |at: usize| cells.get(at).map_or("", AsRef::as_ref);
        self.add_cell(cell(columns.word));
        if let Some(definition) = columns.definition.map(cell).filter(|text| has_letters(text)) {
            self.builder.define_last(definition);
        }
        // An empty cell, `n/a` and a spreadsheet's `#DIV/0!` give no frequency.
        let is_given = |text: &&str| text.contains(char::is_numeric) && !text.starts_with('#');
        let Some(text) = columns.commonness.map(cell).filter(is_given).filter(|_| self.takes_frequencies)
        else {
            return Ok(());
        };
        match columns.decimal.parse(text) {
            Some(rank) if columns.is_rank => self.builder.rate_last(1.0 / (1.0 + rank as f32)),
            Some(frequency) => self.builder.rate_last(frequency as f32),
            None => return Err(Problem::BadFrequency(text.to_owned()).at(line())),
        }
        Ok(())
    }
}
