//! A part of a match in which the same engines meet. Each begins with a configuration line in the match file.

use std::collections::HashSet;
use std::num::NonZero;

use serde::{Deserialize, Serialize};

use super::config::Config;
use super::schedule::{Schedule, Tournament};

/// Game numbers stay where every JSON reader keeps them exactly.
const HIGHEST_START: u64 = 1 << 52;

/// One round of a Swiss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: NonZero<u32>,
    /// By index among the stage's engines.
    pub meetings: Vec<[usize; 2]>,
}

/// A new one begins when an engine joins or leaves, and with each round of a Swiss.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    #[serde(flatten)]
    pub config: Config,
    /// Its games are numbered from the next number. A match's first stage has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

impl Stage {
    /// What cannot be so, in a stage that was read from a file.
    pub fn validate(&self) -> Result<(), &'static str> {
        let (is_swiss, mut seated) = (self.config.tournament == Tournament::Swiss, HashSet::new());
        let mut is_free = |&engine: &usize| engine < self.config.engines.len() && seated.insert(engine);
        let is_sound = match (&self.round, self.config.round_pairs) {
            (Some(Round { number, meetings }), Some(pairs)) => {
                is_swiss
                    && number.checked_mul(pairs).is_some()
                    && !meetings.is_empty()
                    && meetings.iter().flatten().all(&mut is_free)
            }
            (None, None) => !is_swiss,
            _ => false,
        };
        if !is_sound {
            Err("its round is impossible")
        } else if self.after > Some(HIGHEST_START) {
            Err("its games' numbers are too high")
        } else {
            Ok(())
        }
    }

    pub fn schedule(&self) -> Schedule {
        let Config { tournament, deals, round_pairs, .. } = self.config;
        let (meetings, first_pair, last_pair) = match self.round.as_ref().zip(round_pairs) {
            Some((Round { number, meetings }, pairs)) => {
                (meetings.clone(), (number.get() - 1) * pairs.get() + 1, number.get() * pairs.get())
            }
            None => (tournament.meetings(self.config.engines.len()), 1, u32::MAX),
        };
        Schedule { meetings, deals, after: self.after.unwrap_or(0), first_pair, last_pair }
    }

    /// Whether the two have the same games, whatever their numbers.
    pub fn has_same_games(&self, other: &Self) -> bool {
        self.config.names().eq(other.config.names())
            && self.round == other.round
            && self.config.deals.seed() == other.config.deals.seed()
    }
}
