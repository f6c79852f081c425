//! Moves as they are written.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::take_till1;
use nom::character::complete::{char, digit1, space0};
use nom::combinator::{all_consuming, recognize};
use nom::sequence::preceded;

use super::square::{row, square};
use super::{Direction, Square};
use crate::search::{self, Notation};
use crate::syntax::{Arguments, OneWord, ParseError, Parsed, is_space, token};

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

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        Self::read_with(arguments, token)
    }

    /// Reads `E3 d rap`, if something like a square comes next.
    pub(crate) fn read_placement(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        Self::read_placement_with(arguments, token)
    }

    /// Reads one move or more, with commas between them.
    #[doc(hidden)]
    pub fn read_list(arguments: &mut Arguments<'_>) -> Result<Vec<Self>, ParseError> {
        fn word(input: &str) -> Parsed<'_, &str> {
            take_till1(|character| character == ',' || is_space(character)).parse(input)
        }
        let mut moves = vec![Self::read_with(arguments, word)?];
        while arguments.optional(char(',')).is_some() {
            moves.push(Self::read_with(arguments, word)?);
        }
        Ok(moves)
    }

    /// What [`Move::read_list`] reads; `None` for no moves.
    pub(crate) fn list_text(moves: &[Self]) -> Option<String> {
        (!moves.is_empty()).then(|| Vec::from_iter(moves.iter().map(Self::to_string)).join(", "))
    }

    fn read_with(arguments: &mut Arguments<'_>, word: WordParser) -> Result<Self, ParseError> {
        if arguments.optional(word.map_opt(|word| word.eq_ignore_ascii_case("pass").then_some(()))).is_some()
        {
            return Ok(Self::Pass);
        }
        Self::read_placement_with(arguments, word)?.ok_or_else(|| arguments.expected("a square such as E3"))
    }

    fn read_placement_with(
        arguments: &mut Arguments<'_>,
        word: WordParser,
    ) -> Result<Option<Self>, ParseError> {
        let Some(typed) = arguments.optional(recognize((row, preceded(space0, digit1)))) else {
            return Ok(None);
        };
        let (direction, word) = (Direction::read(arguments)?, arguments.expect("a word", word)?);
        let (_, square) =
            all_consuming(square).parse(typed).map_err(|_| ParseError::NoSuchSquare(typed.into()))?;
        Ok(Some(Self::place(square, direction, word)))
    }
}

type WordParser = fn(&str) -> Parsed<'_, &str>;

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
        Self::read_with(arguments, token)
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
