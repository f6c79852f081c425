//! What a match needs: the seven player commands, legal moves, and keeping time.

use tilewright_core::games::scramble::{Game, Player};

use super::step::{EngineUnderTest, Step, require};
use crate::referee::client::{Deadline, Failure, position_command};
use crate::referee::setup::{Clock, MoveLimits, TimeControl};

pub const FEW_NODES: MoveLimits =
    MoveLimits { nodes: Some(1000), movetime: None, tc: None, timemargin: None };

pub const STEPS: &[Step] = &[
    Step {
        name: "wgi",
        requirement: "answer wgiok, and flush the output after every final line",
        check: |tested| tested.engine.handshake().map(drop),
    },
    Step {
        name: "setoption",
        requirement: "load Tiles (LETTER COUNT VALUE a line) and Lexicon (a word a line), and answer each with ok",
        check: |tested| tested.engine.set_options(tested.context.files, &[]),
    },
    Step { name: "isready", requirement: "answer readyok", check: |tested| tested.engine.synchronise() },
    Step {
        name: "newgame",
        requirement: "take the rule keys and answer ok",
        check: |tested| tested.engine.new_game(tested.rules),
    },
    Step {
        name: "position and go nodes",
        requirement: "answer position with ok, and go with a legal bestmove, for either player, to the game's end",
        check: |tested| (1..=2).try_for_each(|seed| tested.play(seed, FEW_NODES, usize::MAX)),
    },
    Step {
        name: "go with no limit",
        requirement: "choose a limit and answer",
        check: |tested| tested.play(3, MoveLimits::default(), 2),
    },
    Step { name: "go with no legal word", requirement: "answer bestmove pass", check: pass_when_stuck },
    Step {
        name: "go movetime",
        requirement: "answer within that many milliseconds",
        check: |tested| tested.play(4, MoveLimits { movetime: Some(100), ..MoveLimits::default() }, 4),
    },
    Step {
        name: "go on a clock",
        requirement: "never use more than `time`, the mover's clock in milliseconds, however little is left",
        check: keep_to_the_clock,
    },
    QUIT,
];

pub const QUIT: Step = Step { name: "quit", requirement: "exit", check: quit };

impl EngineUnderTest<'_> {
    pub(super) fn deal(&self, seed: u64) -> Game {
        Game::new(&self.context.files.lexicon, self.rules, seed)
    }

    /// Has the engine play both sides of a new game, for at most `moves` moves.
    pub(super) fn play(&mut self, seed: u64, limits: MoveLimits, moves: usize) -> Result<(), Failure> {
        self.engine.new_game(self.rules)?;
        let mut game = self.deal(seed);
        let mut clocks = [Clock::new(MoveLimits { timemargin: Some(self.time_margin), ..limits }); 2];
        while game.outcome().is_none() && game.history().count() < moves {
            let mover = game.turn();
            self.take_turn(&mut game, &mut clocks[mover.index()])?;
        }
        Ok(())
    }

    /// A fault comes with its position, so that the author can make it happen again.
    fn take_turn(&mut self, game: &mut Game, clock: &mut Clock) -> Result<(), Failure> {
        let position = position_command(game);
        let turn = self.engine.take_turn(game, clock);
        turn.map(drop).map_err(|failure| failure.with_context(format_args!("after \"{position}\"")))
    }
}

/// The only tile on the board is in the last corner, where no word can start.
fn pass_when_stuck(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let mut game = tested.deal(0);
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
    tested.take_turn(&mut game, &mut Clock::new(FEW_NODES))
}

fn keep_to_the_clock(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let clock = |time, inc| MoveLimits { tc: Some(TimeControl { time, inc }), ..MoveLimits::default() };
    tested.play(5, clock(500, 20), usize::MAX)?;
    tested.play(6, clock(0, 0), 2)
}

fn quit(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let patience = tested.context.hang_time;
    tested.engine.send("quit", Deadline::hang_after(patience))?;
    require(tested.engine.exit_status(patience).is_some(), || {
        format!("it was still running {patience:?} later")
    })
}
