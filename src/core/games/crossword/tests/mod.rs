mod cgp;
mod endings;
mod languages;
mod plays;
mod properties;

use super::testing::*;
use super::*;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

/// A game played out by `greedy`, at the first position with an empty bag from which the mover can go out.
fn about_to_go_out(rules: &str) -> (Game, Move) {
    let going_out = |game: &Game| {
        let is_whole_rack = |play: &Placement| play.tiles().len() == game.rack(game.turn()).len();
        game.placements().into_iter().find(is_whole_rack).filter(|_| game.bag_count() == 0)
    };
    for seed in 0.. {
        let mut game = Game::new(&ENGLISH, rules.parse().unwrap(), seed);
        while let Some(highest) = game.legal_moves().first() {
            if let Some(play) = going_out(&game) {
                return (game, play.written(ENGLISH.alphabet()));
            }
            game.play(&highest.mv).unwrap();
        }
    }
    unreachable!()
}

fn check(game: &Game, typed: &str) -> Result<String, IllegalMove> {
    game.check(&typed.parse().unwrap()).map(|scored| scored.to_string())
}
