//! A tray as the kernels see it: a graph with one letter at each *spot*.
//!
//! A cell's first letter is at the spot numbered like the cell. The other letters of a long face get spots past
//! the last cell, chained one to the next. So kernels know nothing of shapes, long faces or blocked cells.

use super::simd::ByBit;
use crate::games::boggle::{Faces, Size};
use crate::lexicon::Letter;

/// A set of spots takes a bit each of one or two 32-bit *words*.
pub const WORD: usize = 32;
pub const MAX_SPOTS: usize = 2 * WORD;

/// The first index of each table is a word of the spots that it gives.
#[derive(Debug)]
pub struct Graph<const WORDS: usize> {
    /// By spot.
    pub letters: [ByBit; WORDS],
    /// By spot, where a path can go.
    pub exits: [[ByBit; WORDS]; WORDS],
    /// By letter, where it is.
    pub spots_of: [ByBit; WORDS],
    /// The spots where a path can start.
    pub heads: u64,
    /// The later letters of long faces. A path that can go on to one is inside a face, where no word ends.
    pub tails: u64,
    /// The size and the wrap that `neighbours` was worked out for, since they seldom change.
    shape: Option<(Size, bool)>,
    neighbours: [[ByBit; WORDS]; WORDS],
}

impl<const WORDS: usize> Graph<WORDS> {
    pub fn new() -> Self {
        let none = [[0; WORD]; WORDS];
        let (exits, neighbours) = ([none; WORDS], [none; WORDS]);
        Self { letters: none, exits, spots_of: none, heads: 0, tails: 0, shape: None, neighbours }
    }

    /// Becomes `tray`'s graph, unless that has too many spots or a wild cell.
    #[inline(always)]
    pub fn load(&mut self, tray: &Faces, wrap: bool) -> Option<()> {
        let (letters, starts) = (&tray.letters[..], &tray.starts[..]);
        if starts.len() > WORDS * WORD || !tray.wilds.is_empty() {
            return None;
        } else if self.shape != Some((tray.size, wrap)) {
            self.reshape(tray.size, wrap);
        }
        (self.exits, self.spots_of) = (self.neighbours, [[0; WORD]; WORDS]);
        (self.heads, self.tails) = (u64::MAX >> (MAX_SPOTS - starts.len()), 0);
        let (mut spare, mut end) = (starts.len(), letters.len());
        for (place, &start) in starts.iter().enumerate().rev() {
            let start = usize::from(start);
            if end == start + 1 {
                self.put(place, letters[start]);
            } else {
                self.put_face(place, &letters[start..end], &mut spare)?;
            }
            end = start;
        }
        Some(())
    }

    #[cold]
    fn reshape(&mut self, size: Size, wrap: bool) {
        self.shape = Some((size, wrap));
        for place in 0..size.cells() {
            let around: u64 = size.neighbours(place, wrap).into_iter().map(|spot| 1 << spot).sum();
            for (word, neighbours) in self.neighbours.iter_mut().enumerate() {
                neighbours.as_flattened_mut()[place] = word_of(around, word);
            }
        }
    }

    /// A blocked cell's spot gets no letter, so no path ever wants it.
    #[inline(always)]
    fn put_face(&mut self, place: usize, face: &[Letter], spare: &mut usize) -> Option<()> {
        let Some((&first, tail)) = face.split_first() else {
            self.heads &= !(1 << place);
            return Some(());
        };
        self.put(place, first);
        let mut last = place;
        for &letter in tail {
            let spot = Some(*spare).filter(|&spot| spot < WORDS * WORD)?;
            self.put(spot, letter);
            for (word, exits) in self.exits.iter_mut().enumerate() {
                let exits = exits.as_flattened_mut();
                exits[spot] = std::mem::replace(&mut exits[last], word_of(1 << spot, word));
            }
            self.tails |= 1 << spot;
            (last, *spare) = (spot, spot + 1);
        }
        Some(())
    }

    #[inline(always)]
    fn put(&mut self, spot: usize, letter: Letter) {
        self.letters[spot / WORD % WORDS][spot % WORD] = letter.bit() as u32;
        self.spots_of[spot / WORD % WORDS][letter.bit()] |= 1 << (spot % WORD);
    }
}

#[inline(always)]
pub fn word_of(spots: u64, word: usize) -> u32 {
    (spots >> (word * WORD)) as u32
}
