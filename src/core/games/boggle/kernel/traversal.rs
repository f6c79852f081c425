//! One tray's paths, and how they step and expand.

use std::ops::Range;

use tilewright_tables::double_array::Node;

use super::frontier::{Frontier, MOST_PATHS, Moves, Paths};
use super::graph::{Graph, WORD, word_of};
use super::hits::Hits;
use super::simd::{Lanes, MAX_LANES, Mask, Simd};
use crate::games::boggle::Faces;

/// The most paths that a tray moves in a round. Taking the newest keeps its frontier small, and in the cache.
pub const TURN: usize = 128;
/// Past this a kernel gives the tray up to the plain solver.
pub const MOST_STEPS: usize = 1_000_000;

/// Each spot of a word alone, and then zeros.
static SPOTS: [u32; WORD + MAX_LANES] = {
    let (mut spots, mut spot) = ([0; _], 0);
    while spot < WORD {
        (spots[spot], spot) = (1 << spot, spot + 1);
    }
    spots
};

/// A [`Graph`] in the forms that the instructions read, and what has come of it so far. Paths keep the same order on
/// every instruction set, so all give up on the same trays.
pub struct Traversal<S: Simd, const WORDS: usize> {
    graph: Graph<WORDS>,
    letters: [S::Table; WORDS],
    exits: [[S::Table; WORDS]; WORDS],
    spots_of: [S::Unions; WORDS],
    frontier: Frontier<WORDS>,
    /// How many paths are on the frontier.
    waiting: usize,
    /// Its part of this round's moves.
    turn: Range<usize>,
    pub hits: Hits,
    pub steps: usize,
    pub is_given_up: bool,
}

impl<S: Simd, const WORDS: usize> Traversal<S, WORDS> {
    pub fn new() -> Self {
        Self {
            graph: Graph::new(),
            letters: std::array::from_fn(|_| S::Table::default()),
            exits: std::array::from_fn(|_| std::array::from_fn(|_| S::Table::default())),
            spots_of: std::array::from_fn(|_| S::Unions::default()),
            frontier: Frontier::new(),
            waiting: 0,
            turn: 0..0,
            hits: Hits::default(),
            steps: 0,
            is_given_up: false,
        }
    }

    #[inline(always)]
    pub fn load(&mut self, tray: &Faces, wrap: bool) {
        self.is_given_up = self.graph.load(tray, wrap).is_none();
    }

    /// Starts a path beside each cell, with that cell as its one exit.
    #[inline(always)]
    pub fn start(&mut self, simd: S, root: Node) {
        (self.waiting, self.hits.len, self.steps) = (0, 0, 0);
        if self.is_given_up {
            return;
        }
        let graph = &self.graph;
        for word in 0..WORDS {
            let (heads, none) = (simd.splat(word_of(graph.heads, word)), [simd.splat(0); WORDS]);
            for first in (0..WORD).step_by(S::LANES) {
                let spots: &Lanes = SPOTS[first..].first_chunk().expect("zeros follow the spots");
                let mut paths = Paths { base: simd.splat(root.base() as u32), used: none, exits: none };
                paths.exits[word] = simd.and(simd.load(spots), heads);
                self.waiting += self.frontier.keep(simd, self.waiting, Mask::MAX, &paths);
            }
            simd.set_table(&graph.letters[word], &mut self.letters[word]);
            simd.set_unions(&graph.spots_of[word], &mut self.spots_of[word]);
            for from in 0..WORDS {
                simd.set_table(&graph.exits[word][from], &mut self.exits[word][from]);
            }
        }
    }

    /// Takes the newest paths through their lowest exits, into the moves from `first` on, and says where those end.
    /// Paths that have other exits also stay on the frontier.
    #[inline(always)]
    pub fn step(&mut self, simd: S, moves: &mut Moves<WORDS>, first: usize) -> usize {
        if self.steps > MOST_STEPS || self.waiting + TURN >= MOST_PATHS {
            (self.is_given_up, self.waiting) = (true, 0);
        }
        let (count, all) = (self.waiting.min(TURN), simd.splat(u32::MAX));
        let (oldest, end) = (self.waiting - count, first + count);
        let (mut kept, mut to) = (oldest, first);
        while to < end {
            let mut paths = self.frontier.read(simd, oldest + to - first);
            let (mut taken, mut bit) = ([simd.splat(0); WORDS], simd.splat(0));
            for (taken, exits) in taken.iter_mut().zip(&mut paths.exits) {
                let lowest = simd.xor(*exits, simd.and(*exits, simd.add(*exits, all)));
                *taken = simd.xor(lowest, simd.keep_where(bit, lowest));
                (*exits, bit) = (simd.xor(*exits, *taken), simd.or(bit, *taken));
            }
            kept += self.frontier.keep(simd, kept, first_lanes::<S>(end - to), &paths);

            simd.store(
                simd.add(paths.base, by_spot(simd, &self.letters, &taken, bit)),
                moves.slots.window(to),
            );
            for word in 0..WORDS {
                let (used, exits) = (paths.used[word], by_spot(simd, &self.exits[word], &taken, bit));
                simd.store(simd.or(used, taken[word]), moves.used[word].window(to));
                simd.store(simd.and(exits, simd.xor(used, all)), moves.open[word].window(to));
            }
            to += S::LANES;
        }
        (self.waiting, self.turn, self.steps) = (kept, first..end, self.steps + count);
        end
    }

    /// Records the words among its fetched moves, and puts those that can go further on the frontier. Links from
    /// `least_link` up are words that are long enough.
    #[inline(always)]
    pub fn expand(&mut self, simd: S, moves: &mut Moves<WORDS>, least_link: u32) {
        let (Range { start: mut at, end }, none) = (self.turn.clone(), simd.splat(0));
        let (hits, mut found, mut kept) = (self.hits.spare(TURN), 0, self.waiting);
        while at < end {
            let (live, [letters, link]) =
                (first_lanes::<S>(end - at), simd.load_nodes(moves.nodes.window(at)));
            let base = simd.and(link, simd.splat(Node::SLOT_MASK));
            let (mut paths, mut tails) = (Paths { base, used: [none; WORDS], exits: [none; WORDS] }, none);
            for word in 0..WORDS {
                let open = simd.load(moves.open[word].window(at));
                paths.used[word] = simd.load(moves.used[word].window(at));
                paths.exits[word] = simd.and(open, simd.unite(&self.spots_of[word], letters));
                tails = simd.or(tails, simd.and(open, simd.splat(word_of(self.graph.tails, word))));
            }
            let words = live & simd.at_least(link, least_link) & !simd.nonzero(tails);
            let hit = simd.or(simd.xor(link, base), simd.load(moves.slots.window(at)));
            simd.compress(words, hit, hits[found..].first_chunk_mut().expect("there is room for a turn"));
            found += words.count_ones() as usize;
            kept += self.frontier.keep(simd, kept, live, &paths);
            at += S::LANES;
        }
        (self.waiting, self.hits.len) = (kept, self.hits.len + found);
    }
}

#[inline(always)]
fn first_lanes<S: Simd>(count: usize) -> Mask {
    ((1_u32 << count.min(S::LANES)) - 1) as Mask
}

/// The item for each lane's one spot. `bit` is the union of the spot's words.
#[inline(always)]
fn by_spot<S: Simd, const WORDS: usize>(
    simd: S,
    tables: &[S::Table; WORDS],
    spot: &[S::Vector; WORDS],
    bit: S::Vector,
) -> S::Vector {
    let mut item = simd.look_up(&tables[0], bit);
    if WORDS > 1 {
        item = simd.xor(
            item,
            simd.keep_where(spot[WORDS - 1], simd.xor(item, simd.look_up(&tables[WORDS - 1], bit))),
        );
    }
    item
}
