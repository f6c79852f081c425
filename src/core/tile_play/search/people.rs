//! The easy levels: players who know only common words, and do not see all of those.

use crate::host::random::Random;
use crate::lexicon::{Letter, Lexicon, Obscurity};
use crate::search::Level;

#[derive(Clone, Copy, Debug)]
pub struct Person {
    vocabulary: Obscurity,
    /// The most letters of a word that is still looked for.
    longest_word: usize,
    /// The chance in a hundred of still spotting a word, for each letter that it has past the second.
    sharpness: usize,
}

/// A move as a person looks for it.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub points: u32,
    /// How many letters have to be put together.
    pub length: usize,
    /// Moves with the same code are spotted or overlooked together.
    pub code: u64,
}

impl Person {
    /// `None` at the levels that know every word.
    pub fn at(level: Level) -> Option<Self> {
        let (vocabulary, longest_word, sharpness) = match level {
            Level::Best | Level::Static | Level::Greedy => return None,
            Level::Club => (50, 8, 90),
            Level::Casual => (35, 6, 72),
            Level::Beginner => (20, 5, 58),
        };
        Some(Self { vocabulary: Obscurity(vocabulary), longest_word, sharpness })
    }

    pub fn knows(self, word: &[Letter], lexicon: &Lexicon) -> bool {
        lexicon.find(word).is_some_and(|id| lexicon.obscurity(id) <= self.vocabulary)
    }

    /// The best move spotted among those whose words are `known`, which are in move order; failing that, the
    /// lowest-scoring one. What is overlooked changes with `turn`, which must come from what the mover can see.
    pub fn choose<M: Copy>(self, known: impl Iterator<Item = (M, Sight)>, turn: u64, seed: u64) -> Option<M> {
        let known = Vec::from_iter(known.filter(|(_, sight)| sight.length <= self.longest_word));
        let spotted = Vec::from_iter(known.iter().filter(|(_, sight)| self.spots(*sight, seed ^ turn)));
        match spotted.chunk_by(|(_, a), (_, b)| a.points == b.points).next() {
            Some(equals) => Some(equals[Random::stream(seed, turn).below(equals.len())].0),
            None => known.last().map(|&(mv, _)| mv),
        }
    }

    fn spots(self, Sight { length, code, .. }: Sight, turn: u64) -> bool {
        let mut random = Random::stream(turn, code);
        (2..length).all(|_| random.below(100) < self.sharpness)
    }
}
