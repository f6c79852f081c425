//! Cells that multiply a letter or a word.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use nom::Parser;
use nom::combinator::rest;

use super::{Cell, Size};
use crate::syntax::{Arguments, ParseError};

/// How a mark is written, what it multiplies its letter by, and what it multiplies the word by.
type Mark = (char, u8, u8);

const MARKS: [Mark; 5] = [('.', 1, 1), ('2', 2, 1), ('3', 3, 1), ('D', 1, 2), ('T', 1, 3)];

/// A mark for each cell, written like a tray: `.` is plain, `2` and `3` multiply a letter's value, and `D` and `T`
/// double and triple the word.
///
/// ```
/// use tilewright::boggle::{Bonus, Cell};
///
/// let bonus: Bonus = "../3d".parse()?;
/// assert_eq!(bonus.to_string(), "../3D");
/// assert_eq!(bonus.letter_multiplier(Cell { row: 1, column: 0 }), 3);
/// assert_eq!(bonus.word_multiplier(Cell { row: 1, column: 1 }), 2);
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bonus {
    size: Size,
    marks: Arc<[Mark]>,
}

impl Bonus {
    /// The size of tray that it is for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// 1, 2 or 3.
    pub fn letter_multiplier(&self, cell: Cell) -> u32 {
        self.size.place(cell).map_or(1, |place| self.multipliers(place).0)
    }

    /// 1, 2 or 3.
    pub fn word_multiplier(&self, cell: Cell) -> u32 {
        self.size.place(cell).map_or(1, |place| self.multipliers(place).1)
    }

    pub(super) fn marked_cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let cells = self.marks.iter().enumerate().map(|(place, &(mark, ..))| (self.size.cell(place), mark));
        cells.filter(|&(_, mark)| mark != '.')
    }

    /// The letter's, and the word's.
    pub(super) fn multipliers(&self, place: usize) -> (u32, u32) {
        let (_, letter, word) = self.marks[place];
        (letter.into(), word.into())
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let wanted = "rows shaped like the tray, with . 2 3 D or T for each cell, as in ../3D";
        let (rows, marks) = arguments.value(wanted, rest.map_opt(rows_and_marks))?;
        let too_large = || ParseError::TooLarge(format!("bonus has at most {} cells", Size::MAX_CELLS));
        Ok(Self { size: Size::new(rows, marks.len() / rows).ok_or_else(too_large)?, marks })
    }
}

/// As in a tray, marks with no slash make a square, and a single row ends in one.
fn rows_and_marks(text: &str) -> Option<(usize, Arc<[Mark]>)> {
    let rows = Vec::from_iter(text.strip_suffix('/').unwrap_or(text).split('/'));
    let mark = |typed: char| MARKS.into_iter().find(|(mark, ..)| mark.eq_ignore_ascii_case(&typed));
    let marks: Arc<[_]> = rows.concat().chars().map(mark).collect::<Option<_>>()?;
    let side = marks.len().isqrt();
    let (count, is_rectangle) = match text.contains('/') {
        true => (rows.len(), rows.iter().all(|row| row.len() == rows[0].len())),
        false => (side, side * side == marks.len()),
    };
    (is_rectangle && !marks.is_empty()).then_some((count, marks))
}

impl FromStr for Bonus {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("bonus", text, Self::read)
    }
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &(mark, ..)) in self.marks.iter().enumerate() {
            if place > 0 && place % self.size.columns() == 0 {
                f.write_char('/')?;
            }
            f.write_char(mark)?;
        }
        f.write_str(if self.size.rows() == 1 { "/" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bonuses_are_shaped_as_trays_are() {
        for (typed, written) in [("..3d", "../3D"), ("2t./", "2T./"), ("./t/", "./T"), (".", "./")] {
            assert_eq!(typed.parse::<Bonus>().unwrap().to_string(), written);
        }
        for wrong in ["...", "../.", "/", "..//..", "../4.", "é./.."] {
            assert!(matches!(wrong.parse::<Bonus>(), Err(ParseError::BadValue { .. })), "{wrong}");
        }
        assert!(matches!(".".repeat(33 * 33).parse::<Bonus>(), Err(ParseError::TooLarge(_))));
    }
}
