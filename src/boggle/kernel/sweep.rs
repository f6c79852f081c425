//! Running a kernel's rounds until a tray's frontier is empty.

use super::frontier::{CAPACITY, Column, Frontier, Hits};
use super::graph::{Graph, Spots};
use super::portable::Portable;
use super::{Hit, Kernel};
use crate::boggle::index::Node;
use crate::boggle::{Index, Tray};
use crate::lexicon::LetterSet;

/// Trays that take turns. A round of a poor tray is one short chain of cache misses, which others' rounds overlap.
const ABREAST: usize = 4;
/// A frontier this wide overlaps its own misses, so its tray keeps its turn, and its paths stay in the cache.
const WIDE: usize = 128;
/// Past this a kernel gives up. The plain solver's budget is larger, so it alone decides which trays are refused.
const MOST_STEPS: usize = 1 << 21;

/// What a kernel provides.
pub trait Stepper: Copy {
    type Spots: Spots;
    /// A graph, in the form that `round` reads fastest.
    type Tables;

    fn blank_tables(self) -> Self::Tables;

    fn tabulate(self, graph: &Graph<Self::Spots>, tables: &mut Self::Tables);

    /// Moves each path of `round.from` through its lowest exit. The path goes to `round.to` if it has other
    /// exits, and so does the longer path if that has any.
    fn advance(self, tables: &Self::Tables, round: Round<'_, Self::Spots>);
}

/// One round's input and output. Only this module makes one, and every base in it comes from `nodes`.
pub struct Round<'a, S> {
    pub nodes: &'a [Node],
    /// Links from this one up are words long enough to count.
    pub least_link: u32,
    pub from: &'a Frontier<S>,
    pub to: &'a mut Frontier<S>,
    pub hits: &'a mut Hits,
}

/// A tray's words, and the steps that finding them took.
pub struct Swept<'a> {
    hits: &'a [u32],
    pub steps: usize,
}

impl Swept<'_> {
    pub fn hits(&self) -> impl Iterator<Item = Hit> {
        self.hits.iter().copied().map(Hit)
    }
}

/// One tray's scratch space.
struct Track<K: Stepper> {
    graph: Graph<K::Spots>,
    tables: K::Tables,
    frontier: Frontier<K::Spots>,
    spare: Frontier<K::Spots>,
    hits: Hits,
    /// `None` once the tray has proved too much for this kernel.
    steps: Option<usize>,
}

impl<K: Stepper> Track<K> {
    fn new(stepper: K) -> Self {
        Self {
            graph: Graph::new(),
            tables: stepper.blank_tables(),
            frontier: Frontier::new(),
            spare: Frontier::new(),
            hits: Hits { column: Column::new(), len: 0 },
            steps: None,
        }
    }

    fn load(&mut self, stepper: K, index: &Index, tray: &Tray) {
        let (root, mut len) = (index.nodes()[Index::ROOT], 0);
        let loaded = self.graph.load(tray, |spot, letter| {
            self.frontier.set(len, root.base() as u32, K::Spots::default(), K::Spots::only(spot));
            len += usize::from(LetterSet::from_bits(root.letters).contains(letter));
        });
        (self.frontier.len, self.hits.len, self.steps) = (loaded.map_or(0, |()| len), 0, loaded.map(|()| 0));
        if loaded.is_some() {
            stepper.tabulate(&self.graph, &mut self.tables);
        }
    }

    /// Plays rounds until the frontier is narrow, and says whether any path is left.
    fn take_turn(&mut self, stepper: K, nodes: &[Node], least_link: u32) -> bool {
        while self.frontier.len > 0 {
            let paths = self.frontier.len;
            let has_room = (2 * paths).max(self.hits.len + paths) < CAPACITY;
            self.steps =
                self.steps.map(|steps| steps + paths).filter(|&steps| has_room && steps <= MOST_STEPS);
            if self.steps.is_none() {
                self.frontier.len = 0;
                break;
            }
            let round =
                Round { nodes, least_link, from: &self.frontier, to: &mut self.spare, hits: &mut self.hits };
            stepper.advance(&self.tables, round);
            std::mem::swap(&mut self.frontier, &mut self.spare);
            if paths < WIDE {
                return true;
            }
        }
        false
    }

    fn swept(&self) -> Option<Swept<'_>> {
        self.steps.map(|steps| Swept { hits: self.hits.column.first(self.hits.len), steps })
    }
}

/// One kernel's tracks, made as they are first needed.
struct Tracks<K: Stepper> {
    stepper: K,
    tracks: Vec<Track<K>>,
}

/// [`Tracks`] of any kernel.
trait Sweep: Send {
    /// Sweeps at most [`ABREAST`] trays.
    fn sweep(&mut self, index: &Index, trays: &[Tray], least_link: u32);

    /// What the last sweep found on its `nth` tray, unless it gave that one up.
    fn swept(&self, nth: usize) -> Option<Swept<'_>>;
}

impl<K: Stepper<Spots: Send, Tables: Send> + Send> Sweep for Tracks<K> {
    fn sweep(&mut self, index: &Index, trays: &[Tray], least_link: u32) {
        let stepper = self.stepper;
        self.tracks.resize_with(self.tracks.len().max(trays.len()), || Track::new(stepper));
        let tracks = &mut self.tracks[..trays.len()];
        tracks.iter_mut().zip(trays).for_each(|(track, tray)| track.load(stepper, index, tray));
        let mut any_left = true;
        while std::mem::take(&mut any_left) {
            tracks
                .iter_mut()
                .for_each(|track| any_left |= track.take_turn(stepper, index.nodes(), least_link));
        }
    }

    fn swept(&self, nth: usize) -> Option<Swept<'_>> {
        self.tracks[nth].swept()
    }
}

/// A kernel with its scratch space.
pub struct Sweeper {
    /// For trays of up to 32 spots, if the kernel is a vector one.
    narrow: Box<dyn Sweep>,
    wide: Box<dyn Sweep>,
}

impl Sweeper {
    pub fn new(kernel: Kernel) -> Self {
        fn tracks<K: Stepper<Spots: Send, Tables: Send> + Send + 'static>(stepper: K) -> Box<dyn Sweep> {
            Box::new(Tracks { stepper, tracks: Vec::new() })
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

    /// Hands each tray in turn to `finish`, with its words of `min_length` letters or more (and perhaps shorter
    /// ones), or with `None` if it is too much for the kernels.
    pub fn sweep(
        &mut self,
        index: &Index,
        trays: &[Tray],
        min_length: usize,
        mut finish: impl FnMut(&Tray, Option<Swept<'_>>),
    ) {
        let least_link = (min_length.clamp(1, Node::LONGEST) as u32) << Node::LENGTH_SHIFT;
        for group in trays.chunks(ABREAST) {
            self.narrow.sweep(index, group, least_link);
            for (nth, tray) in group.iter().enumerate() {
                let swept = self.narrow.swept(nth).or_else(|| {
                    self.wide.sweep(index, std::slice::from_ref(tray), least_link);
                    self.wide.swept(0)
                });
                finish(tray, swept);
            }
        }
    }
}
