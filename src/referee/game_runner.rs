//! Playing games, one after another.

use std::time::Duration;

use super::client::{Client, Failure};
use super::context::Context;
use super::engine_pool::{Aborted, EnginePool};
use super::match_file::{Forfeit, GameRecord, Outcome};
use super::setup::{Clock, EngineConfig, Pairing, Schedule};
use crate::scramble::{Game, Player};

pub struct GameRunner<'a> {
    pub context: Context<'a>,
    pub field: &'a [EngineConfig],
    pub pool: &'a EnginePool<'a>,
}

impl GameRunner<'_> {
    /// A forfeit does not stand if the referee slept through part of the game, while the clocks ran on.
    pub fn play(&self, schedule: &Schedule, pairing: Pairing) -> Result<GameRecord, Aborted> {
        loop {
            let suspensions = self.context.interrupt.suspensions();
            let game = self.play_once(schedule, pairing)?;
            if game.forfeit.is_none() || suspensions == self.context.interrupt.suspensions() {
                return Ok(game);
            }
        }
    }

    fn play_once(&self, schedule: &Schedule, pairing: Pairing) -> Result<GameRecord, Aborted> {
        let (seats, deal) = (schedule.seats(pairing), schedule.deal(pairing.pair));
        let mut clients = [self.pool.acquire(seats[0])?, self.pool.acquire(seats[1])?];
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
                self.pool.release(seats[seat], client);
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
