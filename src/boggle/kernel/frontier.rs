//! The buffers that kernels read and write.

use crate::boggle::trie::Node;

/// The widest vector. Columns have room for one past their end, because loads and stores move whole vectors.
const MAX_LANES: usize = 16;

/// The most paths that one tray's frontier holds.
pub const MOST_PATHS: usize = 1 << 12;
/// The most moves that all the trays make in one round.
pub const MOST_MOVES: usize = 1 << 11;

/// An array that is read and written through windows. It starts on a cache line, so the first windows straddle none.
#[repr(align(64))]
pub struct Column<T, const LENGTH: usize>([T; LENGTH]);

impl<T: Copy + Default, const LENGTH: usize> Column<T, LENGTH> {
    const CAPACITY: usize = LENGTH - MAX_LANES;

    fn new() -> Box<Self> {
        Box::new(Self([T::default(); LENGTH]))
    }

    /// The `N` items from `at`, which is below the capacity. The remainder only spares a bounds check.
    #[inline(always)]
    pub fn window<const N: usize>(&self, at: usize) -> &[T; N] {
        self.0[at % Self::CAPACITY..].first_chunk().expect("a window is at most one vector")
    }

    #[inline(always)]
    pub fn window_mut<const N: usize>(&mut self, at: usize) -> &mut [T; N] {
        self.0[at % Self::CAPACITY..].first_chunk_mut().expect("a window is at most one vector")
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> T {
        self.window::<1>(at)[0]
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, item: T) {
        *self.window_mut(at) = [item];
    }
}

type PathColumn<T> = Box<Column<T, { MOST_PATHS + MAX_LANES }>>;
type MoveColumn<T> = Box<Column<T, { MOST_MOVES + MAX_LANES }>>;

/// A stack of paths that can go further, with a column for each of their parts.
pub struct Frontier<S> {
    /// The base slot of the children of the prefix that the path spells.
    pub bases: PathColumn<u32>,
    /// The spots on the path.
    pub used: PathColumn<S>,
    /// The spots that make a longer prefix and are still to be tried. Never empty.
    pub exits: PathColumn<S>,
    pub len: usize,
}

impl<S: Copy + Default> Frontier<S> {
    pub fn new() -> Self {
        Self { bases: Column::new(), used: Column::new(), exits: Column::new(), len: 0 }
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, base: u32, used: S, exits: S) {
        self.bases.set(at, base);
        self.used.set(at, used);
        self.exits.set(at, exits);
    }
}

/// Paths that have just taken a step.
pub struct Moves<S> {
    /// The slot of the prefix that the path now spells.
    pub slots: MoveColumn<u32>,
    /// What is in that slot, once fetched.
    pub nodes: MoveColumn<Node>,
    pub used: MoveColumn<S>,
    /// The unused spots that the path's end leads to.
    pub open: MoveColumn<S>,
}

impl<S: Copy + Default> Moves<S> {
    pub fn new() -> Self {
        Self { slots: Column::new(), nodes: Column::new(), used: Column::new(), open: Column::new() }
    }

    /// Plain loads that do not wait on each other overlap their cache misses, and beat gather instructions.
    #[inline(never)]
    pub fn fetch(&mut self, count: usize, nodes: &[Node]) {
        let slots = self.slots.0[..count.next_multiple_of(8)].as_chunks::<8>().0;
        for (fetched, slots) in self.nodes.0.as_chunks_mut::<8>().0.iter_mut().zip(slots) {
            for (fetched, &slot) in fetched.iter_mut().zip(slots) {
                *fetched = nodes[slot as usize];
            }
        }
    }
}

/// A [`Hit`] for every path that spells a word, so a word may be here many times.
pub struct Hits {
    /// The first `len` are hits, and the rest is room for more.
    items: Vec<u32>,
    pub len: usize,
    /// Links from this one up are words that are long enough.
    pub least_link: u32,
}

impl Hits {
    pub fn new() -> Self {
        Self { items: Vec::new(), len: 0, least_link: 0 }
    }

    pub fn reset(&mut self, min_length: usize) {
        self.len = 0;
        self.least_link = (min_length.clamp(1, Node::LONGEST) as u32) << Node::LENGTH_SHIFT;
    }

    #[inline(always)]
    pub fn make_room(&mut self, count: usize) {
        let needed = self.len + count + MAX_LANES;
        if self.items.len() < needed {
            self.items.resize(2 * needed, 0);
        }
    }

    #[inline(always)]
    pub fn window_mut<const N: usize>(&mut self, at: usize) -> &mut [u32; N] {
        (&mut self.items[at..at + N]).try_into().expect("the lengths agree")
    }

    pub fn iter(&self) -> impl Iterator<Item = Hit> {
        self.items[..self.len].iter().copied().map(Hit)
    }
}

/// A word's [`Node::link`], with its own slot in place of its children's base.
#[derive(Clone, Copy, Debug)]
pub struct Hit(u32);

impl Hit {
    pub fn slot(self) -> usize {
        (self.0 & Node::SLOT_MASK) as usize
    }

    /// The word's length, or [`Node::LONGEST`] if that is less.
    pub fn length(self) -> usize {
        (self.0 >> Node::LENGTH_SHIFT) as usize
    }
}
