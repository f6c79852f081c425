//! The shape of a tray, and places on it.

use std::fmt;

/// A place on a tray. Cells compare by row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from 0, though written from 1.
    pub row: usize,
    /// Counted from 0, though written from 1.
    pub column: usize,
}

impl Cell {
    /// Whether the two are neighbours, diagonals included.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{},{}>", self.row + 1, self.column + 1)
    }
}

/// Cells in the order that a word visits them, written `<4,3> <3,2>`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Cell>);

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.0.iter();
        cells.next().map_or(Ok(()), |first| first.fmt(f))?;
        cells.try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Rows by columns, written `4x4`: at least one cell and at most [`Size::MAX_CELLS`].
///
/// A cell is often known by its *place*, its number in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    pub const MAX_CELLS: usize = 1024;

    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let fits = (1..=Self::MAX_CELLS).contains(&rows.saturating_mul(columns));
        fits.then_some(Self { rows: rows as u16, columns: columns as u16 })
    }

    pub(super) const fn square(side: u16) -> Self {
        Self { rows: side, columns: side }
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    pub(super) fn cell(self, place: usize) -> Cell {
        Cell { row: place / self.columns(), column: place % self.columns() }
    }

    pub(super) fn place(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.column < self.columns())
            .then(|| cell.row * self.columns() + cell.column)
    }

    pub(super) fn path(self, places: &[usize]) -> Path {
        Path(places.iter().map(|&place| self.cell(place)).collect())
    }

    /// The places that touch `place`, in reading order.
    pub fn neighbours(self, place: usize) -> arrayvec::ArrayVec<usize, 8> {
        let Cell { row, column } = self.cell(place);
        let near = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
        near(row, self.rows())
            .flat_map(|row| near(column, self.columns()).map(move |column| row * self.columns() + column))
            .filter(|&other| other != place)
            .collect()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
