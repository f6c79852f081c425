//! Playing a kernel's rounds until every tray's frontier is empty.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Kernel;
use super::frontier::{Frontier, Hits, MOST_MOVES, MOST_PATHS, Moves};
use super::graph::{Graph, MAX_SPOTS, Spots};
use super::portable::Portable;
use super::stepper::Stepper;
use crate::boggle::trie::{Trie, escaped_faces};
use crate::boggle::walk::STEP_BUDGET;
use crate::boggle::{Faces, Rules};

/// Trays that share each round. A poor tray has too few paths at a time to hide its own cache misses.
const ABREAST: usize = 8;
/// The most paths that a tray moves in a round. Taking the newest keeps its frontier small, and in the cache.
const TURN: usize = 128;
/// Past this a kernel gives the tray up to the plain solver.
const MOST_STEPS: usize = 1_000_000;

const _: () = assert!(ABREAST * TURN < MOST_MOVES);
// After a step the plain solver looks at each spot once at most. So it could finish any tray that a kernel
// does, and it alone decides which trays are refused.
const _: () = assert!((((MOST_STEPS + TURN + 1) * MAX_SPOTS) as u64) < STEP_BUDGET);

/// A tray's words, and the steps that finding them took.
pub struct Swept<'a> {
    pub hits: &'a Hits,
    pub steps: usize,
}

/// One tray's scratch space.
struct Track<K: Stepper> {
    graph: Graph<K::Spots>,
    tables: K::Tables,
    frontier: Frontier<K::Spots>,
    hits: Hits,
    /// Its part of this round's moves.
    turn: Range<usize>,
    steps: usize,
    is_given_up: bool,
}

impl<K: Stepper> Track<K> {
    fn new(stepper: K) -> Self {
        Self {
            graph: Graph::new(),
            tables: stepper.blank_tables(),
            frontier: Frontier::new(),
            hits: Hits::new(),
            turn: 0..0,
            steps: 0,
            is_given_up: false,
        }
    }

    /// Starts a path beside each cell, with that cell as its one exit.
    #[inline(always)]
    fn start(&mut self, stepper: K, trie: &Trie, min_length: usize) {
        stepper.tabulate(&self.graph, &mut self.tables);
        let base = trie.nodes()[Trie::ROOT].base() as u32;
        let (mut heads, mut len) = (if self.is_given_up { 0 } else { self.graph.heads() }, 0);
        while heads != 0 {
            let exit = K::Spots::only(heads.trailing_zeros() as usize);
            self.frontier.set(len, base, K::Spots::default(), exit);
            (heads, len) = (heads & (heads - 1), len + 1);
        }
        (self.frontier.len, self.steps) = (len, 0);
        self.hits.reset(min_length);
    }

    /// Claims moves from `first` on for the coming round, and returns where they end.
    #[inline(always)]
    fn claim_turn(&mut self, first: usize) -> usize {
        if self.frontier.len + TURN >= MOST_PATHS || self.steps > MOST_STEPS {
            (self.is_given_up, self.frontier.len) = (true, 0);
        }
        let count = self.frontier.len.min(TURN);
        self.steps += count;
        self.hits.make_room(TURN);
        self.turn = first..first + count;
        self.turn.end
    }
}

/// One kernel's tracks, made as they are first needed.
struct Tracks<K: Stepper> {
    stepper: K,
    tracks: Vec<Track<K>>,
    moves: Moves<K::Spots>,
}

/// [`Tracks`] of any kernel.
trait Sweep: Send {
    /// Sweeps at most [`ABREAST`] trays.
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules);

    /// What the last sweep found on its `nth` tray, unless it gave that one up.
    fn swept(&self, nth: usize) -> Option<Swept<'_>>;
}

impl<K: Stepper> Sweep for Tracks<K> {
    fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules) {
        let (stepper, moves) = (self.stepper, &mut self.moves);
        self.tracks.resize_with(self.tracks.len().max(trays.len()), || Track::new(stepper));
        let tracks = &mut self.tracks[..trays.len()];
        stepper.enabled(
            #[inline(always)]
            || {
                for (track, tray) in tracks.iter_mut().zip(trays) {
                    track.is_given_up = track.graph.load(tray, rules.wrap()).is_none();
                }
                // Apart, because a vector load stalls on scalar stores that have only just been made.
                for track in &mut *tracks {
                    track.start(stepper, trie, rules.min_length());
                }
                while play_round(stepper, trie, tracks, moves) {}
            },
        );
    }

    fn swept(&self, nth: usize) -> Option<Swept<'_>> {
        let track = &self.tracks[nth];
        (!track.is_given_up).then_some(Swept { hits: &track.hits, steps: track.steps })
    }
}

/// Says whether any path moved.
#[inline(always)]
fn play_round<K: Stepper>(
    stepper: K,
    trie: &Trie,
    tracks: &mut [Track<K>],
    moves: &mut Moves<K::Spots>,
) -> bool {
    let mut count = 0;
    for track in &mut *tracks {
        count = track.claim_turn(count);
        stepper.depart(&track.tables, &mut track.frontier, moves, track.turn.clone());
    }
    moves.fetch(count, trie.nodes());
    for track in tracks {
        stepper.arrive(&track.tables, moves, track.turn.clone(), &mut track.frontier, &mut track.hits);
    }
    count > 0
}

/// A kernel with its scratch space.
pub struct Sweeper {
    /// Gets the first try at every tray. A vector kernel takes up to 32 spots.
    narrow: Box<dyn Sweep>,
    /// The portable kernel, which takes up to 64.
    wide: Box<dyn Sweep>,
}

impl Sweeper {
    pub fn new(kernel: Kernel) -> Self {
        fn tracks<K: Stepper>(stepper: K) -> Box<dyn Sweep> {
            Box::new(Tracks { stepper, tracks: Vec::new(), moves: Moves::new() })
        }
        let narrow = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(stepper) => tracks(stepper),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(stepper) => tracks(stepper),
            Kernel::Portable => tracks(Portable),
        };
        Self { narrow, wide: tracks(Portable) }
    }

    /// Hands each tray in turn to `finish`, with its words that are long enough (as far as a hit can tell), or
    /// with `None` if the tray or the rules are too much for the kernels.
    pub fn sweep<'a>(
        &mut self,
        trie: &Trie,
        trays: impl IntoIterator<Item = &'a Faces>,
        rules: &Rules,
        mut finish: impl FnMut(&Faces, Option<Swept<'_>>),
    ) {
        let mut trays = trays.into_iter().peekable();
        if rules.bonus().is_some() {
            return trays.for_each(|tray| finish(tray, None));
        }
        while trays.peek().is_some() {
            let group: ArrayVec<_, ABREAST> = trays.by_ref().take(ABREAST).collect();
            if trie.has_escapes() {
                // Larger trays would be given up anyway, and their codes might not fit a tray.
                let is_coded = |tray: &Faces| tray.size().cells() <= MAX_SPOTS && tray.wilds.is_empty();
                let code = |&tray: &&Faces| if is_coded(tray) { escaped_faces(tray) } else { tray.clone() };
                let coded = Vec::from_iter(group.iter().map(code));
                self.sweep_group(trie, &Vec::from_iter(&coded), rules, |nth, swept| {
                    finish(group[nth], swept)
                });
            } else {
                self.sweep_group(trie, &group, rules, |nth, swept| finish(group[nth], swept));
            }
        }
    }

    fn sweep_group(
        &mut self,
        trie: &Trie,
        group: &[&Faces],
        rules: &Rules,
        mut finish: impl FnMut(usize, Option<Swept<'_>>),
    ) {
        self.narrow.sweep(trie, group, rules);
        for (nth, &tray) in group.iter().enumerate() {
            let swept = self.narrow.swept(nth).or_else(|| {
                self.wide.sweep(trie, &[tray], rules);
                self.wide.swept(0)
            });
            finish(nth, swept);
        }
    }
}
