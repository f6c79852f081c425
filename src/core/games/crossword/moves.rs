//! Moves as they are written.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::take_till1;

use super::{Direction, Square};
use crate::search::Notation;
use crate::syntax::{Arguments, OneWord, ParseError, Parsed, is_space};

/// What a player does. Only a [`Game`](super::Game) can say whether it is legal.
///
/// A lower-case letter is a blank. [`Game::with_blanks`](super::Game::with_blanks) takes what people type.
///
/// ```
/// use tilewright::crossword::{Direction, Move};
///
/// assert_eq!("8d WINDy".parse(), Ok(Move::place("D8".parse()?, Direction::Across, "WINDy")));
/// assert_eq!(Move::place("E3".parse()?, Direction::Down, "JAVE..N").to_string(), "E3 JAVE..N");
/// assert_eq!("exchange VX?".parse(), Ok(Move::Exchange("VX?".into())));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Gives up the turn.
    Pass,
    /// Puts tiles on the board.
    #[non_exhaustive]
    Place {
        /// Where the word starts.
        square: Square,
        /// The way that it runs.
        direction: Direction,
        /// A tile that is already down may be its letter, a dot, or in parentheses. A game writes the letter.
        word: String,
    },
    /// Swaps these tiles for new ones.
    Exchange(String),
    /// An exchange as a rival sees it: so many tiles. If it is played, they are the first of the rack.
    ExchangeUnknown(u8),
    /// Challenges the last play.
    Challenge,
}

impl Move {
    /// A move that places `word`.
    pub fn place(square: Square, direction: Direction, word: impl Into<String>) -> Self {
        Self::Place { square, direction, word: word.into() }
    }

    /// Reads one move, which ends at a comma if it is one of a list.
    #[doc(hidden)]
    pub fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let missing = arguments.expected("a square such as 8D or D8, exchange, pass or challenge");
        let first = arguments.optional(word).ok_or_else(|| missing.clone())?;
        match first.to_ascii_lowercase().as_str() {
            "pass" => Ok(Self::Pass),
            "challenge" => Ok(Self::Challenge),
            "exchange" => arguments.expect("the tiles to exchange", word).map(Self::exchange),
            _ => {
                let start = Square::read_coordinate(first).ok_or(missing)?;
                let word = arguments.expect("a word", word)?;
                start.map(|(square, direction)| Self::place(square, direction, word))
            }
        }
    }

    /// From the tiles, or their number.
    pub(super) fn exchange(tiles: &str) -> Self {
        tiles.parse().map_or_else(|_| Self::Exchange(tiles.into()), Self::ExchangeUnknown)
    }
}

fn word(input: &str) -> Parsed<'_, &str> {
    take_till1(|character| character == ',' || is_space(character)).parse(input)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Place { square, direction, word } => {
                write!(f, "{} {}", square.coordinate(*direction), OneWord(word))
            }
            Self::Exchange(tiles) => write!(f, "exchange {}", OneWord(tiles)),
            Self::ExchangeUnknown(count) => write!(f, "exchange {count}"),
            Self::Challenge => f.write_str("challenge"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a move", text, Self::read)
    }
}

/// A move that a game has found legal, with what it scores. It is written `8D WINDY points 32`, and without
/// points if it places no tiles.
pub type ScoredMove = crate::search::ScoredMove<Move>;

impl Notation for Move {
    const PASS: Self = Self::Pass;

    fn has_points(&self) -> bool {
        matches!(self, Self::Place { .. })
    }

    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        Self::read(arguments)
    }
}
