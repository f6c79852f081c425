//! The shape of a tray, and places on it.

use std::fmt;
use std::str::FromStr;

use arrayvec::{ArrayString, ArrayVec};
use nom::Parser;
use nom::character::complete::{self as character, char, space0};
use nom::multi::many1;
use nom::sequence::{delimited, preceded, separated_pair};

use crate::syntax::{Arguments, ParseError, Parsed, dimensions};

/// A place on a tray, written `<4,3>`. Cells compare by row, then column.
///
/// ```
/// use tilewright::boggle::Cell;
///
/// assert_eq!("<4,3>".parse(), Ok(Cell { row: 3, column: 2 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from 0, though written from 1.
    pub row: usize,
    /// Counted from 0, though written from 1.
    pub column: usize,
}

fn cell(input: &str) -> Parsed<'_, Cell> {
    let from_one =
        || delimited(space0, character::usize, space0).map_opt(|number: usize| number.checked_sub(1));
    let pair = delimited(char('<'), separated_pair(from_one(), char(','), from_one()), char('>'));
    preceded(space0, pair).map(|(row, column)| Cell { row, column }).parse(input)
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("cell", text, |arguments| arguments.expect("a cell such as <1,2>", cell))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Not `write!`: most of the time of `boggle-solve` goes on printing cells.
        let (mut text, mut digits) = (ArrayString::<48>::new(), itoa::Buffer::new());
        for (before, number) in [('<', self.row), (',', self.column)] {
            text.push(before);
            text.push_str(digits.format(number.saturating_add(1)));
        }
        text.push('>');
        f.write_str(&text)
    }
}

/// Cells in the order that a word visits them, written `<4,3> <3,2>`. Only a tray can say whether they touch.
///
/// ```
/// use tilewright::boggle::{Cell, Path};
///
/// let diagonal: Path = (0..3).map(|at| Cell { row: at, column: at }).collect();
/// assert_eq!(diagonal.to_string(), "<1,1> <2,2> <3,3>");
/// assert_eq!("<1,1><2,2> <3, 3>".parse(), Ok(diagonal));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(Vec<Cell>);

impl Path {
    /// From the word's first letter to its last.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        arguments.expect("cells such as <1,2>, counted from 1", many1(cell).map(Self))
    }
}

impl FromIterator<Cell> for Path {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(Vec::from_iter(cells))
    }
}

impl FromStr for Path {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("path", text, Self::read)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.0.iter();
        cells.next().map_or(Ok(()), |first| first.fmt(f))?;
        cells.try_for_each(|cell| f.write_str(" ").and_then(|()| cell.fmt(f)))
    }
}

/// Rows by columns, written `4x4`, which is the default: at least one cell and at most [`Size::MAX_CELLS`].
///
/// ```
/// use tilewright::boggle::Size;
///
/// assert_eq!("3x5".parse::<Size>()?.cells(), 15);
/// assert_eq!(Size::new(33, 32), None);
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    /// The most cells that a tray may have.
    pub const MAX_CELLS: usize = 1024;

    /// `None` if that makes no cells, or too many.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let fits = (1..=Self::MAX_CELLS).contains(&rows.saturating_mul(columns));
        fits.then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub(super) const fn square(side: u16) -> Self {
        Self { rows: side, columns: side }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell at a *place*, which is its number in reading order.
    pub(super) fn cell(self, place: usize) -> Cell {
        Cell { row: place / self.columns(), column: place % self.columns() }
    }

    pub(super) fn place(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.column < self.columns())
            .then(|| cell.row * self.columns() + cell.column)
    }

    pub(super) fn path(self, places: &[usize]) -> Path {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    /// The places that touch `place`, in reading order. With `wrap`, opposite edges touch.
    #[doc(hidden)]
    pub fn neighbours(self, place: usize, wrap: bool) -> ArrayVec<usize, 8> {
        let Cell { row, column } = self.cell(place);
        let (mut places, columns) = (ArrayVec::new(), near(column, self.columns(), wrap));
        for row in near(row, self.rows(), wrap) {
            places
                .extend(columns.iter().map(|column| row * self.columns() + column).filter(|&at| at != place));
        }
        places
    }

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let too_large = || ParseError::TooLarge(format!("a tray has at most {} cells", Self::MAX_CELLS));
        match arguments.value("rows and columns, as in 4x4", dimensions)? {
            (0, _) | (_, 0) => {
                Err(ParseError::Unusable("a tray needs at least one row and one column".into()))
            }
            (rows, columns) => Self::new(rows, columns).ok_or_else(too_large),
        }
    }
}

/// `middle` and the numbers next to it in `0..end`, in order.
fn near(middle: usize, end: usize, wrap: bool) -> ArrayVec<usize, 3> {
    match middle {
        0 if wrap && end > 2 => [0, 1, end - 1].into(),
        _ if wrap && end > 2 && middle == end - 1 => [0, end - 2, end - 1].into(),
        _ => (middle.saturating_sub(1)..end.min(middle + 2)).collect(),
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(4)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("size", text, Self::read)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
