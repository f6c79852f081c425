//! The easy levels: players who know only common words, and do not see all of those.

use crate::games::scramble::{Placement, View, Word};
use crate::host::random::Random;
use crate::lexicon::{Lexicon, Obscurity};

#[derive(Clone, Copy, Debug)]
pub(super) struct Person {
    vocabulary: Obscurity,
    longest_word: usize,
    /// The chance in a hundred of still spotting a word, for each letter that it has past the second.
    sharpness: usize,
}

impl Person {
    pub const CLUB: Self = Self { vocabulary: Obscurity(50), longest_word: 8, sharpness: 90 };
    pub const CASUAL: Self = Self { vocabulary: Obscurity(35), longest_word: 6, sharpness: 72 };
    pub const BEGINNER: Self = Self { vocabulary: Obscurity(20), longest_word: 5, sharpness: 58 };

    /// The best word spotted among `legal`, which is in move order; failing that, the humblest one known.
    pub fn choose(self, legal: &[Placement], view: &View, lexicon: &Lexicon, seed: u64) -> Option<Placement> {
        // What is overlooked changes from turn to turn, but only with what the mover can see.
        let turn = view
            .rack()
            .iter()
            .fold(view.unseen().len() as u64, |turn, letter| turn << 5 | letter.index() as u64);
        let known: Vec<_> =
            legal.iter().copied().filter(|placement| self.knows(placement.word, lexicon)).collect();
        let spotted: Vec<_> =
            known.iter().copied().filter(|placement| self.spots(placement.word, seed ^ turn)).collect();
        match spotted.chunk_by(|a, b| a.points == b.points).next() {
            Some(equals) => Some(equals[Random::stream(seed, turn).below(equals.len())]),
            None => known.last().copied(),
        }
    }

    fn knows(self, word: Word, lexicon: &Lexicon) -> bool {
        let id = lexicon.find(&Vec::from_iter(word.letters()));
        word.len() <= self.longest_word && id.is_some_and(|id| lexicon.obscurity(id) <= self.vocabulary)
    }

    fn spots(self, word: Word, turn: u64) -> bool {
        let mut random = Random::stream(turn, word.stream());
        (2..word.len()).all(|_| random.below(100) < self.sharpness)
    }
}
