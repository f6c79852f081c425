//! Places and directions on the board.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{self as character, satisfy, space0, space1};
use nom::combinator::{eof, peek, value};
use nom::sequence::{separated_pair, terminated};

use crate::syntax::{Arguments, ParseError, Parsed, dimensions};

/// A row and a column, written as in `E3`. It may lie off a given board.
///
/// ```
/// use tilewright::scramble::Square;
///
/// assert_eq!("e3".parse(), Ok(Square { row: 4, column: 2 }));
/// assert_eq!(Square { row: 0, column: 9 }.to_string(), "A10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0 for A, the top row.
    pub row: u8,
    /// From 0 for the left column, which is written 1.
    pub column: u8,
}

impl Square {
    /// The top left square.
    pub const A1: Self = Self { row: 0, column: 0 };

    pub(crate) fn row_letter(self) -> char {
        if self.row < 26 { char::from(b'A' + self.row) } else { '?' }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), u32::from(self.column) + 1)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a square", text, |arguments| arguments.expect("a square such as E3", square))
    }
}

pub(super) fn row(input: &str) -> Parsed<'_, u8> {
    satisfy(|letter| letter.is_ascii_alphabetic())
        .map(|letter| letter.to_ascii_uppercase() as u8 - b'A')
        .parse(input)
}

pub(super) fn square(input: &str) -> Parsed<'_, Square> {
    let column = character::u8.map_opt(|number| number.checked_sub(1));
    separated_pair(row, space0, column).map(|(row, column)| Square { row, column }).parse(input)
}

/// The way that a word runs. Across comes first in move order.
///
/// ```
/// use tilewright::scramble::Direction;
///
/// assert_eq!("d".parse(), Ok(Direction::Down));
/// assert_eq!(Direction::Across.to_string(), "across");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// To the right.
    Across,
    /// Towards the bottom.
    Down,
}

impl Direction {
    /// In move order.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let across = value(Self::Across, tag_no_case("across").or(tag_no_case("a")));
        let down = value(Self::Down, tag_no_case("down").or(tag_no_case("d")));
        arguments.expect("a (across) or d (down)", terminated(across.or(down), peek(space1.or(eof))))
    }
}

impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a direction", text, Self::read)
    }
}

/// A board's rows and columns, written as in `10x10`.
///
/// ```
/// use tilewright::scramble::Size;
///
/// let size: Size = "2x3".parse()?;
/// assert_eq!(size.squares().last().unwrap().to_string(), "B3");
/// assert!(!size.contains("C1".parse()?));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: u8,
    /// The width.
    pub columns: u8,
}

impl Size {
    /// Whether the square is on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// The bottom right square.
    pub(crate) fn corner(self) -> Square {
        Square { row: self.rows - 1, column: self.columns - 1 }
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let narrow = |(rows, columns)| {
            Some(Self { rows: u8::try_from(rows).ok()?, columns: u8::try_from(columns).ok()? })
        };
        arguments.value("rows and columns from 2 to 15, as in 10x10", dimensions.map_opt(narrow))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("size", text, Self::read)
    }
}
