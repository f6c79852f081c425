//! Small random games, for property tests.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::{Game, Placement, Rules, Scoring, Size, Square};
use crate::host::random::Random;
use crate::lexicon::Lexicon;

pub static ENGLISH: LazyLock<Lexicon> = LazyLock::new(Lexicon::english);

pub fn any_rules(longest_side: u8, largest_rack: usize) -> impl Strategy<Value = Rules> {
    let (side, start) = (2..=longest_side, proptest::option::of(any::<(u8, u8)>()));
    (side.clone(), side, 2..=largest_rack, start, any::<[bool; 3]>()).prop_map(
        |(rows, columns, rack_size, start, [wrap, by_values, open_racks])| {
            let start = start.map(|(row, column)| Square { row: row % rows, column: column % columns });
            let scoring = if by_values { Scoring::Values } else { Scoring::Length };
            Rules { size: Size { rows, columns }, rack_size, start, wrap, scoring, open_racks }
                .checked()
                .unwrap()
        },
    )
}

pub fn new_game(rules: Rules, seed: u64) -> Game {
    Game::new(&ENGLISH, rules, seed)
}

pub fn play(game: &mut Game, legal: Option<Placement>) {
    let scored = game.scored(legal);
    assert_eq!(game.play(&scored.mv), Ok(scored));
}

/// Every position of one game of random moves, with a few needless passes.
pub fn random_game(rules: Rules, seed: u64) -> Vec<Game> {
    let mut random = Random::new(seed);
    let next = |game: &Game| {
        game.outcome().is_none().then(|| {
            let (mut game, words) = (game.clone(), game.placements());
            let word = words.get(random.below(words.len())).filter(|_| random.below(12) > 0);
            play(&mut game, word.copied());
            game
        })
    };
    std::iter::successors(Some(new_game(rules, seed)), next).collect()
}
