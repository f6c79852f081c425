//! Trees of sums and choices, which bound the score of every tray in a class.
//!
//! A node holds the terms that begin alike. Its edges lead on by a later cell and one of that cell's faces. A tray has
//! one face a cell, so a node's bound is what its own terms weigh plus, for each cell, the best of that cell's edges.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::arena::Arena;
use super::layout::{Layout, WEIGHT_MASK};

const DIGIT_BITS: u32 = 7;
/// The length of an edge whose node is yet to be merged. Its bound may be too high.
const PENDING: u16 = u16::MAX;

/// A node, or the edge to it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tree {
    pub bound: u32,
    /// Where its edges are, in the order of their labels, so the earliest cell's last.
    edges: u32,
    len: u16,
    /// The cell, as its digit's shift, and then the digit.
    label: u16,
}

impl Tree {
    fn cell(self) -> u16 {
        self.label >> DIGIT_BITS
    }

    pub fn digit(self) -> usize {
        usize::from(self.label) % (1 << DIGIT_BITS)
    }

    fn addresses(self) -> Range<usize> {
        self.edges as usize..self.edges as usize + usize::from(self.len)
    }

    /// The sum of two trees, if one of them is only a number.
    fn plus_leaf(self, other: Self) -> Option<Self> {
        let node = if self.len == 0 { other } else { self };
        (self.len == 0 || other.len == 0).then_some(Self { bound: self.bound + other.bound, ..node })
    }
}

/// One thread's trees.
///
/// Merging is lazy, since of a cell's edges only the best need be known. A pending edge points at a *thunk*: a slot
/// that has the addresses of the two edges to merge, and later their sum, which all copies of the edge then share.
#[derive(Debug, Default)]
pub(super) struct Forest {
    arena: Arena<Tree>,
    /// The edges of the nodes that are being built.
    open: Vec<Tree>,
}

impl Forest {
    /// Frees the trees that were made at `depth`.
    pub fn clear(&mut self, depth: usize) {
        self.arena.clear(depth);
    }

    pub fn build(&mut self, mut sorted: &[u64], layout: &Layout, depth: usize) -> Tree {
        self.build_node(&mut sorted, u64::MAX, layout, depth)
    }

    /// Takes the terms that differ from the first only in the bits `below`.
    fn build_node(&mut self, terms: &mut &[u64], below: u64, layout: &Layout, depth: usize) -> Tree {
        let (prefix, first) = (terms.first().map_or(0, |term| term & !below), self.open.len());
        let (mut bound, mut cell, mut best) = (0, 0, 0);
        while let Some(rest) = terms.first().map(|term| term ^ prefix).filter(|&rest| rest <= below) {
            if rest <= WEIGHT_MASK {
                bound += rest as u32;
                *terms = &terms[1..];
                continue;
            }
            let shift = layout.digit_at[rest.ilog2() as usize];
            let child = self.build_node(terms, (1 << shift) - 1, layout, depth);
            if shift != cell {
                (bound, cell, best) = (bound + best, shift, 0);
            }
            best = best.max(child.bound);
            self.open.push(Tree { label: u16::from(shift) << DIGIT_BITS | (rest >> shift) as u16, ..child });
        }
        let len = self.open.len() - first;
        let edges = self.arena.allocate(depth, len);
        for (address, &edge) in (edges..).zip(&self.open[first..]) {
            self.arena[address] = edge;
        }
        self.open.truncate(first);
        Tree { bound: bound + best, edges: edges as u32, len: len as u16, label: 0 }
    }

    /// Parts a tree at its earliest cell: the terms that do not need the cell, and the addresses of its edges.
    pub fn split(&self, tree: Tree, shift: u8) -> (Tree, Range<usize>) {
        let all = tree.addresses();
        let count = all.clone().rev().take_while(|&at| self.arena[at].cell() == u16::from(shift)).count();
        let edges = all.end - count..all.end;
        let best = edges.clone().map(|at| self.arena[at].bound).max().unwrap_or(0);
        (Tree { bound: tree.bound - best, len: tree.len - count as u16, ..tree }, edges)
    }

    /// An edge as it stands, whose bound may be too high.
    pub fn peek(&self, address: usize) -> Tree {
        self.arena[address]
    }

    /// An edge, with its node merged if that was pending.
    #[inline]
    pub fn edge(&mut self, address: usize) -> Tree {
        let edge = self.arena[address];
        if edge.len == PENDING { self.resolve(address) } else { edge }
    }

    fn resolve(&mut self, address: usize) -> Tree {
        let Tree { edges: thunk, label, .. } = self.arena[address];
        let mut sum = self.arena[thunk as usize];
        if sum.len == PENDING {
            let (first, second) = (self.edge(sum.edges as usize), self.edge(sum.bound as usize));
            sum = self.merge(first, second, self.arena.depth_of(thunk as usize));
            self.arena[thunk as usize] = sum;
        }
        self.arena[address] = Tree { label, ..sum };
        self.arena[address]
    }

    /// The tree of the terms of both. Where they share a cell they must now agree on its face, so the bound falls.
    pub fn merge(&mut self, first: Tree, second: Tree, depth: usize) -> Tree {
        if let Some(sum) = first.plus_leaf(second) {
            return sum;
        }
        // Edges fill the node from its start. Each label that both have frees a slot at its end, for the thunk.
        let room = usize::from(first.len + second.len);
        let start = self.arena.allocate(depth, room);
        let (mut next, mut thunk, mut bound) = (start, start + room, first.bound + second.bound);
        let (mut left, mut right) = (first.addresses(), second.addresses());
        while !left.is_empty() && !right.is_empty() {
            let slots = self.arena.slots();
            let cell = slots[left.start].cell().min(slots[right.start].cell());
            let (cell_start, mut best_left, mut best_right, mut best_known, mut best_pending) =
                (next, 0, 0, 0, 0);
            loop {
                let label =
                    |side: &Range<usize>| if side.is_empty() { u16::MAX } else { slots[side.start].label };
                let (label_left, label_right) = (label(&left), label(&right));
                if label_left.min(label_right) >> DIGIT_BITS != cell {
                    break;
                }
                let mut edge = slots[if label_left <= label_right { left.start } else { right.start }];
                best_left = best_left.max(if label_left <= label_right { edge.bound } else { 0 });
                best_right = best_right.max(if label_left > label_right { edge.bound } else { 0 });
                if label_left == label_right {
                    let other = slots[right.start];
                    best_right = best_right.max(other.bound);
                    thunk -= 1;
                    slots[thunk] =
                        Tree { bound: right.start as u32, edges: left.start as u32, len: PENDING, label: 0 };
                    let sum =
                        Tree { bound: edge.bound + other.bound, edges: thunk as u32, len: PENDING, ..edge };
                    edge = edge.plus_leaf(other).filter(|sum| sum.len != PENDING).unwrap_or(sum);
                }
                left.start += usize::from(label_left <= label_right);
                right.start += usize::from(label_right <= label_left);
                best_known = best_known.max(if edge.len == PENDING { 0 } else { edge.bound });
                best_pending = best_pending.max(if edge.len == PENDING { edge.bound } else { 0 });
                slots[next] = edge;
                next += 1;
            }
            let best = if best_pending > best_known { self.best_edge(cell_start..next) } else { best_known };
            bound -= best_left + best_right - best;
        }
        for address in left.chain(right) {
            self.arena[next] = self.arena[address];
            next += 1;
        }
        Tree { bound, edges: start as u32, len: (next - start) as u16, label: 0 }
    }

    /// Merges pending edges, the most promising first, until the best is one that is known.
    fn best_edge(&mut self, edges: Range<usize>) -> u32 {
        loop {
            let rank = |(edge, at): (&Tree, usize)| {
                u64::from(edge.bound) << 32 | u64::from(edge.len != PENDING) << 16 | at as u64
            };
            let best = self.arena.slots()[edges.clone()].iter().zip(0..).map(rank).max().unwrap_or(1 << 16);
            if best & 1 << 16 != 0 {
                return (best >> 32) as u32;
            }
            self.resolve(edges.start + usize::from(best as u16));
        }
    }

    /// The bound that [`Forest::merge`] would give, if that is over `floor`; otherwise any bound that is not.
    /// It makes no tree and stops as soon as it can, which is how most classes are dropped.
    pub fn merged_bound(&mut self, first: Tree, second: Tree, floor: u32) -> u32 {
        let mut bound = first.bound + second.bound;
        let (mut left, mut right) = (first, second);
        while bound > floor && left.len > 0 && right.len > 0 {
            let last_cell = |tree: Tree| self.arena[tree.addresses().end - 1].cell();
            let shift = last_cell(left).max(last_cell(right)) as u8;
            let ((rest_left, edges_left), (rest_right, edges_right)) =
                (self.split(left, shift), self.split(right, shift));
            if !edges_left.is_empty() && !edges_right.is_empty() {
                bound -= (left.bound - rest_left.bound) + (right.bound - rest_right.bound);
                bound += self.merged_choice(edges_left, edges_right, floor.saturating_sub(bound));
            }
            (left, right) = (rest_left, rest_right);
        }
        bound
    }

    /// The same for the best of one cell's edges.
    fn merged_choice(&mut self, left: Range<usize>, right: Range<usize>, floor: u32) -> u32 {
        // An edge that only one side has may be pending, but is no better than that side's best, which is known.
        let mut best = left.clone().chain(right.clone()).map(|at| self.arena[at].bound).fold(floor, u32::max);
        let mut shared = ArrayVec::<(u32, u32, u32), 64>::new();
        let (mut left, mut right) = (left, right);
        while !left.is_empty() && !right.is_empty() {
            let (first, second) = (self.arena[left.start], self.arena[right.start]);
            if first.label == second.label && first.bound + second.bound > best {
                shared.push((first.bound + second.bound, left.start as u32, right.start as u32));
            }
            left.start += usize::from(first.label <= second.label);
            right.start += usize::from(second.label <= first.label);
        }
        while let Some(top) =
            (0..shared.len()).max_by_key(|&at| shared[at].0).filter(|&at| shared[at].0 > best)
        {
            let (_, first, second) = shared.swap_remove(top);
            let (first, second) = (self.edge(first as usize), self.edge(second as usize));
            best = best.max(self.merged_bound(first, second, best));
        }
        best
    }
}
