//! Words that are known to be legal, in the compact form that search uses. `None` in place of one is a pass.

use std::cmp::Reverse;

use super::{Direction, Move, ScoredMove, Square, Word};
use crate::lexicon::Alphabet;

/// A word on the board, and what it scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub square: Square,
    pub direction: Direction,
    pub word: Word,
    pub points: u32,
}

impl Placement {
    /// Sorts by this into move order.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.points), self.square, self.direction, self.word)
    }
}

impl ScoredMove {
    pub(crate) fn of(legal: Option<Placement>, alphabet: &Alphabet) -> Self {
        legal.map_or(Self::PASS, |Placement { square, direction, word, points }| Self {
            mv: Move::place(square, direction, alphabet.text(&Vec::from_iter(word.letters()))),
            points,
        })
    }
}
