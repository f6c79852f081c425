//! What `compliance` checks of Scramble.

use tilewright_core::games::scramble::{Game, Move, Player, ScoredMove};

use crate::referee::client::Failure;
use crate::referee::compliance::turn_steps::{self, FEW_NODES};
use crate::referee::compliance::{EngineUnderTest, Step, Steps, require};

pub fn steps() -> Steps {
    let matches =
        [Step { name: "go with no legal word", requirement: "answer bestmove pass", check: pass_when_stuck }];
    let protocol = [
        Step { name: "other rules", requirement: "play legally under every rule key", check: play_variants },
        turn_steps::stop::<Game>(),
        Step {
            name: "play, undo and state",
            requirement: "deal by the seed as the protocol spells out, and keep the game as its rules say",
            check: keep_a_game,
        },
        Step {
            name: "other commands",
            requirement: "know every command of the protocol",
            check: know_the_rest,
        },
        turn_steps::end_of_input::<Game>(),
    ];
    turn_steps::steps::<Game>(&matches, &protocol)
}

/// The only tile on the board is in the last corner, where no word can start.
fn pass_when_stuck(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let mut game: Game = tested.start("", 0)?;
    let mut setup = game.setup(Some(Player::One));
    let spare = game
        .unseen(Player::One)
        .first()
        .map(|tile| if tile.chars().count() > 1 { format!("[{tile}]") } else { tile.to_string() });
    if let Some(last_row) = setup.rows.last_mut() {
        last_row.pop();
        last_row.extend(spare);
    }
    let is_set = game.set_position(&setup).is_ok();
    require(is_set, || "the tile set is too small for this step".into())?;
    tested.take_turn(&mut game)
}

fn play_variants(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    ["size 5x7 racksize 4 start B2", "size 4x4 wrap on start any scoring values openracks on"]
        .iter()
        .try_for_each(|keys| tested.play::<Game>(keys, 7, FEW_NODES, usize::MAX))
}

fn keep_a_game(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    const SEED: u64 = 8;
    let (mut game, state) = (tested.start("", SEED)?, |game: &Game| format!("position {}", game.setup(None)));
    let dealt = state(&game);
    tested.take_turn(&mut game)?;
    let ScoredMove { mv, points, .. } = game.history().next_back().unwrap_or(ScoredMove::PASS);

    tested.ask(&format!("newgame scramble start A1 seed {SEED}"), "ok seed")?;
    tested.ask_for_data("state", "ok", &[&dealt])?;
    match mv {
        Move::Pass => tested.ask("pass", "ok")?,
        _ => tested.ask(&format!("play {mv}"), &format!("ok points {points}"))?,
    };
    tested.ask_for_data("state", "ok", &[&state(&game)])?;
    tested.ask("undo", "ok")?;
    tested.ask_for_data("state", "ok", &[&dealt])?;
    tested.exchange(&[
        ("undo", "error nothing-to-undo"),
        ("position board ../.. racks -/-", "error bad-position"),
    ])
}

fn know_the_rest(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.start::<Game>("", 0)?;
    tested.exchange(&[
        ("moves 1", "ok count"),
        ("perft 1", "ok nodes"),
        ("try pass", "ok"),
        ("tiles", "ok"),
        ("show", "ok"),
        ("record", "ok"),
        ("help", "ok"),
        ("genmove nodes 1", "bestmove"),
        (&format!("check {}", tested.some_letters()), "ok valid"),
    ])
}
