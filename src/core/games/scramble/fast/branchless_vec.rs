//! Filtering without a branch.

/// A short list that writes every item offered, and keeps it by moving its end.
pub(super) struct BranchlessVec<T, const CAPACITY: usize> {
    items: [T; CAPACITY],
    len: usize,
}

impl<T: Copy, const CAPACITY: usize> BranchlessVec<T, CAPACITY> {
    #[inline(always)]
    pub fn new(filler: T) -> Self {
        Self { items: [filler; CAPACITY], len: 0 }
    }

    /// The list must not be full.
    #[inline(always)]
    pub fn push_if(&mut self, item: T, keep: bool) {
        self.items[self.len] = item;
        self.len += usize::from(keep);
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len == CAPACITY
    }

    /// The items kept, leaving the list empty.
    #[inline(always)]
    pub fn drain(&mut self) -> &[T] {
        &self.items[..std::mem::take(&mut self.len)]
    }
}
