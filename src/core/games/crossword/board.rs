//! The tiles that are down.

use super::{BoardTile, Direction, MAX_SIDE, Square};

/// Large enough for any layout. Every square beyond it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Board([[Option<BoardTile>; MAX_SIDE]; MAX_SIDE]);

impl Board {
    #[inline]
    pub fn get(&self, square: Square) -> Option<BoardTile> {
        *self.0.get(usize::from(square.row))?.get(usize::from(square.column))?
    }

    pub fn set(&mut self, square: Square, tile: Option<BoardTile>) {
        self.0[usize::from(square.row)][usize::from(square.column)] = tile;
    }

    /// Row by row.
    pub fn tiles(&self) -> impl Iterator<Item = BoardTile> {
        self.0.iter().flatten().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// Whether a tile lies just before or just after the square.
    pub fn has_neighbour(&self, square: Square, direction: Direction) -> bool {
        [-1, 1].into_iter().any(|step| self.get(square.offset(direction, step)).is_some())
    }

    pub fn touches(&self, square: Square) -> bool {
        Direction::BOTH.into_iter().any(|direction| self.has_neighbour(square, direction))
    }

    /// Where the run of tiles that leads up to `square` starts.
    pub fn run_start(&self, mut square: Square, direction: Direction) -> Square {
        while self.get(square.offset(direction, -1)).is_some() {
            square = square.offset(direction, -1);
        }
        square
    }

    /// The run of tiles from `square` on.
    pub fn run_from(&self, square: Square, direction: Direction) -> impl Iterator<Item = BoardTile> {
        square.onwards(direction).map_while(|square| self.get(square))
    }
}
