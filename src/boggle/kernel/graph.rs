//! A tray as the kernels see it: a graph with one letter at each *spot*.
//!
//! A cell's first letter is at the spot numbered like the cell. The other letters of a long face get spots past
//! the last cell, chained one to the next. So kernels know nothing of shapes, long faces or blocked cells.

use std::ops::{BitOr, BitOrAssign, Range, Shl};

use crate::boggle::{Faces, Size};
use crate::lexicon::{Letter, LetterSet};

/// The most spots that any kernel takes.
pub const MAX_SPOTS: usize = 64;

/// A set of spots, a bit each.
pub trait Spots:
    Copy + Default + From<u8> + Into<u64> + Send + BitOr<Output = Self> + BitOrAssign + Shl<usize, Output = Self>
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
    pub spots_of: [S; LetterSet::CAPACITY],
    /// The later letters of long faces. A path that can go on to one is inside a face, where no word ends.
    pub tails: S,
    /// The size and the wrap that `neighbours` was worked out for, since they seldom change.
    shape: Option<(Size, bool)>,
    neighbours: [S; MAX_SPOTS],
}

impl<S: Spots> Graph<S> {
    pub fn new() -> Self {
        let none = S::default();
        Self {
            letters: [0; MAX_SPOTS],
            exits: [none; MAX_SPOTS],
            spots_of: [none; LetterSet::CAPACITY],
            tails: none,
            shape: None,
            neighbours: [none; MAX_SPOTS],
        }
    }

    /// Becomes `tray`'s graph, unless `S` is too small for it or it has a wild cell.
    #[inline(always)]
    pub fn load(&mut self, tray: &Faces, wrap: bool) -> Option<()> {
        let (letters, starts) = (&tray.letters[..], &tray.starts[..]);
        if starts.len() > S::CAPACITY || !tray.wilds.is_empty() {
            return None;
        } else if self.shape != Some((tray.size, wrap)) {
            self.reshape(tray.size, wrap);
        }
        self.exits[..S::CAPACITY].copy_from_slice(&self.neighbours[..S::CAPACITY]);
        (self.spots_of, self.tails) = ([S::default(); LetterSet::CAPACITY], S::default());
        let (mut spare_spots, mut end) = (starts.len()..S::CAPACITY, letters.len());
        for (place, &start) in starts.iter().enumerate().rev() {
            let start = usize::from(start);
            if end == start + 1 {
                self.put(place, letters[start]);
            } else {
                self.put_face(place, &letters[start..end], &mut spare_spots)?;
            }
            end = start;
        }
        Some(())
    }

    #[cold]
    fn reshape(&mut self, size: Size, wrap: bool) {
        self.shape = Some((size, wrap));
        for (place, around) in self.neighbours[..size.cells()].iter_mut().enumerate() {
            *around = size.neighbours(place, wrap).into_iter().map(S::only).fold(S::default(), S::bitor);
        }
    }

    /// A blocked cell's spot gets no letter, so no path ever wants it.
    fn put_face(&mut self, place: usize, face: &[Letter], spare_spots: &mut Range<usize>) -> Option<()> {
        let Some((&first, tail)) = face.split_first() else { return Some(()) };
        self.put(place, first);
        let mut last = place;
        for &letter in tail {
            let spot = spare_spots.next()?;
            self.put(spot, letter);
            self.exits[spot] = std::mem::replace(&mut self.exits[last], S::only(spot));
            self.tails |= S::only(spot);
            last = spot;
        }
        Some(())
    }

    /// The spots where a path can start.
    #[inline(always)]
    pub fn heads(&self) -> u64 {
        let lettered: u64 = self.spots_of.into_iter().fold(S::default(), S::bitor).into();
        lettered & !self.tails.into()
    }

    #[inline(always)]
    fn put(&mut self, spot: usize, letter: Letter) {
        self.letters[spot] = letter.bit() as u32;
        self.spots_of[letter.bit()] |= S::only(spot);
    }
}
