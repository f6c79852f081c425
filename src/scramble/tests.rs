//! The fast generator and position against the plain rules, and what must hold in every game.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::fast::{FastPosition, perft};
use super::testing::{ENGLISH, any_rules, generator, new_game, play, random_course};
use super::{Direction, Game, Move, Notation, Placement, Player, Rules};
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
    firsts.into_iter().for_each(|mut first| permute(&mut first, position.rack(position.turn()), &mut words));

    let mut legal = Vec::new();
    for (square, direction) in
        game.rules().size.squares().flat_map(|square| Direction::BOTH.map(|way| (square, way)))
    {
        for word in &words {
            if let Ok(Move::Place(placement)) =
                game.check(&Notation::Word { square, direction, word: word.clone() })
            {
                legal.push(placement);
            }
        }
    }
    legal.sort_by_key(Placement::rank);
    legal
}

fn plain_perft(game: &mut Game, depth: u32) -> u64 {
    if depth == 0 || game.position().outcome().is_some() {
        return u64::from(depth == 0);
    }
    let words = generator(game.rules()).placements(&game.view());
    let moves: Vec<_> =
        words.iter().copied().map(Move::Place).chain(words.is_empty().then_some(Move::Pass)).collect();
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
    let rules = super::RulesDraft { rack_size: 8, ..*Rules::tournament() }.check().unwrap();
    let mut game =
        Game::new(ENGLISH.clone(), rules, super::Deal::Stacked("ATVVWWZQRIANGLES".into()), 0).unwrap();
    game.play(&Notation::Word { square: super::Square::A1, direction: Direction::Across, word: "at".into() })
        .unwrap();
    let words = generator(&rules).placements(&game.view());
    assert_eq!(words, by_permutations(&game));
    assert_eq!(words[0].points, 9);
}

proptest! {
    #![proptest_config(crate::random::seeded(40))]

    #[test]
    fn the_generator_agrees_with_trying_every_permutation(rules in any_rules(8, 6), seed: u64) {
        for game in random_course(rules, seed) {
            prop_assert_eq!(generator(&rules).placements(&game.view()), by_permutations(&game));
        }
    }

    #[test]
    fn longest_words_keep_the_fast_position_in_step_with_the_game(rules in any_rules(15, 8), seed: u64) {
        let (dealt, generator) = (new_game(rules, seed), generator(&rules));
        let (mut game, mut fast) = (dealt.clone(), FastPosition::actual(&dealt));
        while !fast.is_over() {
            let longest = generator.longest(&fast);
            let lengths = generator.placements(&game.view()).into_iter().map(|placement| placement.word.len());
            prop_assert_eq!(longest.map(|play| play.word.len()), lengths.max());
            fast.make(longest);
            play(&mut game, longest.map_or(Move::Pass, |play| Move::Place(play.placement())));

            let rebuilt = FastPosition::actual(&game);
            prop_assert_eq!(sorted(fast.grid().lanes()), sorted(rebuilt.grid().lanes()));
            prop_assert_eq!(sorted(fast.hand().tiles()), sorted(rebuilt.hand().tiles()));
            prop_assert_eq!((fast.lead(), fast.bag()), (rebuilt.lead(), rebuilt.bag()));
            prop_assert_eq!(fast.is_over(), game.position().outcome().is_some());
        }
    }

    #[test]
    fn perft_counts_what_the_game_allows(rules in any_rules(4, 3), seed: u64) {
        for mut game in random_course(rules, seed) {
            let fast = perft(&generator(&rules), &game, 3, &mut || false);
            prop_assert_eq!(fast, Some(plain_perft(&mut game, 3)));
        }
    }

    #[test]
    fn tiles_are_conserved_and_undo_restores(rules in any_rules(15, 8), seed: u64) {
        let course = random_course(rules, seed);
        let mut game = course.last().unwrap().clone();
        for earlier in course.iter().rev() {
            let position = game.position();
            prop_assert_eq!(position, earlier.position());
            let down: Vec<_> = position.board.tiles().map(|(_, letter)| letter).collect();
            let all = [&down, position.rack(Player::One), position.rack(Player::Two), position.bag.tiles()].concat();
            prop_assert_eq!(sorted(&all), ENGLISH.tiles().tiles().collect::<Vec<_>>());
            prop_assert_eq!(game.undo().is_some(), earlier.history().next().is_some());
        }
    }

    #[test]
    fn the_movers_setup_gives_another_game_the_same_view(rules in any_rules(15, 8), seed: u64) {
        for game in random_course(rules, seed) {
            let mut other = new_game(rules, !seed);
            other.set_position(&game.setup(Some(game.position().turn()))).unwrap();
            prop_assert_eq!(other.view(), game.view());
        }
    }

    #[test]
    fn each_seat_draws_the_same_tiles_whatever_is_played(seed: u64) {
        let dealt = new_game(Rules::tournament(), seed);
        let bag = dealt.position().bag.tiles();
        let mut drawn = [0, 0];
        for pair in random_course(Rules::tournament(), seed).windows(2) {
            let (before, after) = (pair[0].position(), pair[1].position());
            drawn[before.turn().index()] += before.bag_count() - after.bag_count();
            prop_assert_eq!(after.bag.tiles(), &bag[drawn[0]..bag.len() - drawn[1]]);
        }
    }
}
