//! Places and directions on the board.

use std::fmt;

/// A row and a column, both counted from 0. It may lie off a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub const A1: Self = Self { row: 0, column: 0 };

    pub fn row_letter(self) -> char {
        char::from(b'A'.saturating_add(self.row))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), u32::from(self.column) + 1)
    }
}

/// The way that a word runs. Across comes first in move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// A board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u8,
    pub columns: u8,
}

impl Size {
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
    }

    /// The bottom right square.
    pub fn corner(self) -> Square {
        Square { row: self.rows - 1, column: self.columns - 1 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
