//! Playing games, one after another, with engines that stay running between them.

use std::time::Duration;

use super::archive::{Forfeit, GameRecord, Outcome};
use super::halt::Halt;
use super::materials::Materials;
use super::player::{Contestant, Failure};
use super::setup::{Clock, Entrant, Fixture, Schedule};
use crate::scramble::{Deal, Game, Player, Rules};
use crate::text::Quoted;

/// A table keeps no more engines running than this, however large the field.
const MOST_RUNNING: usize = 8;
const RESTART_ATTEMPTS: usize = 3;

/// Why a game has no result.
#[derive(Debug, thiserror::Error)]
pub enum Abandoned {
    #[error("interrupted; the same command resumes the match")]
    Halted,
    #[error("engine {} cannot play: {detail}", Quoted(.engine))]
    Unfit { engine: String, detail: String },
}

/// What all the tables of a match share.
#[derive(Clone, Copy)]
pub struct Venue<'a> {
    pub materials: &'a Materials,
    pub rules: Rules,
    /// How long an engine may take over an answer that has no time limit.
    pub hang_time: Duration,
    pub halt: &'a Halt,
}

impl Venue<'_> {
    pub fn deal(&self, seed: u64) -> Game {
        let game = Game::new(self.materials.lexicon.clone(), self.rules, Deal::Shuffle, seed);
        game.expect("a shuffle can deal any tile set")
    }
}

pub struct Table<'a> {
    venue: Venue<'a>,
    field: &'a [Entrant],
    /// Engines by their index in the field, least recently used first.
    idle: Vec<(usize, Contestant)>,
}

impl<'a> Table<'a> {
    pub fn new(venue: Venue<'a>, field: &'a [Entrant]) -> Self {
        Self { venue, field, idle: Vec::new() }
    }

    /// Proves that an engine starts and takes its options and the rules. Returns its `id name`.
    pub fn admit(&mut self, engine: usize) -> Result<Option<String>, Abandoned> {
        let (contestant, id) = self.start(engine)?;
        self.rest(engine, contestant);
        Ok(id)
    }

    fn start(&self, engine: usize) -> Result<(Contestant, Option<String>), Abandoned> {
        let entrant = &self.field[engine];
        let start = || {
            let mut contestant = Contestant::start(&entrant.program, &self.venue)?;
            let id = contestant.greet()?;
            contestant.equip(self.venue.materials, &entrant.options)?;
            contestant.synchronise()?;
            contestant.new_game(self.venue.rules)?;
            Ok((contestant, id))
        };
        start().map_err(|failure| match failure {
            Failure::Halted => Abandoned::Halted,
            Failure::Fault(_, detail) => Abandoned::Unfit { engine: entrant.name.clone(), detail },
        })
    }

    fn call(&mut self, engine: usize) -> Result<Contestant, Abandoned> {
        if let Some(at) = self.idle.iter().position(|&(index, _)| index == engine) {
            return Ok(self.idle.remove(at).1);
        }
        let started =
            (1..RESTART_ATTEMPTS).fold(self.start(engine), |last, _| last.or_else(|_| self.start(engine)));
        started.map(|(contestant, _)| contestant)
    }

    fn rest(&mut self, engine: usize, contestant: Contestant) {
        self.idle.push((engine, contestant));
        if self.idle.len() > MOST_RUNNING {
            Contestant::dismiss([self.idle.remove(0).1]);
        }
    }

    /// A forfeit does not stand if the referee slept through part of the game, while the clocks ran on.
    pub fn play(&mut self, schedule: &Schedule, fixture: Fixture) -> Result<GameRecord, Abandoned> {
        loop {
            let suspensions = self.venue.halt.suspensions();
            let game = self.play_once(schedule, fixture)?;
            if game.forfeit.is_none() || suspensions == self.venue.halt.suspensions() {
                return Ok(game);
            }
        }
    }

    fn play_once(&mut self, schedule: &Schedule, fixture: Fixture) -> Result<GameRecord, Abandoned> {
        let (seats, deal) = (schedule.seats(fixture), schedule.deal(fixture.pair));
        let mut contestants = [self.call(seats[0])?, self.call(seats[1])?];
        let (mut game, mut times) = (self.venue.deal(deal), Vec::new());
        let clocks = seats.map(|engine| Clock::new(self.field[engine].limits));
        let forfeit = match play_out(&mut game, &mut contestants, clocks, &mut times) {
            Ok(()) => None,
            Err((_, Failure::Halted)) => return Err(Abandoned::Halted),
            Err((player, Failure::Fault(reason, detail))) => {
                Some(Forfeit { player: player.index() + 1, reason, detail })
            }
        };
        // Whatever the offence, the offender's state is in doubt: it is dropped here and started afresh.
        for (seat, contestant) in contestants.into_iter().enumerate() {
            if forfeit.as_ref().is_none_or(|forfeit| forfeit.player != seat + 1) {
                self.rest(seats[seat], contestant);
            }
        }
        let scores = game.position().scores();
        Ok(GameRecord {
            game: schedule.number(fixture),
            pair: fixture.pair,
            deal,
            players: seats.map(|engine| self.field[engine].name.clone()),
            result: Outcome::of(scores, forfeit.as_ref()),
            scores,
            forfeit,
            moves: game
                .history()
                .map(|played| played.notation(game.lexicon().alphabet()).to_string())
                .collect(),
            times_us: times.iter().map(|time| time.as_micros() as u64).collect(),
        })
    }
}

impl Drop for Table<'_> {
    fn drop(&mut self) {
        Contestant::dismiss(self.idle.drain(..).map(|(_, contestant)| contestant));
    }
}

fn play_out(
    game: &mut Game,
    contestants: &mut [Contestant; 2],
    mut clocks: [Clock; 2],
    times: &mut Vec<Duration>,
) -> Result<(), (Player, Failure)> {
    for player in Player::BOTH {
        contestants[player.index()].new_game(*game.rules()).map_err(|failure| (player, failure))?;
    }
    while game.position().outcome().is_none() {
        let mover = game.position().turn();
        let time = contestants[mover.index()].take_turn(game, &mut clocks[mover.index()]);
        times.push(time.map_err(|failure| (mover, failure))?);
    }
    Ok(())
}
