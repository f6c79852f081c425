//! Small random games, for property tests.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use super::fast::{Generator, Index};
use super::{Deal, Game, Move, Rules, RulesDraft, Scoring, Size, Square};
use crate::lexicon::Lexicon;
use crate::random::Random;

pub static ENGLISH: LazyLock<Arc<Lexicon>> = LazyLock::new(|| Arc::new(Lexicon::english()));
pub static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(&ENGLISH));

pub fn any_rules(longest_side: u8, largest_rack: usize) -> impl Strategy<Value = Rules> {
    let (side, start) = (2..=longest_side, proptest::option::of(any::<(u8, u8)>()));
    (side.clone(), side, 2..=largest_rack, start, any::<[bool; 3]>()).prop_map(
        |(rows, columns, rack_size, start, [wrap, by_values, open_racks])| {
            let start = start.map(|(row, column)| Square { row: row % rows, column: column % columns });
            let scoring = if by_values { Scoring::Values } else { Scoring::Length };
            RulesDraft { size: Size { rows, columns }, rack_size, start, wrap, scoring, open_racks }
                .check()
                .unwrap()
        },
    )
}

pub fn new_game(rules: Rules, seed: u64) -> Game {
    Game::new(Arc::clone(&ENGLISH), rules, Deal::Shuffle, seed).unwrap()
}

pub fn generator(rules: &Rules) -> Generator<'static> {
    Generator::new(&INDEX, ENGLISH.tiles(), rules)
}

pub fn play(game: &mut Game, legal: Move) {
    assert_eq!(game.play(&legal.notation(game.lexicon().alphabet())), Ok(legal));
}

/// Every position of one game of random moves, with a few needless passes.
pub fn random_course(rules: Rules, seed: u64) -> Vec<Game> {
    let mut random = Random::new(seed);
    let next = |game: &Game| {
        game.position().outcome().is_none().then(|| {
            let (mut game, words) = (game.clone(), generator(&rules).placements(&game.view()));
            let word = words.get(random.below(words.len())).filter(|_| random.below(12) > 0);
            play(&mut game, word.copied().map_or(Move::Pass, Move::Place));
            game
        })
    };
    std::iter::successors(Some(new_game(rules, seed)), next).collect()
}
