//! Counting each word once, however many paths spell it.

use tilewright_tables::double_array::Node;

use super::index::Index;
use super::kernel::{Hit, Hits};
use super::{Rules, Score, Scoring};
use crate::lexicon::MAX_WORD_LENGTH;

/// One word above its points, so that one addition counts both. A kernel's million hits cannot fill the low part.
const ONE_WORD: u64 = 1 << 42;

/// A scoring, as far as a [`Hit`] can tell.
struct Worth {
    scoring: Scoring,
    by_length: [u64; Node::LONGEST + 1],
    long_words_are_alike: bool,
}

impl Worth {
    fn new(scoring: &Scoring) -> Self {
        let points = |length| scoring.points_for_length(length).unwrap_or(0);
        Self {
            scoring: scoring.clone(),
            by_length: std::array::from_fn(|length| ONE_WORD | u64::from(points(length))),
            long_words_are_alike: (Node::LONGEST..=MAX_WORD_LENGTH)
                .all(|it| points(it) == points(Node::LONGEST)),
        }
    }
}

/// Remembers which words the current tray has shown.
pub(super) struct Tally {
    /// For each slot of the trie, the last tray that had its word. Nothing is cleared until the number wraps.
    seen_on: Vec<u16>,
    tray: u16,
    /// Of the last scoring used, which seldom changes.
    worth: Worth,
}

impl Tally {
    pub fn new(index: &Index) -> Self {
        Self { seen_on: vec![0; index.trie().nodes().len()], tray: 0, worth: Worth::new(&Scoring::Standard) }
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

    /// Scores a new tray from a kernel's hits, under rules that have no bonus.
    pub fn score(&mut self, index: &Index, hits: &Hits, rules: &Rules) -> Score {
        self.next_tray();
        if self.worth.scoring != *rules.scoring() {
            self.worth = Worth::new(rules.scoring());
        }
        let long_words_are_alike = self.worth.long_words_are_alike && rules.min_length() <= Node::LONGEST;
        let longest = || hits.iter().map(Hit::length).fold(0, usize::max);
        if rules.common().is_some() || !(long_words_are_alike || longest() < Node::LONGEST) {
            let slots = hits.iter().map(Hit::slot).filter(|&slot| self.is_new(slot));
            return Score::of_points(
                slots.filter_map(|slot| index.points(index.trie().word_at(slot)?, rules)),
            );
        }
        let Self { seen_on, tray, worth } = self;
        if worth.scoring == Scoring::Values {
            let values = index.values();
            add_up(seen_on, *tray, hits, |hit| ONE_WORD | u64::from(values[hit.slot()]))
        } else {
            add_up(seen_on, *tray, hits, |hit| worth.by_length[hit.length()])
        }
    }
}

/// Branch-free.
#[inline(always)]
fn add_up(seen_on: &mut [u16], tray: u16, hits: &Hits, worth: impl Fn(Hit) -> u64) -> Score {
    let mut total = 0_u64;
    for hit in hits.iter() {
        let is_new = std::mem::replace(&mut seen_on[hit.slot()], tray) != tray;
        total += std::hint::select_unpredictable(is_new, worth(hit), 0);
    }
    Score { words: (total / ONE_WORD) as u32, points: u32::try_from(total % ONE_WORD).unwrap_or(u32::MAX) }
}
