//! A rack in a fixed order, whose parts are sets of bits.

use tilewright_tables::MAX_RACK;

use super::ones;
use crate::games::crossword::Tile;
use crate::lexicon::{Letter, MAX_LETTERS};

/// A bit for each of some tiles of a [`Hand`].
pub type Slots = u8;
/// An item for each part of a hand.
pub type BySlots<T> = [T; 1 << MAX_RACK];

/// A tile with its value. The dearest sorts first, and the blank last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RackTile(u16);

impl RackTile {
    pub const BLANK: Self = Self(0xff00 | MAX_LETTERS as u16);

    #[inline(always)]
    pub(super) fn new(letter: Letter, value: u8) -> Self {
        Self(u16::from(!value) << 8 | letter.index() as u16)
    }

    #[inline(always)]
    pub fn value(self) -> i32 {
        (!self.0 >> 8).into()
    }

    /// `None` for a blank.
    #[inline(always)]
    pub fn letter(self) -> Option<Letter> {
        (self != Self::BLANK).then(|| Letter::new(usize::from(self.0 as u8)))
    }

    pub fn tile(self) -> Tile {
        self.letter().map_or(Tile::Blank, Tile::Letter)
    }

    /// A bit for each letter that it can stand for.
    #[inline(always)]
    pub fn letters(self) -> u64 {
        self.letter().map_or(u64::MAX, |letter| 1 << letter.index())
    }
}

/// Sorted tiles. Of equal ones, a move always takes the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// Blanks fill the rest.
    tiles: [RackTile; MAX_RACK],
    len: u8,
}

impl Hand {
    pub const EMPTY: Self = Self { tiles: [RackTile::BLANK; MAX_RACK], len: 0 };

    #[inline(always)]
    pub fn tiles(&self) -> &[RackTile] {
        &self.tiles[..self.len.into()]
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.len.into()
    }

    #[inline(always)]
    pub fn all(&self) -> Slots {
        ((1_u32 << self.len) - 1) as Slots
    }

    #[inline(always)]
    pub fn value(&self) -> i32 {
        self.tiles.iter().map(|tile| tile.value()).sum()
    }

    /// The value of each part.
    #[inline(always)]
    pub fn values(&self, values: &mut BySlots<i32>) {
        values[0] = 0;
        for (slot, tile) in self.tiles().iter().enumerate() {
            let (without, with) = values.split_at_mut(1 << slot);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + tile.value());
        }
    }

    /// A bit for each letter that it could lay.
    #[inline(always)]
    pub fn letters(&self) -> u64 {
        self.tiles().iter().fold(0, |letters, tile| letters | tile.letters())
    }

    #[inline(always)]
    pub fn add(&mut self, tile: RackTile) {
        let mut carried = tile;
        for held in &mut self.tiles {
            (*held, carried) = (carried.min(*held), carried.max(*held));
        }
        self.len += 1;
    }

    #[inline(always)]
    pub fn part(&self, slots: Slots) -> Self {
        let mut part = Self::EMPTY;
        for slot in ones(slots) {
            part.tiles[part.size()] = self.tiles[slot];
            part.len += 1;
        }
        part
    }

    #[inline(always)]
    pub fn without(&self, slots: Slots) -> Self {
        self.part(self.all() & !slots)
    }

    /// The slots whose tile equals the one before.
    #[inline(always)]
    pub fn repeats(&self) -> Slots {
        (1..self.size()).fold(0, |slots, at| slots | Slots::from(self.tiles[at] == self.tiles[at - 1]) << at)
    }

    /// Each different part, in the order of their bits from `first` on.
    #[inline(always)]
    pub fn parts_from(&self, first: Slots) -> impl Iterator<Item = Slots> + use<> {
        let (repeats, all) = (self.repeats(), u32::from(first)..u32::from(self.all()) + 1);
        all.map(|slots| slots as Slots).filter(move |slots| slots & repeats & !(slots << 1) == 0)
    }

    /// The slots that a move of these tiles takes. Any that it lacks are left out.
    pub fn slots_of(&self, tiles: impl IntoIterator<Item = RackTile>) -> Slots {
        tiles.into_iter().fold(0, |taken, tile| {
            let slot = ones(self.all() & !taken).find(|&slot| self.tiles[slot] == tile);
            taken | slot.map_or(0, |slot| 1 << slot)
        })
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let kinds = u64::from_le_bytes(self.tiles.map(|tile| tile.0 as u8));
        crate::host::random::mix(kinds).wrapping_add(self.len.into())
    }
}

impl FromIterator<RackTile> for Hand {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = RackTile>>(tiles: I) -> Self {
        let mut hand = Self::EMPTY;
        tiles.into_iter().for_each(|tile| hand.add(tile));
        hand
    }
}
