//! Moves: as they are written, and once they are known to be legal.

use std::cmp::Reverse;
use std::fmt;

use super::{Direction, Square, Word};
use crate::lexicon::Alphabet;

/// A move as text. It becomes a [`Move`] only against a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notation {
    Pass,
    Word { square: Square, direction: Direction, word: String },
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Word { square, direction: Direction::Across, word } => write!(f, "{square} a {word}"),
            Self::Word { square, direction: Direction::Down, word } => write!(f, "{square} d {word}"),
        }
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pass,
    Place(Placement),
}

impl Move {
    /// What a word scores; a pass has no points.
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Pass => None,
            Self::Place(placement) => Some(placement.points),
        }
    }

    pub fn notation(self, alphabet: &Alphabet) -> Notation {
        match self {
            Self::Pass => Notation::Pass,
            Self::Place(Placement { square, direction, word, .. }) => {
                Notation::Word { square, direction, word: alphabet.text(&Vec::from_iter(word.letters())) }
            }
        }
    }
}
