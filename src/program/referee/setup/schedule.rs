//! Which games a match has, and which of them a shard plays.

use std::num::NonZero;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::deals::Deals;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Tournament {
    /// Every engine meets every other
    #[default]
    #[value(name = "roundrobin")]
    RoundRobin,
    /// The first engine meets every other
    Gauntlet,
    /// In each round every engine meets one with a like score
    Swiss,
}

impl Tournament {
    /// The meetings that are known before any game is played.
    pub fn meetings(self, engines: usize) -> Vec<[usize; 2]> {
        let hosts = match self {
            Self::RoundRobin => engines,
            Self::Gauntlet => 1,
            Self::Swiss => 0,
        };
        (0..hosts).flat_map(|a| (a + 1..engines).map(move |b| [a, b])).collect()
    }
}

/// One game's place in a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Counts from 1.
    pub pair: u32,
    /// An index into [`Schedule::meetings`].
    pub meeting: usize,
    /// The meeting's second engine moves first.
    pub swapped: bool,
}

/// The games of some meetings, numbered through every meeting's first pair, then every meeting's second, and so on.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// Never empty.
    pub(super) meetings: Vec<[usize; 2]>,
    pub deals: Deals,
    /// The first game's number, less one.
    pub(super) after: u64,
    pub(super) first_pair: u32,
    pub(super) last_pair: u32,
}

impl Schedule {
    /// The engines that play each other, by index.
    pub fn meetings(&self) -> &[[usize; 2]] {
        &self.meetings
    }

    pub fn first_pair(&self) -> u32 {
        self.first_pair
    }

    pub fn last_pair(&self) -> u32 {
        self.last_pair
    }

    /// The game's number in the whole match, from 1.
    pub fn number(&self, pairing: Pairing) -> u64 {
        let earlier_pairs =
            u64::from(pairing.pair - self.first_pair) * self.meetings.len() as u64 + pairing.meeting as u64;
        self.after + 2 * earlier_pairs + u64::from(pairing.swapped) + 1
    }

    pub fn pairing(&self, number: u64) -> Option<Pairing> {
        let (index, meetings) = (number.checked_sub(self.after + 1)?, self.meetings.len() as u64);
        let pair = u32::try_from(index / 2 / meetings).ok()?.checked_add(self.first_pair)?;
        let (meeting, swapped) = ((index / 2 % meetings) as usize, index % 2 == 1);
        (pair <= self.last_pair).then_some(Pairing { pair, meeting, swapped })
    }

    /// The highest number that a game of the first `pairs` pairs has.
    pub fn last_number(&self, pairs: u32) -> u64 {
        let pair = pairs.clamp(self.first_pair, self.last_pair);
        self.number(Pairing { pair, meeting: self.meetings.len() - 1, swapped: true })
    }

    /// The engines in the order in which they move.
    pub fn seats(&self, pairing: Pairing) -> [usize; 2] {
        let [a, b] = self.meetings[pairing.meeting];
        if pairing.swapped { [b, a] } else { [a, b] }
    }
}

/// Every `count`th pair, from pair `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("write I/N with I from 1 to N, such as 2/8")]
pub struct ShardError;

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Every pair from `first` on.
    pub fn starting_at(first: NonZero<u32>) -> Self {
        Self { index: first.get(), count: 1 }
    }

    pub fn pairs(self, last: u32) -> impl Iterator<Item = u32> + use<> {
        (self.index..=last).step_by(self.count as usize)
    }

    /// How many of the first `pairs` pairs are this shard's.
    pub fn share(self, pairs: u32) -> u32 {
        pairs.checked_sub(self.index).map_or(0, |later| later / self.count + 1)
    }

    /// How many of this shard's pairs come before `pair`, if that is one of them.
    pub fn rank(self, pair: u32) -> Option<u32> {
        pair.checked_sub(self.index).filter(|later| later % self.count == 0).map(|later| later / self.count)
    }

    /// The pair that has `rank`.
    pub fn pair(self, rank: u32) -> Option<u32> {
        rank.checked_mul(self.count)?.checked_add(self.index)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        match text.split_once('/').map(|(index, count)| (index.trim().parse(), count.trim().parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Self { index, count }),
            _ => Err(ShardError),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gauntlet_is_the_first_engine_s_part_of_a_round_robin() {
        assert_eq!(Tournament::RoundRobin.meetings(3), [[0, 1], [0, 2], [1, 2]]);
        assert_eq!(Tournament::Gauntlet.meetings(3), [[0, 1], [0, 2]]);
    }

    #[test]
    fn shards_count_from_one() {
        for wrong in ["0/2", "3/2", "1/0", "1", "a/b"] {
            assert_eq!(wrong.parse::<Shard>(), Err(ShardError));
        }
    }
}
