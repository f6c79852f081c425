//! Choosing a move at the levels that need no evaluation.

use super::Level;
use super::people::Person;
use crate::games::scramble::fast::{Generator, Index};
use crate::games::scramble::{Placement, View};
use crate::lexicon::Lexicon;

/// `greedy`, or one of the levels below it.
pub struct EasyPlayer {
    person: Option<Person>,
}

impl EasyPlayer {
    pub fn at(level: Level) -> Option<Self> {
        let person = match level {
            Level::Best | Level::Static => return None,
            Level::Greedy => None,
            Level::Club => Some(Person::CLUB),
            Level::Casual => Some(Person::CASUAL),
            Level::Beginner => Some(Person::BEGINNER),
        };
        Some(Self { person })
    }

    /// One of the legal moves `among`, or if that is empty of all.
    pub fn choose(
        self,
        lexicon: &Lexicon,
        view: &View,
        among: &[Option<Placement>],
        seed: u64,
    ) -> Option<Placement> {
        let (fair, index) = (view.opening_on_a1(), lexicon.index(Index::new));
        let generator = Generator::new(&index, lexicon.tiles(), fair.rules());
        let words = if among.is_empty() { generator.placements(&fair) } else { in_move_order(among) };
        let (first, may_pass) = (words.first().copied(), among.is_empty() || among.contains(&None));
        self.person
            .map_or(first, |person| person.choose(&words, &fair, lexicon, seed))
            .or(first.filter(|_| !may_pass))
    }
}

pub(super) fn in_move_order(moves: &[Option<Placement>]) -> Vec<Placement> {
    let mut words: Vec<_> = moves.iter().flatten().copied().collect();
    words.sort_unstable_by_key(Placement::rank);
    words.dedup();
    words
}
