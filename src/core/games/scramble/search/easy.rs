//! Choosing a move at the levels that need no evaluation.

use crate::games::scramble::fast::{Generator, Index};
use crate::games::scramble::{Placement, View};
use crate::lexicon::Lexicon;
use crate::tile_play::search::{Person, Sight};

/// One of the legal moves `among`, or if that is empty of all. Without a person, it is `greedy`'s.
pub(super) fn choose(
    person: Option<Person>,
    lexicon: &Lexicon,
    view: &View,
    among: &[Option<Placement>],
    seed: u64,
) -> Option<Placement> {
    let (fair, index) = (view.opening_on_a1(), lexicon.index(Index::new));
    let generator = Generator::new(&index, lexicon.tiles(), fair.rules());
    let words = if among.is_empty() { generator.placements(&fair) } else { in_move_order(among) };
    let (first, may_pass) = (words.first().copied(), among.is_empty() || among.contains(&None));
    let Some(person) = person else { return first };

    let turn =
        view.rack().iter().fold(view.unseen().len() as u64, |turn, letter| turn << 5 | letter.index() as u64);
    let sight = |placement @ Placement { word, points, .. }| {
        let is_known = person.knows(&Vec::from_iter(word.letters()), lexicon);
        is_known.then_some((placement, Sight { points, length: word.len(), code: word.stream() }))
    };
    person.choose(words.into_iter().filter_map(sight), turn, seed).or(first.filter(|_| !may_pass))
}

pub(super) fn in_move_order(moves: &[Option<Placement>]) -> Vec<Placement> {
    let mut words: Vec<_> = moves.iter().flatten().copied().collect();
    words.sort_unstable_by_key(Placement::rank);
    words.dedup();
    words
}
