//! Playing games, one after another, with engines that stay running between them.

use std::time::Duration;

use super::client::{Client, Failure};
use super::context::Context;
use super::match_file::{Forfeit, GameRecord, Outcome};
use super::setup::{Clock, EngineConfig, Pairing, Schedule};
use crate::scramble::{Game, Player};
use crate::text::Quoted;

/// A runner keeps no more engines running than this, however large the field.
const MOST_RUNNING: usize = 8;
const RESTART_ATTEMPTS: usize = 3;

/// Why a game has no result.
#[derive(Debug, thiserror::Error)]
pub enum Aborted {
    #[error("interrupted; the same command resumes the match")]
    Interrupted,
    #[error("engine {} cannot play: {detail}", Quoted(.engine))]
    CannotStart { engine: String, detail: String },
}

pub struct GameRunner<'a> {
    context: Context<'a>,
    field: &'a [EngineConfig],
    /// Engines by their index in the field, least recently used first.
    idle: Vec<(usize, Client)>,
}

impl<'a> GameRunner<'a> {
    pub fn new(context: Context<'a>, field: &'a [EngineConfig]) -> Self {
        Self { context, field, idle: Vec::new() }
    }

    /// Proves that an engine starts and takes its options and the rules. Returns its `id name`.
    pub fn identify(&mut self, engine: usize) -> Result<Option<String>, Aborted> {
        let (client, id) = self.start(engine)?;
        self.release(engine, client);
        Ok(id)
    }

    fn start(&self, engine: usize) -> Result<(Client, Option<String>), Aborted> {
        let engine_config = &self.field[engine];
        let start = || {
            let mut client = Client::start(&engine_config.program, &self.context)?;
            let id = client.handshake()?;
            client.set_options(self.context.files, &engine_config.options)?;
            client.synchronise()?;
            client.new_game(self.context.rules)?;
            Ok((client, id))
        };
        start().map_err(|failure| match failure {
            Failure::Interrupted => Aborted::Interrupted,
            Failure::Fault(_, detail) => Aborted::CannotStart { engine: engine_config.name.clone(), detail },
        })
    }

    fn acquire(&mut self, engine: usize) -> Result<Client, Aborted> {
        if let Some(at) = self.idle.iter().position(|&(index, _)| index == engine) {
            return Ok(self.idle.remove(at).1);
        }
        let started =
            (1..RESTART_ATTEMPTS).fold(self.start(engine), |last, _| last.or_else(|_| self.start(engine)));
        started.map(|(client, _)| client)
    }

    fn release(&mut self, engine: usize, client: Client) {
        self.idle.push((engine, client));
        if self.idle.len() > MOST_RUNNING {
            Client::quit_all([self.idle.remove(0).1]);
        }
    }

    /// A forfeit does not stand if the referee slept through part of the game, while the clocks ran on.
    pub fn play(&mut self, schedule: &Schedule, pairing: Pairing) -> Result<GameRecord, Aborted> {
        loop {
            let suspensions = self.context.interrupt.suspensions();
            let game = self.play_once(schedule, pairing)?;
            if game.forfeit.is_none() || suspensions == self.context.interrupt.suspensions() {
                return Ok(game);
            }
        }
    }

    fn play_once(&mut self, schedule: &Schedule, pairing: Pairing) -> Result<GameRecord, Aborted> {
        let (seats, deal) = (schedule.seats(pairing), schedule.deal(pairing.pair));
        let mut clients = [self.acquire(seats[0])?, self.acquire(seats[1])?];
        let (mut game, mut times) = (self.context.deal(deal), Vec::new());
        let clocks = seats.map(|engine| Clock::new(self.field[engine].limits));
        let forfeit = match play_out(&mut game, &mut clients, clocks, &mut times) {
            Ok(()) => None,
            Err((_, Failure::Interrupted)) => return Err(Aborted::Interrupted),
            Err((player, Failure::Fault(reason, detail))) => {
                Some(Forfeit { player: player.index() + 1, reason, detail })
            }
        };
        // Whatever the fault, the offender's state is in doubt: it is dropped here and started afresh.
        for (seat, client) in clients.into_iter().enumerate() {
            if forfeit.as_ref().is_none_or(|forfeit| forfeit.player != seat + 1) {
                self.release(seats[seat], client);
            }
        }
        let scores = game.scores();
        Ok(GameRecord {
            game: schedule.number(pairing),
            pair: pairing.pair,
            deal,
            players: seats.map(|engine| self.field[engine].name.clone()),
            result: Outcome::of(scores, forfeit.as_ref()),
            scores,
            forfeit,
            moves: game.history().map(|played| played.mv.to_string()).collect(),
            times_us: times.iter().map(|time| time.as_micros() as u64).collect(),
        })
    }
}

impl Drop for GameRunner<'_> {
    fn drop(&mut self) {
        Client::quit_all(self.idle.drain(..).map(|(_, client)| client));
    }
}

fn play_out(
    game: &mut Game,
    clients: &mut [Client; 2],
    mut clocks: [Clock; 2],
    times: &mut Vec<Duration>,
) -> Result<(), (Player, Failure)> {
    for player in Player::BOTH {
        clients[player.index()].new_game(game.rules()).map_err(|failure| (player, failure))?;
    }
    while game.outcome().is_none() {
        let mover = game.turn();
        let time = clients[mover.index()].take_turn(game, &mut clocks[mover.index()]);
        times.push(time.map_err(|failure| (mover, failure))?);
    }
    Ok(())
}
