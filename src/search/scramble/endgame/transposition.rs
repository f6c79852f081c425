//! The transposition table of endgame positions already searched.

use super::value::{UNBOUNDED, Value, Window};
use crate::scramble::fast::FastPosition;

/// What a search of one position showed of its value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    at_least: i32,
    at_most: i32,
    depth: u8,
    /// Whether no line was cut short, so that the bounds hold at any depth.
    is_final: bool,
    /// The best word's [`Play::code`](crate::scramble::fast::Play::code), to be tried first next time.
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
    /// Part of every key, so that changing it empties the table at no cost.
    generation: u64,
}

impl TranspositionTable {
    /// Takes its memory when first written to.
    pub fn new(size: usize) -> Self {
        Self { slots: Vec::new(), size, generation: 0 }
    }

    pub fn clear(&mut self) {
        self.generation += 1;
    }

    /// Letters with no room after them are as good as gone, so the board enters only by its lanes.
    pub fn key(&self, position: &FastPosition<'_>) -> u64 {
        let lanes = position.grid().lanes().iter().map(|lane| u64::from(lane.code()));
        let racks = [(1 << 32, position.hand()), (2 << 32, position.other_hand())];
        let tiles = racks
            .into_iter()
            .flat_map(|(side, hand)| hand.tiles().iter().map(move |letter| side | letter.index() as u64));
        let rest =
            [3 << 32 | u64::from(position.passes()), 4 << 32 | u64::from(position.lead().cast_unsigned())];
        lanes.chain(tiles).chain(rest).map(mix).fold(0, u64::wrapping_add)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let &(stamp, entry) = self.slots.get(self.slot(key))?;
        (stamp == self.stamp(key)).then_some(entry)
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        self.slots.resize(self.size, Default::default());
        let slot = self.slot(key);
        self.slots[slot] = (self.stamp(key), entry);
    }

    /// The generation plays no part here, or a search would depend on those before it.
    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize % self.size
    }

    fn stamp(&self, key: u64) -> u64 {
        key.wrapping_add(self.generation)
    }
}

/// SplitMix64's finaliser.
fn mix(code: u64) -> u64 {
    let code = code.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let code = (code ^ code >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let code = (code ^ code >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    code ^ code >> 31
}
