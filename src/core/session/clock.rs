//! A game's clocks. Nothing runs between commands: each one charges the time since the last.

use std::time::Duration;

use crate::game::{Error, ErrorCode, Overtime, WordGame};
use crate::host::clock::Clock;
use crate::search::Player;
use crate::wgi::Clocks;

#[derive(Debug)]
pub(super) struct GameClock {
    clocks: Clocks,
    overtime: Overtime,
    now: Clock,
    /// The moment up to which time has been charged.
    charged: Duration,
}

impl GameClock {
    pub fn start(
        clocks: &Clocks,
        players: usize,
        overtime: Overtime,
        now: Option<Clock>,
    ) -> Result<Self, Error> {
        let now = now.ok_or_else(|| ErrorCode::BadValue.because("this engine has no clock"))?;
        let mut clocks = clocks.clone();
        if clocks.left.is_empty() {
            clocks.left = vec![milliseconds(clocks.control.time()); players];
        } else if clocks.left.len() != players {
            return Err(
                ErrorCode::BadValue.because(format!("left takes a time for each of {players} players"))
            );
        }
        let mut clock = Self { clocks, overtime, now, charged: now() };
        Player::first(players).for_each(|player| clock.add(player, 0));
        Ok(clock)
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    /// Takes the time since the last call from these players.
    pub fn charge(&mut self, running: impl Iterator<Item = Player>) {
        // What is left of a millisecond waits for the next call.
        let elapsed = milliseconds((self.now)().saturating_sub(self.charged));
        self.charged += Duration::from_millis(elapsed as u64);
        running.for_each(|player| self.add(player, -elapsed));
    }

    pub fn add_increment(&mut self, mover: Player) {
        self.add(mover, milliseconds(self.clocks.control.increment()));
    }

    /// The first player whose time, overtime too, has run out.
    pub fn flagged(&self) -> Option<Player> {
        Player::first(self.clocks.left.len())
            .find(|player| self.clocks.left[player.index()] <= self.overtime.least_left())
    }

    /// The scores less what overtime has cost.
    pub fn penalised(&self, scores: &[i64]) -> Vec<i64> {
        let penalties = self.clocks.left.iter().map(|&left| i64::from(self.overtime.penalty(left)));
        scores.iter().zip(penalties).map(|(score, penalty)| score - penalty).collect()
    }

    fn add(&mut self, player: Player, time: i64) {
        let (least, left) = (self.overtime.least_left(), &mut self.clocks.left[player.index()]);
        *left = left.saturating_add(time).max(least);
    }
}

/// The game with what overtime has cost in its own history, given each seat's milliseconds.
pub(super) fn with_overtime<G: WordGame>(mut game: G, left: &[i64]) -> G {
    let penalties =
        Player::first(game.player_count()).zip(left.iter().map(|&left| G::OVERTIME.penalty(left)));
    penalties
        .filter(|&(_, points)| points > 0)
        .for_each(|(player, points)| game.charge_overtime(player, points));
    game
}

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}
