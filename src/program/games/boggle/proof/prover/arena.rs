//! Memory for trees. Each depth of the search owns some chunks of it, and gives them back all at once.

use std::ops::{Index, IndexMut};

const CHUNK: usize = 1 << 12;

/// Addresses stay valid until their depth is cleared, whatever other depths do meanwhile.
#[derive(Debug, Default)]
pub(super) struct Arena<T> {
    slots: Vec<T>,
    /// The depth that owns each chunk.
    owners: Vec<u8>,
    free: Vec<u32>,
    depths: Vec<Chunks>,
}

#[derive(Debug, Default)]
struct Chunks {
    owned: Vec<u32>,
    /// The unused part of the last.
    next: usize,
    end: usize,
}

impl<T: Copy + Default> Arena<T> {
    /// The address of `count` slots in a row, of which there may be up to a chunk's.
    #[inline]
    pub fn allocate(&mut self, depth: usize, count: usize) -> usize {
        if self.depths[depth].next + count > self.depths[depth].end {
            self.add_chunk(depth);
        }
        let chunks = &mut self.depths[depth];
        chunks.next += count;
        chunks.next - count
    }

    #[cold]
    fn add_chunk(&mut self, depth: usize) {
        let chunk = self.free.pop().unwrap_or_else(|| {
            self.slots.resize(self.slots.len() + CHUNK, T::default());
            self.owners.push(0);
            self.owners.len() as u32 - 1
        });
        self.owners[chunk as usize] = depth as u8;
        let chunks = &mut self.depths[depth];
        chunks.owned.push(chunk);
        (chunks.next, chunks.end) = (chunk as usize * CHUNK, (chunk as usize + 1) * CHUNK);
    }

    /// Makes `depth` ready to allocate, with nothing in it.
    pub fn clear(&mut self, depth: usize) {
        self.depths.resize_with(self.depths.len().max(depth + 1), Chunks::default);
        let chunks = &mut self.depths[depth];
        self.free.extend(chunks.owned.drain(..).rev());
        (chunks.next, chunks.end) = (0, 0);
    }

    pub fn depth_of(&self, address: usize) -> usize {
        self.owners[address / CHUNK].into()
    }

    #[inline]
    pub fn slots(&mut self) -> &mut [T] {
        &mut self.slots
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, address: usize) -> &T {
        &self.slots[address]
    }
}

impl<T> IndexMut<usize> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, address: usize) -> &mut T {
        &mut self.slots[address]
    }
}
