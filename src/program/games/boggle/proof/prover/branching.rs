//! Splitting a class cell by cell, and dropping each part whose bound is too low.

use std::ops::ControlFlow;

use super::layout::{Class, Layout, MAX_CELLS};
use super::spellings::Node;
use super::terms::Terms;
use super::tree::{Forest, Tree};

/// What is the same for every class.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target<'a> {
    pub trie: &'a [Node],
    /// For each cell, those that touch it.
    pub neighbours: [u16; MAX_CELLS],
    /// A class whose bound is no more than this is dropped.
    pub floor: u32,
    /// A class with more terms than this is halved, which bounds the memory.
    pub most_terms: usize,
}

/// One thread's memory.
#[derive(Debug, Default)]
pub(super) struct Brancher {
    terms: Terms,
    forest: Forest,
}

/// Is given a face for each cell of a tray that no bound rules out.
pub(super) type Visit<'a, Stop> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<Stop>;

impl Brancher {
    pub fn survivors<Stop>(
        &mut self,
        target: Target<'_>,
        class: &Class,
        visit: Visit<'_, Stop>,
    ) -> ControlFlow<Stop> {
        let Some(layout) = Layout::new(class) else {
            let widest = (1..class.len()).rev().max_by_key(|&cell| class[cell].len()).unwrap_or(0);
            return self.halves(target, class, widest, visit);
        };
        if self.terms.list(target.trie, target.neighbours, class, &layout, target.most_terms).is_none() {
            // Halving an early cell costs the least, since it would soon be split anyway.
            return match class.iter().position(|faces| faces.len() > 1) {
                Some(cell) => self.halves(target, class, cell, visit),
                None => visit(&class.concat()),
            };
        }
        // The first cell's edges are built one at a time, so that each is small.
        self.forest.clear(0);
        let rest = self.forest.build(self.terms.sorted(0, &layout), &layout, 0);
        let mut search = Search {
            forest: &mut self.forest,
            class,
            layout: &layout,
            floor: target.floor,
            faces: Vec::new(),
            visit,
        };
        for (digit, &face) in (1..).zip(&class[0]) {
            search.forest.clear(1);
            let edge = search.forest.build(self.terms.sorted(digit, &layout), &layout, 1);
            search.enter(face, rest, edge)?;
        }
        ControlFlow::Continue(())
    }

    fn halves<Stop>(
        &mut self,
        target: Target<'_>,
        class: &Class,
        cell: usize,
        visit: Visit<'_, Stop>,
    ) -> ControlFlow<Stop> {
        // Faces are in order of frequency, so every other one makes about half of the terms.
        (0..2).try_for_each(|first| {
            let mut half = class.clone();
            half[cell] = class[cell].iter().copied().skip(first).step_by(2).collect();
            self.survivors(target, &half, visit)
        })
    }
}

struct Search<'a, Stop> {
    forest: &'a mut Forest,
    class: &'a Class,
    layout: &'a Layout,
    floor: u32,
    /// Those of the cells that are split so far.
    faces: Vec<u8>,
    visit: Visit<'a, Stop>,
}

impl<Stop> Search<'_, Stop> {
    /// Gives the next cell a face. `rest` has the terms that do not need the cell, and `edge` those that need that face.
    fn enter(&mut self, face: u8, rest: Tree, edge: Tree) -> ControlFlow<Stop> {
        if self.forest.merged_bound(rest, edge, self.floor) <= self.floor {
            return ControlFlow::Continue(());
        }
        self.faces.push(face);
        let depth = self.faces.len();
        if depth == self.class.len() {
            (self.visit)(&self.faces)?;
        } else {
            let tree = self.forest.merge(rest, edge, depth);
            self.split(tree, depth)?;
        }
        self.faces.pop();
        ControlFlow::Continue(())
    }

    fn split(&mut self, tree: Tree, cell: usize) -> ControlFlow<Stop> {
        let (rest, edges) = self.forest.split(tree, self.layout.shifts[cell]);
        let mut edges = edges.peekable();
        for (digit, &face) in (1..).zip(&self.class[cell]) {
            let address = edges.next_if(|&at| self.forest.peek(at).digit() == digit);
            if rest.bound + address.map_or(0, |at| self.forest.peek(at).bound) > self.floor {
                let edge = address.map_or(Tree::default(), |at| self.forest.edge(at));
                self.forest.clear(cell + 1);
                self.enter(face, rest, edge)?;
            }
        }
        ControlFlow::Continue(())
    }
}
