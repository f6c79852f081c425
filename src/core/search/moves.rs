//! What the moves of every game have in common.

use std::fmt;
use std::str::FromStr;

use super::Player;
use crate::syntax::{Arguments, ParseError};

/// A game's moves as they are written.
pub trait Notation: Clone + fmt::Debug + Eq + fmt::Display + Send + Sync + 'static {
    /// Written `pass`.
    const PASS: Self;

    /// Whether this is a pass.
    fn is_pass(&self) -> bool {
        *self == Self::PASS
    }

    /// Whether points are written after it.
    #[doc(hidden)]
    fn has_points(&self) -> bool {
        !self.is_pass()
    }

    /// The move that is just this word, in a game that has such moves.
    #[doc(hidden)]
    fn of_word(_word: &str, _player: Option<Player>) -> Option<Self> {
        None
    }

    /// Reads one move, and nothing after it.
    #[doc(hidden)]
    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError>;

    /// Reads the value of `key` if the move can have one in `play`, and says whether it can.
    #[doc(hidden)]
    fn read_key(&mut self, _key: &str, _arguments: &mut Arguments<'_>) -> Result<bool, ParseError> {
        Ok(false)
    }
}

/// A move that a game has found legal, with what it scores. It is written `MOVE points N`, or `pass`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ScoredMove<M> {
    /// The move.
    pub mv: M,
    /// Zero for a pass.
    pub points: u32,
}

impl<M: Notation> ScoredMove<M> {
    #[doc(hidden)]
    pub const PASS: Self = Self { mv: M::PASS, points: 0 };

    /// Reads a move, and its points if they follow.
    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        Ok(Self { mv: M::read(arguments)?, points: arguments.optional_field("points")?.unwrap_or(0) })
    }
}

impl<M> ScoredMove<M> {
    pub(crate) fn map<N>(self, convert: impl FnOnce(M) -> N) -> ScoredMove<N> {
        ScoredMove { mv: convert(self.mv), points: self.points }
    }
}

impl<M: Notation> fmt::Display for ScoredMove<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.mv.has_points() {
            write!(f, "{} points {}", self.mv, self.points)
        } else {
            write!(f, "{}", self.mv)
        }
    }
}

impl<M: Notation> FromStr for ScoredMove<M> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a move", text, Self::read)
    }
}
