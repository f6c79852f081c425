//! What a Boggle match needs after the setup: a tray, legal words, and keeping time.

use tilewright_core::games::boggle::Player;

use super::step::{EngineUnderTest, Step};
use crate::referee::client::Failure;
use crate::referee::games::{BoggleGames, find_words};
use crate::referee::match_file::ForfeitReason;
use crate::referee::setup::MoveLimits;

pub const NEW_GAME: Step = Step {
    name: "newgame boggle",
    requirement: "take a tray, the rule keys and `players 2`, and answer ok",
    check: |tested| tested.boggle("")?.warm_up(&mut tested.engine),
};

pub const STEPS: &[Step] = &[
    Step {
        name: "genmove nodes",
        requirement: "answer each genmove with a new word of the tray, for either player, and then bestmove pass",
        check: |tested| tested.play_round("", MoveLimits { nodes: Some(1000), ..MoveLimits::default() }),
    },
    Step {
        name: "genmove movetime",
        requirement: "give every answer within that many milliseconds of newgame",
        check: |tested| tested.play_round("", MoveLimits { movetime: Some(200), ..MoveLimits::default() }),
    },
    Step {
        name: "other trays",
        requirement: "play on a tray of any size, and keep to minlength",
        check: |tested| tested.play_round("size 3x5 minlength 4", MoveLimits::default()),
    },
];

impl EngineUnderTest<'_> {
    fn boggle(&self, keys: &str) -> Result<BoggleGames, Failure> {
        BoggleGames::new(keys, &self.context.files.lexicon).map_err(no_tray)
    }

    /// Has the engine play both seats. A fault comes with its tray, so that the author can make it happen again.
    fn play_round(&mut self, keys: &str, limits: MoveLimits) -> Result<(), Failure> {
        let mut round = self.boggle(keys)?.roll(1).map_err(no_tray)?;
        let limits = MoveLimits { timemargin: Some(self.time_margin), ..limits };
        [Player::ONE, Player::TWO].into_iter().try_for_each(|player| {
            let played = find_words(&mut self.engine, &mut round, player, limits);
            played
                .map(drop)
                .map_err(|failure| failure.with_context(format_args!("on the tray {}", round.tray())))
        })
    }
}

fn no_tray(why: impl ToString) -> Failure {
    Failure::Fault(ForfeitReason::Unreadable, format!("this step cannot roll its tray: {}", why.to_string()))
}
