//! The words that a kernel comes upon.

use tilewright_tables::double_array::Node;

use super::simd::MAX_LANES;

/// A [`Hit`] for every path that spells a word, so a word may be here many times.
#[derive(Default)]
pub struct Hits {
    /// The first `len` are hits, and the rest is room for more.
    items: Vec<u32>,
    pub(super) len: usize,
}

impl Hits {
    /// Room for `count` more, and a vector after them.
    #[inline(always)]
    pub(super) fn spare(&mut self, count: usize) -> &mut [u32] {
        let needed = self.len + count + MAX_LANES;
        if self.items.len() < needed {
            self.items.resize(2 * needed, 0);
        }
        &mut self.items[self.len..]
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
