//! Playing rounds on several trays at once, until each is out of paths.

use super::frontier::{MOST_MOVES, Moves};
use super::graph::{Graph, MAX_SPOTS};
use super::hits::Hits;
use super::simd::Simd;
use super::track::{MOST_STEPS, TURN, Track};
use crate::boggle::double_array::Node;
use crate::boggle::trie::Trie;
use crate::boggle::walk::STEP_BUDGET;
use crate::boggle::{Faces, Rules};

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
    /// Finishes each tray, in any order.
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>);
}

pub struct Tracks<S: Simd, const WORDS: usize> {
    simd: S,
    graph: Graph<WORDS>,
    /// Each with its tray's place. They are made as they are first needed, and the busy ones come first.
    tracks: Vec<(usize, Box<Track<S, WORDS>>)>,
    moves: Box<Moves<WORDS>>,
}

impl<S: Simd, const WORDS: usize> Tracks<S, WORDS> {
    pub fn new(simd: S) -> Self {
        Self { simd, graph: Graph::new(), tracks: Vec::new(), moves: Box::new(Moves::new()) }
    }
}

impl<S: Simd, const WORDS: usize> Sweep for Tracks<S, WORDS> {
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>) {
        let (simd, nodes, Self { graph, tracks, moves, .. }) = (self.simd, trie.nodes(), self);
        let least_link = (rules.min_length().clamp(1, Node::LONGEST) as u32) << Node::LENGTH_SHIFT;
        tracks.resize_with(trays.len().clamp(tracks.len(), ABREAST), || (0, Box::new(Track::new())));
        let (mut waiting, mut busy) = (trays.iter().enumerate(), 0);
        simd.enabled(
            #[inline(always)]
            || {
                while busy + waiting.len() > 0 {
                    while busy < ABREAST
                        && let Some((nth, tray)) = waiting.next()
                    {
                        if graph.load(tray, rules.wrap()).is_some() {
                            tracks[busy].0 = nth;
                            tracks[busy].1.start(simd, graph, nodes[Trie::ROOT]);
                            busy += 1;
                        } else {
                            finish(nth, None);
                        }
                    }
                    let mut ended = play_round(simd, nodes, least_link, &mut tracks[..busy], moves);
                    while let Some(at) = ended.checked_ilog2() {
                        (ended, busy) = (ended ^ 1 << at, busy - 1);
                        tracks.swap(at as usize, busy);
                        let (nth, track) = &tracks[busy];
                        finish(
                            *nth,
                            track.is_finished().then_some(Swept { hits: &track.hits, steps: track.steps }),
                        );
                    }
                }
            },
        );
    }
}

/// Gives a bit for each track that has ended.
#[inline(always)]
fn play_round<S: Simd, const WORDS: usize>(
    simd: S,
    nodes: &[Node],
    least_link: u32,
    tracks: &mut [(usize, Box<Track<S, WORDS>>)],
    moves: &mut Moves<WORDS>,
) -> u32 {
    let (mut count, mut ended) = (0, 0);
    for (_, track) in &mut *tracks {
        count = track.depart(simd, moves, count);
    }
    moves.fetch(count, nodes);
    for (at, (_, track)) in tracks.iter_mut().enumerate() {
        track.arrive(simd, moves, least_link);
        ended |= u32::from(track.is_finished() | track.is_overrun()) << at;
    }
    ended
}
