//! Counting each word once, however many paths spell it.

use super::index::Node;
use super::kernel::{Hit, Hits};
use super::{Index, Rules, Score, Scoring};

/// Remembers which words the current tray has shown.
pub struct Tally {
    /// For each slot of the index, the last tray that had its word. Nothing is cleared until the number wraps.
    seen_on: Vec<u16>,
    tray: u16,
}

impl Tally {
    pub fn new(index: &Index) -> Self {
        Self { seen_on: vec![0; index.nodes().len()], tray: 0 }
    }

    pub fn next_tray(&mut self) {
        if self.tray == u16::MAX {
            self.seen_on.fill(0);
            self.tray = 0;
        }
        self.tray += 1;
    }

    /// Whether this is the first sight of the word in `slot` on this tray.
    #[inline]
    pub fn is_new(&mut self, slot: usize) -> bool {
        std::mem::replace(&mut self.seen_on[slot], self.tray) != self.tray
    }

    /// Scores a new tray from a kernel's hits.
    pub fn score(&mut self, index: &Index, hits: &Hits, rules: Rules) -> Score {
        self.next_tray();
        let long_words_are_alike = rules.scoring == Scoring::Standard && rules.min_length <= Node::LONGEST;
        let longest = || hits.iter().map(Hit::length).fold(0, usize::max);
        if rules.common.is_none() && (long_words_are_alike || longest() < Node::LONGEST) {
            return self.score_by_length(hits, rules.scoring);
        }
        let slots = hits.iter().map(Hit::slot).filter(|&slot| self.is_new(slot));
        slots.filter_map(|slot| index.points(index.word_at(slot)?, rules)).collect()
    }

    /// Branch-free, and reads nothing but the hits and their stamps.
    fn score_by_length(&mut self, hits: &Hits, scoring: Scoring) -> Score {
        let worth = match scoring {
            Scoring::Standard => const { &worth_by_length(Scoring::Standard) },
            Scoring::SuperBig => const { &worth_by_length(Scoring::SuperBig) },
        };
        let (seen_on, tray) = (&mut self.seen_on[..], self.tray);
        let added = |hit: Hit| {
            let is_new = std::mem::replace(&mut seen_on[hit.slot()], tray) != tray;
            std::hint::select_unpredictable(is_new, worth[hit.length()], 0)
        };
        let total: u64 = hits.iter().map(added).sum();
        Score { words: (total >> 32) as u32, points: total as u32 }
    }
}

/// One word in the high half and its points in the low, so that one addition counts both.
const fn worth_by_length(scoring: Scoring) -> [u64; Node::LONGEST + 1] {
    let (mut worth, mut length) = ([0; Node::LONGEST + 1], 0);
    while length <= Node::LONGEST {
        worth[length] = 1 << 32 | scoring.points(length) as u64;
        length += 1;
    }
    worth
}
