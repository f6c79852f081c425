//! The steps of any game of turns: legal moves, keeping time, and stopping.

use tilewright_core::wgi::Answer;

use super::step::{EngineUnderTest, Step, Steps, fault, require};
use crate::referee::client::{Failure, wrong_answer};
use crate::referee::match_file::ForfeitReason;
use crate::referee::setup::{Clock, MoveLimits, TimeControl};
use crate::referee::turns::{TurnGame, take_turn};

pub const FEW_NODES: MoveLimits =
    MoveLimits { nodes: Some(1000), movetime: None, tc: None, timemargin: None };

/// The steps that every such game has, and then its own.
pub fn steps<G: TurnGame>(matches: &[Step], protocol: &[Step]) -> Steps {
    let timekeeping = [
        Step {
            name: "go with no limit",
            requirement: "choose a limit and answer",
            check: |tested| tested.play::<G>("", 3, MoveLimits::default(), 2),
        },
        Step {
            name: "go movetime",
            requirement: "answer within that many milliseconds",
            check: |tested| {
                tested.play::<G>("", 4, MoveLimits { movetime: Some(100), ..MoveLimits::default() }, 4)
            },
        },
        Step {
            name: "go on a clock",
            requirement: "never use more than `time`, the mover's clock in milliseconds, however little is left",
            check: keep_to_the_clock::<G>,
        },
    ];
    Steps {
        new_game: Step {
            name: "newgame",
            requirement: "take the rule keys and answer ok",
            check: |tested| tested.start::<G>("", 0).map(drop),
        },
        legal_play: Step {
            name: "position and go nodes",
            requirement: "answer position with ok, and go with a legal bestmove, for either player, to the game's end",
            check: |tested| (1..=2).try_for_each(|seed| tested.play::<G>("", seed, FEW_NODES, usize::MAX)),
        },
        matches: [&timekeeping, matches].concat(),
        protocol: protocol.into(),
    }
}

pub fn stop<G: TurnGame>() -> Step {
    Step {
        name: "stop",
        requirement: "during go infinite, answer isready at once; on stop, send bestmove and then ok",
        check: |tested| {
            tested.set_position::<G>()?;
            tested.engine.send("go infinite\nisready", tested.wait())?;
            let (answer, line) = tested.engine.answer("isready", tested.wait(), |_| {})?;
            if answer != Answer::ReadyOk {
                return Err(wrong_answer("go infinite", &line, "a search that waits for stop"));
            }
            tested.ask("stop", "bestmove")?;
            tested.await_reply("stop", "ok").map(drop)
        },
    }
}

pub fn end_of_input<G: TurnGame>() -> Step {
    Step {
        name: "end of input",
        requirement: "finish the commands already sent, then exit with status 0",
        check: |tested| {
            tested.set_position::<G>()?;
            tested.engine.send("go nodes 1", tested.wait())?;
            tested.engine.close_input();
            tested.await_reply("go nodes 1", "bestmove")?;
            match tested.engine.exit_status(tested.context.hang_time) {
                Some(status) => require(status.success(), || format!("it ended with {status}")),
                None => Err(Failure::Fault(
                    ForfeitReason::Hang,
                    "it kept running after its input had ended".into(),
                )),
            }
        },
    }
}

impl EngineUnderTest<'_> {
    /// Tells the engine a match's rules with `keys` laid over them, and deals a game that it is not shown yet.
    pub fn start<G: TurnGame>(&mut self, keys: &str, seed: u64) -> Result<G, Failure> {
        let rules = G::read_rules(keys).expect("a step's rules are sound");
        self.engine.prepare(G::new_game(&rules), Answer::Ok)?;
        G::deal(self.lexicon(), &rules, seed).map_err(fault)
    }

    /// Has the engine play both sides of a new game, for at most `moves` moves.
    pub fn play<G: TurnGame>(
        &mut self,
        keys: &str,
        seed: u64,
        limits: MoveLimits,
        moves: usize,
    ) -> Result<(), Failure> {
        let (mut game, mut clocks) =
            (self.start::<G>(keys, seed)?, [Clock::new(self.with_margin(limits)); 2]);
        for _ in 0..moves {
            let Some(seat) = game.mover() else { break };
            take_turn(&mut self.engine, &mut game, &mut clocks[seat])?;
        }
        Ok(())
    }

    pub fn take_turn(&mut self, game: &mut impl TurnGame) -> Result<(), Failure> {
        take_turn(&mut self.engine, game, &mut Clock::new(FEW_NODES)).map(drop)
    }

    fn set_position<G: TurnGame>(&mut self) -> Result<(), Failure> {
        let game = self.start::<G>("", 0)?;
        self.ask(&format!("position {}", game.view()), "ok").map(drop)
    }
}

fn keep_to_the_clock<G: TurnGame>(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let clock = |time, inc| MoveLimits { tc: Some(TimeControl { time, inc }), ..MoveLimits::default() };
    tested.play::<G>("", 5, clock(500, 20), usize::MAX)?;
    tested.play::<G>("", 6, clock(0, 0), 2)
}
