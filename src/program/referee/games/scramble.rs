//! Refereeing Scramble.

use tilewright_core::games::scramble::{Game, Move, Rules, Scoring};
use tilewright_core::lexicon::Lexicon;
use tilewright_core::syntax::ParseError;
use tilewright_core::wgi::{Command, NewScramble, Record, ScrambleCommand, Seed};

use super::openings::Openings;
use crate::referee::client::{Client, Failure};
use crate::referee::match_file::{GameRecord, Play};
use crate::referee::setup::{Clock, MoveLimits};

pub struct ScrambleGames {
    pub rules: Rules,
    pub openings: Option<Openings>,
}

impl ScrambleGames {
    pub(super) fn deal(&self, lexicon: &Lexicon, pair: u32, deal: u64) -> Game {
        let mut game = Game::new(lexicon, self.rules, deal);
        self.openings.iter().for_each(|openings| openings.set_up(&mut game, pair));
        game
    }
}

/// Plays to the game's end, or to a failure of the engine in some seat.
pub(super) fn play(
    game: &mut Game,
    clients: &mut [Client; 2],
    limits: [MoveLimits; 2],
) -> (Play, Result<(), (usize, Failure)>) {
    let (mut clocks, mut times_us) = (limits.map(Clock::new), Vec::new());
    let mut play_out = || {
        for (seat, client) in clients.iter_mut().enumerate() {
            client.new_game(game.rules()).map_err(|failure| (seat, failure))?;
        }
        while game.outcome().is_none() {
            let seat = game.turn().index();
            let time = clients[seat].take_turn(game, &mut clocks[seat]).map_err(|failure| (seat, failure))?;
            times_us.push(time.as_micros() as u64);
        }
        Ok(())
    };
    let outcome = play_out();
    let (moves, mut points): (_, Vec<_>) = game.history().map(|it| (it.mv.to_string(), it.points)).unzip();
    // Under the usual scoring a reader can count them.
    points.retain(|_| game.rules().scoring() != Scoring::Length);
    (
        Play { moves, times_us, points, opening: game.origin().map(ToString::to_string), ..Play::default() },
        outcome,
    )
}

/// The commands that play a recorded game again.
pub fn scramble_record(rules: &str, game: &GameRecord) -> Result<Record, ParseError> {
    let rules = Rules::default().with_keys(rules)?;
    let mut start = NewScramble::default();
    (start.rules, start.seed) = (rules, Some(Seed::Fixed(game.deal)));
    let opening = game
        .play
        .opening
        .iter()
        .map(|setup| setup.parse().map(ScrambleCommand::Position).map(Command::Scramble));
    let moves = game.play.moves.iter().map(|played| played.parse::<Move>().map(Command::from));
    let commands = [Ok(Command::NewScramble(start))].into_iter().chain(opening).chain(moves);
    commands.collect::<Result<Vec<_>, _>>().map(Record::new)
}
