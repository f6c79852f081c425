//! The buffers that a round reads and writes.

use crate::boggle::index::Node;

/// The most paths that a frontier holds, and the most hits a tray. A tray that needs more goes to the plain solver.
pub const CAPACITY: usize = 1 << 16;
/// The widest vector. Columns have room for one past their end, because stores write whole vectors.
pub const MAX_LANES: usize = 16;
/// Longer than it need be, so that columns do not all fall in the same sets of the cache.
const COLUMN_LENGTH: usize = CAPACITY + 9 * MAX_LANES;

/// A fixed array that is read and written through windows. Pages that are never touched cost no memory.
#[derive(Debug)]
pub struct Column<T>(Box<[T; COLUMN_LENGTH]>);

impl<T: Copy + Default> Column<T> {
    pub fn new() -> Self {
        Self(
            vec![T::default(); COLUMN_LENGTH]
                .try_into()
                .unwrap_or_else(|_| unreachable!("the lengths agree")),
        )
    }

    /// The `N` items from `at`, which is below [`CAPACITY`]. The remainder only spares a bounds check.
    #[inline]
    pub fn window<const N: usize>(&self, at: usize) -> &[T; N] {
        self.0[at % CAPACITY..].first_chunk().expect("a window is at most one vector")
    }

    #[inline]
    pub fn window_mut<const N: usize>(&mut self, at: usize) -> &mut [T; N] {
        self.0[at % CAPACITY..].first_chunk_mut().expect("a window is at most one vector")
    }

    #[inline]
    pub fn set(&mut self, at: usize, item: T) {
        *self.window_mut(at) = [item];
    }

    pub fn first(&self, count: usize) -> &[T] {
        &self.0[..count]
    }
}

/// Paths that can go further, a column for each of their parts.
#[derive(Debug)]
pub struct Frontier<S> {
    /// The base slot of the children of the prefix that the path spells.
    pub bases: Column<u32>,
    /// The spots on the path.
    pub used: Column<S>,
    /// The spots that make a longer prefix and are still to be tried. Never empty.
    pub exits: Column<S>,
    pub len: usize,
}

impl<S: Copy + Default> Frontier<S> {
    pub fn new() -> Self {
        Self { bases: Column::new(), used: Column::new(), exits: Column::new(), len: 0 }
    }

    #[inline]
    pub fn set(&mut self, at: usize, base: u32, used: S, exits: S) {
        self.bases.set(at, base);
        self.used.set(at, used);
        self.exits.set(at, exits);
    }
}

/// The end of every path that spells a word, so a word may be here many times.
#[derive(Debug)]
pub struct Hits {
    pub column: Column<u32>,
    pub len: usize,
}

/// A word's [`Node::link`] with its own slot in place of its children's base.
#[derive(Clone, Copy, Debug)]
pub struct Hit(pub u32);

impl Hit {
    pub fn slot(self) -> usize {
        (self.0 & Node::SLOT_MASK) as usize
    }

    /// The word's length, or [`Node::LONGEST`] if that is less.
    pub fn length(self) -> usize {
        (self.0 >> Node::LENGTH_SHIFT) as usize
    }
}
