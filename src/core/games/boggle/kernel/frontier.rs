//! The buffers that kernels read and write.

use tilewright_tables::double_array::Node;

use super::simd::{MAX_LANES, Mask, Simd};

/// The most paths that one tray's frontier holds.
pub const MOST_PATHS: usize = 1 << 12;
/// The most moves that all the trays make in one round.
pub const MOST_MOVES: usize = 1 << 11;

/// An array that is read and written a vector at a time, and so has room for one past its end. It starts on a cache
/// line, so the first vectors straddle none.
#[repr(align(64))]
pub struct Column<T, const LENGTH: usize>([T; LENGTH]);

impl<T: Copy + Default, const LENGTH: usize> Column<T, LENGTH> {
    const CAPACITY: usize = LENGTH - MAX_LANES;

    fn new() -> Self {
        Self([T::default(); LENGTH])
    }

    /// The items from `at`, which is below the capacity. The remainder only spares a bounds check.
    #[inline(always)]
    pub fn window(&mut self, at: usize) -> &mut [T; MAX_LANES] {
        self.0[at % Self::CAPACITY..].first_chunk_mut().expect("there is a vector past the capacity")
    }
}

type PathColumn = Column<u32, { MOST_PATHS + MAX_LANES }>;
type MoveColumn<T> = Column<T, { MOST_MOVES + MAX_LANES }>;

/// A path in each lane.
pub struct Paths<S: Simd, const WORDS: usize> {
    /// The base slot of the children of the prefix that it spells.
    pub base: S::Vector,
    /// The spots on it.
    pub used: [S::Vector; WORDS],
    /// The spots that make a longer prefix and are still to be tried.
    pub exits: [S::Vector; WORDS],
}

/// Paths that can go further, with a column for each of their parts.
pub struct Frontier<const WORDS: usize> {
    bases: PathColumn,
    used: [PathColumn; WORDS],
    exits: [PathColumn; WORDS],
}

impl<const WORDS: usize> Frontier<WORDS> {
    pub fn new() -> Self {
        let columns = || std::array::from_fn(|_| Column::new());
        Self { bases: Column::new(), used: columns(), exits: columns() }
    }

    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, at: usize) -> Paths<S, WORDS> {
        let none = [simd.splat(0); WORDS];
        let mut paths = Paths { base: simd.load(self.bases.window(at)), used: none, exits: none };
        for word in 0..WORDS {
            paths.used[word] = simd.load(self.used[word].window(at));
            paths.exits[word] = simd.load(self.exits[word].window(at));
        }
        paths
    }

    /// Writes the paths that are in `live` lanes and have exits, and counts them.
    #[inline(always)]
    pub fn keep<S: Simd>(&mut self, simd: S, at: usize, live: Mask, paths: &Paths<S, WORDS>) -> usize {
        let lanes = live & simd.nonzero(simd.or(paths.exits[0], paths.exits[WORDS - 1]));
        simd.compress(lanes, paths.base, self.bases.window(at));
        for word in 0..WORDS {
            simd.compress(lanes, paths.used[word], self.used[word].window(at));
            simd.compress(lanes, paths.exits[word], self.exits[word].window(at));
        }
        lanes.count_ones() as usize
    }
}

/// Paths that have just taken a step.
pub struct Moves<const WORDS: usize> {
    /// The slot of the prefix that the path now spells.
    pub slots: MoveColumn<u32>,
    /// What is in that slot, once fetched.
    pub nodes: MoveColumn<Node>,
    pub used: [MoveColumn<u32>; WORDS],
    /// The unused spots that the path's end leads to.
    pub open: [MoveColumn<u32>; WORDS],
}

impl<const WORDS: usize> Moves<WORDS> {
    pub fn new() -> Self {
        let columns = || std::array::from_fn(|_| Column::new());
        Self { slots: Column::new(), nodes: Column::new(), used: columns(), open: columns() }
    }

    /// Plain loads that do not wait on each other overlap their cache misses, and beat gather instructions.
    #[inline(never)]
    pub fn fetch(&mut self, count: usize, nodes: &[Node]) {
        // Whatever follows the moves is from lanes that held no path.
        self.slots.window(count).fill(0);
        let slots = self.slots.0[..count.next_multiple_of(8)].as_chunks::<8>().0;
        for (fetched, slots) in self.nodes.0.as_chunks_mut::<8>().0.iter_mut().zip(slots) {
            for (fetched, &slot) in fetched.iter_mut().zip(slots) {
                *fetched = nodes[slot as usize];
            }
        }
    }
}
