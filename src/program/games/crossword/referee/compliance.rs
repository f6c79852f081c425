//! What `compliance` checks of crossword.

use tilewright_core::games::crossword::{Direction, Game, Move};

use crate::referee::client::Failure;
use crate::referee::compliance::turn_steps::{self, FEW_NODES};
use crate::referee::compliance::{EngineUnderTest, Step, Steps, fault};
use crate::referee::turns::TurnGame;

pub fn steps() -> Steps {
    let matches = [
        Step {
            name: "other boards",
            requirement: "play legally on any layout, with any racksize",
            check: |tested| {
                tested.play::<Game>("layout super", 7, FEW_NODES, 4)?;
                tested.play::<Game>(
                    "layout T...2/.3.../..D../....Q racksize 4 bingo 10",
                    7,
                    FEW_NODES,
                    usize::MAX,
                )
            },
        },
        Step {
            name: "the rival's last move",
            requirement: "take any `lm`, and skip the operations of CGP that it does not know",
            check: answer_each_kind_of_move,
        },
        Step {
            name: "challenge rules",
            requirement: "answer the game's last play, which may still be challenged, with pass or challenge",
            check: |tested| tested.play::<Game>("challenge 5pt", 9, FEW_NODES, usize::MAX),
        },
    ];
    turn_steps::steps::<Game>(&matches, &[])
}

/// An exchange, a pass, a play that is likely a phony, and the same after its challenge.
fn answer_each_kind_of_move(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let dealt: Game = tested.start("challenge double exchangemin 1", 8)?;
    let letters = dealt.rack(dealt.turn()).into_iter().filter(|&tile| tile != "?");
    let tiles = String::from_iter(letters.map(|tile| format!("[{tile}]")));
    let play = Move::place(dealt.rules().layout().centre(), Direction::Across, tiles.clone());
    for moves in
        [vec![Move::Exchange(tiles)], vec![Move::Pass], vec![play.clone()], vec![play, Move::Challenge]]
    {
        let mut game = dealt.clone();
        let made = moves.iter().try_for_each(|mv| game.make_move(mv));
        made.map_err(|why| fault(format!("the tile set is too small for this step: {why}")))?;
        tested.take_turn(&mut game)?;
    }
    Ok(())
}
