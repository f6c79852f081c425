//! Moves as they are written.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{digit1, space0};
use nom::combinator::{all_consuming, recognize};
use nom::sequence::preceded;

use super::square::{row, square};
use super::{Direction, Square};
use crate::search::{self, Notation};
use crate::syntax::{Arguments, OneWord, ParseError};

/// A word to place, or a pass. Only a [`Game`](super::Game) can say whether it is legal.
///
/// ```
/// use tilewright::scramble::{Direction, Move};
///
/// let mv: Move = "e3 down RAP".parse()?;
/// assert_eq!(mv, Move::place("E3".parse()?, Direction::Down, "RAP"));
/// assert_eq!(mv.to_string(), "E3 d RAP");
/// assert_eq!("PASS".parse(), Ok(Move::Pass));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Gives up the turn, which is always legal.
    Pass,
    /// Puts a word on the board.
    #[non_exhaustive]
    Place {
        /// Where its first letter is.
        square: Square,
        /// The way that it runs.
        direction: Direction,
        /// The whole word. A game writes it in upper case, with a tile of several letters in brackets.
        word: String,
    },
}

impl Move {
    /// A move that places `word`.
    pub fn place(square: Square, direction: Direction, word: impl Into<String>) -> Self {
        Self::Place { square, direction, word: word.into() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Place { square, direction: Direction::Across, word } => {
                write!(f, "{square} a {}", OneWord(word))
            }
            Self::Place { square, direction: Direction::Down, word } => {
                write!(f, "{square} d {}", OneWord(word))
            }
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a move", text, Self::read)
    }
}

impl Notation for Move {
    const PASS: Self = Self::Pass;

    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        if arguments.skip("pass") {
            return Ok(Self::Pass);
        }
        let typed = arguments.expect("a square such as E3", recognize((row, preceded(space0, digit1))))?;
        let (direction, word) = (Direction::read(arguments)?, arguments.word("a word")?);
        let (_, square) =
            all_consuming(square).parse(typed).map_err(|_| ParseError::NoSuchSquare(typed.into()))?;
        Ok(Self::place(square, direction, word))
    }
}

/// A move that a game has found legal, with what it scores. It is written `E3 d RAP points 3`, or `pass`.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
///
/// let game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// let scored = game.check(&"a1 a daisy".parse()?)?;
/// assert_eq!((scored.mv.to_string(), scored.points), ("A1 a DAISY".into(), 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type ScoredMove = search::ScoredMove<Move>;
