//! Random games under random rules, for property tests.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::{Deal, Game, Move, Rules, rack_text};
use crate::host::random::Random;
use crate::lexicon::{Lexicon, TileSet};

pub static ENGLISH: LazyLock<Lexicon> = LazyLock::new(Lexicon::english);

/// So few tiles that a small board sees the bag run out. Some are long, and some words have two splits.
pub static SMALL: LazyLock<Lexicon> = LazyLock::new(|| {
    let letters =
        [("A", 5, 1), ("C", 2, 3), ("CH", 2, 5), ("E", 5, 1), ("H", 2, 4), ("S", 3, 1), ("T", 4, 0)];
    Lexicon::from_words(&TileSet::new(letters).unwrap().with_blanks(2), ENGLISH.iter())
});

pub fn any_rules(longest_side: usize) -> impl Strategy<Value = Rules> {
    let mark = prop::sample::select(Vec::from_iter("......234DTQ".chars()));
    let layout = (3..=longest_side, 3..=longest_side).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(mark.clone(), columns).prop_map(String::from_iter);
        prop::collection::vec(row, rows).prop_map(|rows| rows.join("/"))
    });
    let others = "racksize [2-8] bingo [1-9]?0 players [2234] challenge (void|single|double|5pt|10pt) \
                  openracks (off|off|off|on)( exchangemin [1-7])?( maxzeros [2-9])?( goingout transfer)?";
    (layout, others).prop_map(|(layout, others)| format!("layout {layout} {others}").parse().unwrap())
}

/// Every position of one game, in which players also pass, exchange, bluff and challenge.
pub fn any_game() -> impl Strategy<Value = Vec<Game>> {
    (any_rules(8), any::<bool>(), any::<u64>()).prop_map(|(rules, is_small, seed)| {
        random_game(Game::new(if is_small { &SMALL } else { &ENGLISH }, rules, seed))
    })
}

pub fn random_game(start: Game) -> Vec<Game> {
    let mut random = Random::new(start.seed());
    let next = |game: &Game| {
        game.outcome().is_none().then(|| {
            let mut game = game.clone();
            game.play(&random_move(&game, &mut random)).unwrap();
            game
        })
    };
    std::iter::successors(Some(start), next).collect()
}

fn random_move(game: &Game, random: &mut Random) -> Move {
    let (set, rack) = (game.lexicon().tiles(), game.position().rack(game.turn().index()));
    let plays = game.placements();
    let play = plays.get(random.below(plays.len())).map(|play| play.written(set.alphabet()));
    let some_tiles = rack_text(&rack[random.below(rack.len())..], set);
    let wanted = match (random.below(12), play.clone()) {
        (0, _) => Move::Pass,
        (1, _) => Move::Exchange(some_tiles),
        (2..=4, _) if game.may_challenge() => Move::Challenge,
        (5 | 6, Some(Move::Place { square, direction, .. })) => Move::place(square, direction, some_tiles),
        _ => play.clone().unwrap_or(Move::Pass),
    };
    Some(wanted).filter(|wanted| game.check(wanted).is_ok()).or(play).unwrap_or(Move::Pass)
}

/// An English game whose bag starts with `bag`.
pub fn stacked(rules: &str, bag: &str) -> Game {
    Game::with_deal(&ENGLISH, rules.parse().unwrap(), Deal::Stacked(bag.into()), 0).unwrap()
}

pub fn set_up(rules: &str, cgp: &str) -> Game {
    let mut game = stacked(rules, "");
    game.set_position(&cgp.parse().unwrap()).unwrap();
    game
}

/// Plays moves with commas between them, and gives the points of the last.
pub fn play(game: &mut Game, moves: &str) -> u32 {
    moves
        .split(',')
        .map(|typed| game.play(&typed.parse().unwrap()).unwrap().points)
        .fold(0, |_, points| points)
}
