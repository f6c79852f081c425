//! The hash table of endgame positions already searched.

use crate::scramble::fast::FastPosition;

/// What a search of one position proved about the mover's gain.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub at_least: i32,
    pub at_most: i32,
    pub depth: u8,
    /// Whether no line was cut short, so that the bounds hold at any depth.
    pub is_final: bool,
    /// The best word's [`Word::code`](crate::scramble::Word::code), to be tried first next time.
    pub best_word: u64,
}

/// A fixed size, with a newer entry replacing an older.
#[derive(Debug)]
pub(super) struct Table {
    slots: Vec<(u64, Entry)>,
    size: usize,
    /// Part of every key, so that changing it empties the table at no cost.
    era: u64,
}

impl Table {
    /// Takes its memory when first written to.
    pub fn new(size: usize) -> Self {
        Self { slots: Vec::new(), size, era: 0 }
    }

    pub fn clear(&mut self) {
        self.era += 1;
    }

    /// Lanes and racks are all that matter: letters with no room after them are as good as gone.
    pub fn key(&self, position: &FastPosition<'_>) -> u64 {
        let lanes = position.grid().lanes().iter().map(|lane| u64::from(lane.code()));
        let racks = [(1 << 32, position.hand()), (2 << 32, position.other_hand())];
        let tiles = racks
            .into_iter()
            .flat_map(|(side, hand)| hand.tiles().iter().map(move |letter| side | letter.index() as u64));
        let passes = 3 << 32 | u64::from(position.passes());
        lanes.chain(tiles).chain([passes]).map(mix).fold(0, u64::wrapping_add)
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

    /// The era plays no part here, or a search would depend on those before it.
    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize % self.size
    }

    fn stamp(&self, key: u64) -> u64 {
        key.wrapping_add(self.era)
    }
}

/// SplitMix64's finaliser.
fn mix(code: u64) -> u64 {
    let code = code.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let code = (code ^ code >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let code = (code ^ code >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    code ^ code >> 31
}
