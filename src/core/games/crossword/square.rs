//! Places and directions on the board.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{alpha1, digit1};
use nom::combinator::all_consuming;

use crate::syntax::{Arguments, ParseError, Parsed};

/// A row and a column, written with the column's letter and the row's number. It may lie off a given board.
///
/// ```
/// use tilewright::crossword::Square;
///
/// assert_eq!("d8".parse(), Ok(Square { row: 7, column: 3 }));
/// assert_eq!(Square { row: 14, column: 0 }.to_string(), "A15");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From 0 for the top row, which is written 1.
    pub row: u8,
    /// From 0 for A, the left column.
    pub column: u8,
}

impl Square {
    /// The square so many further on. One before the first row or column is on no board.
    #[doc(hidden)]
    pub fn offset(self, direction: Direction, steps: isize) -> Self {
        let moved = |place: u8| place.wrapping_add(steps as u8);
        match direction {
            Direction::Across => Self { column: moved(self.column), ..self },
            Direction::Down => Self { row: moved(self.row), ..self },
        }
    }

    /// This square and those after it, without end.
    pub(super) fn onwards(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        (0..).map(move |steps| self.offset(direction, steps))
    }

    pub(super) fn column_letter(self) -> char {
        if self.column < 26 { char::from(b'A' + self.column) } else { '?' }
    }

    /// Where a word starts: `8D` if it runs across, `D8` if down.
    pub(super) fn coordinate(self, direction: Direction) -> String {
        match direction {
            Direction::Across => format!("{}{}", u32::from(self.row) + 1, self.column_letter()),
            Direction::Down => self.to_string(),
        }
    }

    /// Reads [`Square::coordinate`], in either case; `None` if the text does not look like one.
    pub(super) fn read_coordinate(text: &str) -> Option<Result<(Self, Direction), ParseError>> {
        let across = (digit1, alpha1).map(|(row, column)| (row, column, Direction::Across));
        let down = (alpha1, digit1).map(|(column, row)| (row, column, Direction::Down));
        let parsed: Parsed<'_, (&str, &str, _)> = all_consuming(across.or(down)).parse(text);
        let (_, (row, column, direction)) = parsed.ok()?;
        let row = row.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        Some(match (row, column.as_bytes()) {
            (Some(row), [letter]) => {
                Ok((Self { row, column: letter.to_ascii_uppercase() - b'A' }, direction))
            }
            _ => Err(ParseError::NoSuchSquare(text.into())),
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u32::from(self.row) + 1)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let unreadable = || Err(Arguments::new("a square", text).expected("a square such as D8"));
        Self::read_coordinate(text.trim()).unwrap_or_else(unreadable).map(|(square, _)| square)
    }
}

/// The way that a word runs. Across comes first in move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Along a row. The row's number is written first: `8D`.
    Across,
    /// Along a column. The column's letter is written first: `D8`.
    Down,
}

impl Direction {
    /// In move order.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// The way that its cross-words run.
    pub fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }
}
