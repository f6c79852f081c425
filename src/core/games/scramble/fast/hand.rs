//! A rack whose order means nothing, and its parts.

use tilewright_tables::TailKey;

use crate::games::scramble::MAX_RACK;
use crate::lexicon::{Letter, LetterSet};

/// The ways to choose four of eight slots.
pub(super) const MOST_CHOICES: usize = 70;

/// Some of a [`Hand`]'s slots, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots(pub u8);

/// For each count, every choice of so many slots in ascending order; and how many of them fit each hand size.
struct Choices {
    slots: [[Slots; MOST_CHOICES]; MAX_RACK + 1],
    within: [[u8; MAX_RACK + 1]; MAX_RACK + 1],
}

static CHOICES: Choices = {
    let mut choices = Choices {
        slots: [[Slots(0); MOST_CHOICES]; MAX_RACK + 1],
        within: [[0; MAX_RACK + 1]; MAX_RACK + 1],
    };
    let mut bits = 0_usize;
    while bits < 1 << MAX_RACK {
        let count = bits.count_ones() as usize;
        choices.slots[count][choices.within[count][MAX_RACK] as usize] = Slots(bits as u8);
        let mut size = (usize::BITS - bits.leading_zeros()) as usize;
        while size <= MAX_RACK {
            choices.within[count][size] += 1;
            size += 1;
        }
        bits += 1;
    }
    choices
};

impl Slots {
    #[inline]
    pub fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub const NONE: Self = Self(0);

    /// The same slots, numbered as they were before `slot` was taken out of the hand, and that slot too.
    pub(super) fn with_inserted(self, slot: usize) -> Self {
        let below = self.0 & ((1 << slot) - 1);
        Self(below | 1 << slot | (self.0 - below) << 1)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    tiles: [Letter; MAX_RACK],
    len: u8,
}

impl Hand {
    pub(super) fn new(tiles: &[Letter]) -> Self {
        let mut hand = Self { len: tiles.len() as u8, ..Self::default() };
        hand.tiles[..tiles.len()].copy_from_slice(tiles);
        hand
    }

    #[inline]
    pub fn tiles(&self) -> &[Letter] {
        &self.tiles[..self.len.into()]
    }

    pub fn sort(&mut self) {
        self.tiles[..self.len.into()].sort_unstable();
    }

    #[inline(always)]
    pub fn letters(&self) -> LetterSet {
        LetterSet::from_bits(self.tiles().iter().fold(0, |bits, letter| bits | 1 << letter.bit()))
    }

    /// The tiles that a move keeps.
    #[inline(always)]
    pub fn without(mut self, played: Slots) -> Self {
        self.exchange(played, &[]);
        self
    }

    /// Drops the played tiles, keeping the order of the rest, and adds the drawn ones.
    #[inline(always)]
    pub(super) fn exchange(&mut self, played: Slots, drawn: &[Letter]) {
        // Whole-width steps, because loops of unpredictable length cost more than the spare work.
        let mut tiles = [Letter::default(); 2 * MAX_RACK];
        let held = ((1_u32 << self.len) - 1) & !u32::from(played.0);
        let mut kept = 0;
        for (slot, &tile) in self.tiles.iter().enumerate() {
            tiles[kept % MAX_RACK] = tile;
            kept += (held >> slot & 1) as usize;
        }
        if let Some(last) = drawn.len().checked_sub(1) {
            for offset in 0..MAX_RACK {
                tiles[kept % MAX_RACK + offset] = drawn[offset.min(last)];
            }
        }
        self.tiles.copy_from_slice(&tiles[..MAX_RACK]);
        self.len = (kept + drawn.len()) as u8;
    }

    /// Every way to choose `count` slots.
    #[inline]
    pub(super) fn choices(&self, count: usize) -> &'static [Slots] {
        &CHOICES.slots[count][..CHOICES.within[count][usize::from(self.len)].into()]
    }

    /// For a sorted hand: passes one of all the choices that hold the same letters, the leftmost.
    #[inline]
    pub(super) fn leftmost_filter(&self) -> impl Fn(Slots) -> bool + use<> {
        let repeats = (1..self.tiles().len())
            .fold(0, |repeats, slot| repeats | u8::from(self.tiles[slot] == self.tiles[slot - 1]) << slot);
        move |Slots(bits)| bits & repeats & !(bits << 1) == 0
    }

    #[inline(always)]
    pub(super) fn keys(&self) -> Keys {
        let factor = self.tiles.map(TailKey::factor);
        let products = |[a, b, c, d]: [u64; 4]| {
            let (low, high) = ([1, a, b, a * b], [1, c, d, c * d]);
            std::array::from_fn(|bits| low[bits % 4] * high[bits / 4])
        };
        Keys {
            low: products([factor[0], factor[1], factor[2], factor[3]]).map(|low| TailKey::EMPTY.times(low)),
            high: products([factor[4], factor[5], factor[6], factor[7]]),
        }
    }
}

/// The keys of all parts of a hand, as two halves that one multiplication joins.
pub(super) struct Keys {
    low: [TailKey; 16],
    high: [u64; 16],
}

impl Keys {
    #[inline]
    pub fn of(&self, Slots(bits): Slots) -> TailKey {
        self.low[usize::from(bits % 16)].times(self.high[usize::from(bits / 16)])
    }
}
