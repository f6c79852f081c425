//! The letters that are down.

use super::{Size, Square};
use crate::lexicon::Letter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: Vec<Option<Letter>>,
}

impl Board {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.area()] }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The letter on a square of the board.
    pub fn get(&self, square: Square) -> Option<Letter> {
        self.cells[self.offset(square)]
    }

    pub(super) fn put(&mut self, square: Square, letter: Letter) {
        let offset = self.offset(square);
        self.cells[offset] = Some(letter);
    }

    /// The letters that are down, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, Letter)> {
        self.size.squares().zip(&self.cells).filter_map(|(square, &cell)| Some((square, cell?)))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Letter>]> {
        self.cells.chunks(self.size.columns.into())
    }

    fn offset(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.size.columns) + usize::from(square.column)
    }
}
