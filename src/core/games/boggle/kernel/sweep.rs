//! Playing rounds on several trays at once, until each is out of paths.

use tilewright_tables::double_array::Node;

use super::frontier::{MOST_MOVES, Moves};
use super::graph::MAX_SPOTS;
use super::hits::Hits;
use super::simd::Simd;
use super::traversal::{MOST_STEPS, TURN, Traversal};
use crate::games::boggle::trie::Trie;
use crate::games::boggle::walk::STEP_BUDGET;
use crate::games::boggle::{Faces, Rules};

/// Trays that share each round. A poor tray has too few paths at a time to hide its own cache misses.
const ABREAST: usize = 8;

const _: () = assert!(ABREAST * TURN < MOST_MOVES);
// After a step the plain solver looks at each spot once at most. So it could finish any tray that a kernel
// does, and it alone decides which trays are refused.
const _: () = assert!((((MOST_STEPS + TURN + 1) * MAX_SPOTS) as u64) < STEP_BUDGET);

/// A tray's words, and the steps that finding them took.
pub struct Swept<'a> {
    pub hits: &'a Hits,
    pub steps: usize,
}

/// Is given a tray's place among the trays, and `None` if the tray is too much.
pub type Finish<'a> = &'a mut dyn FnMut(usize, Option<Swept<'_>>);

/// One kernel at one width, with its scratch space.
pub trait Sweep: Send {
    /// Finishes each tray.
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>);
}

pub struct Batch<S: Simd, const WORDS: usize> {
    simd: S,
    /// They are made as they are first needed.
    traversals: Vec<Traversal<S, WORDS>>,
    moves: Box<Moves<WORDS>>,
}

impl<S: Simd, const WORDS: usize> Batch<S, WORDS> {
    pub fn new(simd: S) -> Self {
        Self { simd, traversals: Vec::new(), moves: Box::new(Moves::new()) }
    }

    /// Trays start together, so that those that are alike want the same nodes at the same time.
    fn sweep_abreast(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules) {
        self.traversals.resize_with(self.traversals.len().max(trays.len()), Traversal::new);
        let (simd, nodes) = (self.simd, trie.nodes());
        let (traversals, moves) = (&mut self.traversals[..trays.len()], &mut *self.moves);
        let least_link = (rules.min_length().clamp(1, Node::LONGEST) as u32) << Node::LENGTH_SHIFT;
        simd.enabled(
            #[inline(always)]
            || {
                for (traversal, tray) in traversals.iter_mut().zip(trays) {
                    traversal.load(tray, rules.wrap());
                }
                // Apart, because a vector load stalls on scalar stores that have only just been made.
                for traversal in &mut *traversals {
                    traversal.start(simd, nodes[Trie::ROOT]);
                }
                while play_round(simd, nodes, least_link, traversals, moves) {}
            },
        );
    }
}

impl<S: Simd, const WORDS: usize> Sweep for Batch<S, WORDS> {
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>) {
        for (first, group) in (0..).step_by(ABREAST).zip(trays.chunks(ABREAST)) {
            self.sweep_abreast(trie, group, rules);
            for (nth, traversal) in (first..).zip(&self.traversals[..group.len()]) {
                finish(
                    nth,
                    (!traversal.is_given_up)
                        .then_some(Swept { hits: &traversal.hits, steps: traversal.steps }),
                );
            }
        }
    }
}

/// Says whether any path moved.
#[inline(always)]
fn play_round<S: Simd, const WORDS: usize>(
    simd: S,
    nodes: &[Node],
    least_link: u32,
    traversals: &mut [Traversal<S, WORDS>],
    moves: &mut Moves<WORDS>,
) -> bool {
    let mut count = 0;
    for traversal in &mut *traversals {
        count = traversal.step(simd, moves, count);
    }
    moves.fetch(count, nodes);
    for traversal in traversals {
        traversal.expand(simd, moves, least_link);
    }
    count > 0
}
