//! The computer's part in a terminal game, which a record does not give.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;
use tilewright_core::search::{Level, Player};

/// In a saved game, the computer's [`Seats`] follow this.
pub(super) const SEATS_COMMENT: &str = "# Tilewright plays seats: ";

/// Each is `None` where nothing was said of it.
#[derive(Clone, Debug, Default)]
pub struct Computer {
    pub level: Option<Level>,
    pub seats: Option<Seats>,
}

/// Some of the players. They are written `2,3`, or `none`.
#[derive(Clone, Debug)]
pub struct Seats(pub Vec<Player>);

impl FromStr for Seats {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(Vec::new()));
        }
        let players = text.split(',').map(|number| Player::new(number.trim().parse().ok()?));
        players.collect::<Option<_>>().map(Self).context("give players' numbers, as in 2,3, or none")
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.is_empty() {
            true => f.write_str("none"),
            false => f.write_str(&Vec::from_iter(self.0.iter().map(Player::to_string)).join(",")),
        }
    }
}
