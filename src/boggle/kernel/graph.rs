//! A tray as the kernels see it: a graph with one letter at each *spot*.
//!
//! A cell's first letter is at the spot numbered like the cell. The other letters of a long face get spots past
//! the last cell, chained one to the next. So kernels know nothing of shapes, long faces or blocked cells.

use std::ops::{BitOr, BitOrAssign, Shl};

use crate::boggle::{Size, Tray};
use crate::lexicon::{Letter, MAX_LETTERS};

/// The most spots that any kernel takes.
pub const MAX_SPOTS: usize = 64;

/// A set of spots, a bit each.
pub trait Spots:
    Copy + Default + From<u8> + BitOr<Output = Self> + BitOrAssign + Shl<usize, Output = Self>
{
    const CAPACITY: usize = 8 * size_of::<Self>();

    fn only(spot: usize) -> Self {
        Self::from(1) << spot
    }
}

impl Spots for u32 {}
impl Spots for u64 {}

#[derive(Debug)]
pub struct Graph<S> {
    pub letters: [u32; MAX_SPOTS],
    /// Where a path can go from each spot.
    pub exits: [S; MAX_SPOTS],
    /// Where each letter is.
    pub spots_of: [S; MAX_LETTERS],
    /// The spots inside a long face, where no word can end.
    pub unfinished: S,
    /// The size that `neighbours` was worked out for, since it seldom changes.
    size: Option<Size>,
    neighbours: [S; MAX_SPOTS],
}

impl<S: Spots> Graph<S> {
    pub fn new() -> Self {
        let none = S::default();
        Self {
            letters: [0; MAX_SPOTS],
            exits: [none; MAX_SPOTS],
            spots_of: [none; MAX_LETTERS],
            unfinished: none,
            size: None,
            neighbours: [none; MAX_SPOTS],
        }
    }

    /// Becomes `tray`'s graph and calls `start` with each cell's spot and first letter; `None` if `S` is too small.
    #[inline]
    pub fn load(&mut self, tray: &Tray, mut start: impl FnMut(usize, Letter)) -> Option<()> {
        let cells = Some(tray.size.cells()).filter(|&cells| cells <= S::CAPACITY)?;
        if self.size.replace(tray.size) != Some(tray.size) {
            for (place, around) in self.neighbours[..cells].iter_mut().enumerate() {
                *around = tray.size.neighbours(place).into_iter().map(S::only).fold(S::default(), S::bitor);
            }
        }
        self.exits[..S::CAPACITY].copy_from_slice(&self.neighbours[..S::CAPACITY]);
        (self.spots_of, self.unfinished) = ([S::default(); MAX_LETTERS], S::default());
        let mut spare_spots = cells..S::CAPACITY;
        let mut spot_letters = |place: usize, face: &[Letter]| {
            let Some((&first, rest)) = face.split_first() else { return Some(()) };
            self.put(place, first);
            start(place, first);
            let mut last = place;
            for &letter in rest {
                let spot = spare_spots.next()?;
                self.put(spot, letter);
                self.exits[spot] = std::mem::replace(&mut self.exits[last], S::only(spot));
                self.unfinished |= S::only(last);
                last = spot;
            }
            Some(())
        };
        tray.faces().enumerate().try_for_each(|(place, face)| spot_letters(place, face))
    }

    fn put(&mut self, spot: usize, letter: Letter) {
        self.letters[spot] = letter.index() as u32;
        self.spots_of[letter.index()] |= S::only(spot);
    }
}
