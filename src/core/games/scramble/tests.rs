//! The fast generator and position against the plain rules, and what must hold in every game.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::fast::FastPosition;
use super::testing::{ENGLISH, any_rules, new_game, play, random_game};
use super::{Direction, Game, Move, Placement, Player, Rules};
use crate::lexicon::Letter;

/// Every ordering of every part of `tiles`, after `prefix`, that the word list has.
fn permute(prefix: &mut Vec<Letter>, tiles: &[Letter], words: &mut BTreeSet<String>) {
    if ENGLISH.find(prefix).is_some() {
        words.insert(ENGLISH.alphabet().text(prefix));
    }
    for (at, &tile) in tiles.iter().enumerate() {
        prefix.push(tile);
        permute(prefix, &[&tiles[..at], &tiles[at + 1..]].concat(), words);
        prefix.pop();
    }
}

/// The assignment's method: look up all permutations after each letter, and let the judge try them everywhere.
fn by_permutations(game: &Game) -> Vec<Placement> {
    let position = game.position();
    let firsts: BTreeSet<_> =
        position.board.tiles().map(|(_, letter)| vec![letter]).chain([vec![]]).collect();
    let mut words = BTreeSet::new();
    firsts.into_iter().for_each(|mut first| permute(&mut first, position.rack(position.turn), &mut words));

    let mut legal = Vec::new();
    for (square, direction) in
        game.rules().size.squares().flat_map(|square| Direction::BOTH.map(|way| (square, way)))
    {
        for word in &words {
            if let Ok(Some(placement)) = game.judge(&Move::place(square, direction, word)) {
                legal.push(placement);
            }
        }
    }
    legal.sort_by_key(Placement::rank);
    legal
}

fn plain_perft(game: &mut Game, depth: u32) -> u64 {
    if depth == 0 || game.outcome().is_some() {
        return u64::from(depth == 0);
    }
    let words = game.placements();
    let moves: Vec<_> = words.iter().copied().map(Some).chain(words.is_empty().then_some(None)).collect();
    let below = |legal| {
        play(game, legal);
        let count = plain_perft(game, depth - 1);
        game.undo();
        count
    };
    moves.into_iter().map(below).sum()
}

fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort();
    items
}

#[test]
fn a_rack_of_eight_finds_its_nine_letter_words() {
    let rules = Rules::tournament().with_rack_size(8).unwrap();
    let mut game =
        Game::with_deal(&ENGLISH, rules, super::Deal::Stacked("ATVVWWZQRIANGLES".into()), 0).unwrap();
    game.play(&"A1 a at".parse().unwrap()).unwrap();
    let words = game.placements();
    assert_eq!(words, by_permutations(&game));
    assert_eq!(words[0].points, 9);
}

proptest! {
    #![proptest_config(crate::host::random::seeded(40))]

    #[test]
    fn the_generator_agrees_with_trying_every_permutation(rules in any_rules(8, 6), seed: u64) {
        for game in random_game(rules, seed) {
            prop_assert_eq!(game.placements(), by_permutations(&game));
        }
    }

    #[test]
    fn longest_words_keep_the_fast_position_in_step_with_the_game(rules in any_rules(15, 8), seed: u64) {
        let dealt = new_game(rules, seed);
        let generator = dealt.generator(&rules);
        let (mut game, mut fast) = (dealt.clone(), FastPosition::actual(dealt.position(), &rules));
        while !fast.is_over() {
            let longest = generator.longest(&fast);
            let lengths = generator.placements(&game.view()).into_iter().map(|placement| placement.word.len());
            prop_assert_eq!(longest.map(|play| play.word.len()), lengths.max());
            fast.make(longest);
            play(&mut game, longest.map(|play| play.placement()));

            let rebuilt = FastPosition::actual(game.position(), &rules);
            prop_assert_eq!(sorted(fast.grid().lanes()), sorted(rebuilt.grid().lanes()));
            prop_assert_eq!(sorted(fast.hand().tiles()), sorted(rebuilt.hand().tiles()));
            prop_assert_eq!((fast.lead(), fast.bag()), (rebuilt.lead(), rebuilt.bag()));
            prop_assert_eq!(fast.is_over(), game.outcome().is_some());
        }
    }

    #[test]
    fn perft_counts_what_the_game_allows(rules in any_rules(4, 3), seed: u64) {
        for mut game in random_game(rules, seed) {
            let count = plain_perft(&mut game, 3);
            prop_assert_eq!(game.perft(3), count);
            prop_assert_eq!(game.divide(3).map(|(_, share)| share).sum::<u64>(), count);
            prop_assert_eq!(game.divide(1).count() as u64, game.perft(1));
        }
    }

    #[test]
    fn tiles_are_conserved_and_undo_restores(rules in any_rules(15, 8), seed: u64) {
        let positions = random_game(rules, seed);
        let mut game = positions.last().unwrap().clone();
        for earlier in positions.iter().rev() {
            let position = game.position();
            prop_assert_eq!(position, earlier.position());
            let down: Vec<_> = position.board.tiles().map(|(_, letter)| letter).collect();
            let all = [&down, position.rack(Player::One), position.rack(Player::Two), position.bag.tiles()].concat();
            prop_assert_eq!(sorted(&all), ENGLISH.tiles().tiles().collect::<Vec<_>>());
            prop_assert_eq!(game.undo().is_some(), earlier.history().next().is_some());
        }
    }

    #[test]
    fn going_to_a_move_gives_its_position_and_keeps_the_rest(rules in any_rules(15, 8), seed: u64) {
        let positions = random_game(rules, seed);
        let mut game = positions.last().unwrap().clone();
        let history = Vec::from_iter(game.history());
        prop_assert!(!game.go_to(history.len() + 1));
        for (ply, next) in history.iter().enumerate().rev() {
            prop_assert!(game.go_to(ply));
            prop_assert_eq!(game.position(), positions[ply].position());
            game.play(&next.mv).unwrap();
            prop_assert_eq!(game.position(), positions[ply + 1].position());
            prop_assert_eq!(&Vec::from_iter(game.history()), &history);
        }
        game.undo();
        prop_assert_eq!(game.history().len(), 0);
    }

    #[test]
    fn the_movers_setup_gives_another_game_the_same_view(rules in any_rules(15, 8), seed: u64) {
        for game in random_game(rules, seed) {
            let mut other = new_game(rules, !seed);
            other.set_position(&game.setup(Some(game.turn()))).unwrap();
            prop_assert_eq!(other.view(), game.view());
        }
    }

    #[test]
    fn each_seat_draws_the_same_tiles_whatever_is_played(seed: u64) {
        let dealt = new_game(Rules::tournament(), seed);
        let bag = dealt.position().bag.tiles();
        let mut drawn = [0, 0];
        for pair in random_game(Rules::tournament(), seed).windows(2) {
            let (before, after) = (pair[0].position(), pair[1].position());
            drawn[before.turn.index()] += before.bag_count() - after.bag_count();
            prop_assert_eq!(after.bag.tiles(), &bag[drawn[0]..bag.len() - drawn[1]]);
        }
    }
}
