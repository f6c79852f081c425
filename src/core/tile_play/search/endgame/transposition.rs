//! The look-ahead's transposition table. The evaluation depends on the lead, so the keys do too.

use super::Position;
use super::value::{UNBOUNDED, Value, Window};
use crate::host::random::mix;

/// What a search of one position showed of its value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    at_least: i32,
    at_most: i32,
    depth: u8,
    /// Whether no line was cut short, so that the bounds hold at any depth.
    is_final: bool,
    /// The best play's [`Position::code`], to be tried first next time.
    pub best: Option<u32>,
}

impl Entry {
    pub fn new(
        &Window { depth, ref bounds }: &Window,
        Value { hundredths, is_final }: Value,
        best: Option<u32>,
    ) -> Self {
        let at_least = if hundredths > bounds.start { hundredths } else { -UNBOUNDED };
        let at_most = if hundredths < bounds.end { hundredths } else { UNBOUNDED };
        Self { at_least, at_most, depth, is_final, best }
    }

    pub fn answer(self, Window { depth, bounds }: &Window) -> Option<Value> {
        let bound = if self.at_least >= bounds.end || self.at_least == self.at_most {
            self.at_least
        } else {
            Some(self.at_most).filter(|&at_most| at_most <= bounds.start)?
        };
        (self.is_final || self.depth >= *depth)
            .then_some(Value { hundredths: bound, is_final: self.is_final })
    }
}

/// A fixed size, with a newer entry replacing an older.
#[derive(Debug)]
pub(super) struct TranspositionTable {
    slots: Vec<(u64, Entry)>,
    size: usize,
}

impl TranspositionTable {
    /// Takes its memory when first written to.
    pub fn new(size: usize) -> Self {
        Self { slots: Vec::new(), size }
    }

    pub fn key(position: &impl Position) -> u64 {
        position.key().wrapping_add(mix(4 << 32 | u64::from(position.lead().cast_unsigned())))
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let &(held, entry) = self.slots.get(self.slot(key))?;
        (held == key).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        self.slots.resize(self.size, Default::default());
        let slot = self.slot(key);
        self.slots[slot] = (key, entry);
    }

    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize % self.size
    }
}
