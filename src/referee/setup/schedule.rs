//! Which games a match has, and which of them a shard plays.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Tournament {
    /// Every engine meets every other
    #[default]
    #[value(name = "roundrobin", alias = "round-robin")]
    RoundRobin,
    /// The first engine meets every other
    Gauntlet,
}

/// One game's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Counts from 1.
    pub pair: u32,
    /// An index into [`Schedule::meetings`].
    pub meeting: usize,
    /// The meeting's second engine moves first.
    pub swapped: bool,
}

/// The order of play: every meeting's first pair, then every meeting's second, and so on.
#[derive(Clone, Debug)]
pub struct Schedule {
    meetings: Vec<[usize; 2]>,
    seed: u64,
}

impl Schedule {
    pub fn new(tournament: Tournament, engines: usize, seed: u64) -> Self {
        let hosts = if tournament == Tournament::Gauntlet { 1 } else { engines };
        Self { meetings: (0..hosts).flat_map(|a| (a + 1..engines).map(move |b| [a, b])).collect(), seed }
    }

    /// The engines that play each other, by index.
    pub fn meetings(&self) -> &[[usize; 2]] {
        &self.meetings
    }

    /// A shard's games among the first `pairs` pairs.
    pub fn pairings(&self, pairs: u32, shard: Shard) -> impl Iterator<Item = Pairing> + use<> {
        let games_a_pair = 2 * self.meetings.len();
        (shard.index..=pairs).step_by(shard.count as usize).flat_map(move |pair| {
            (0..games_a_pair).map(move |game| Pairing { pair, meeting: game / 2, swapped: game % 2 == 1 })
        })
    }

    /// The game's number in the whole match, from 1.
    pub fn number(&self, pairing: Pairing) -> u64 {
        let earlier_pairs = u64::from(pairing.pair - 1) * self.meetings.len() as u64 + pairing.meeting as u64;
        2 * earlier_pairs + u64::from(pairing.swapped) + 1
    }

    pub fn pairing(&self, number: u64) -> Option<Pairing> {
        let (index, meetings) = (number.checked_sub(1)?, self.meetings.len() as u64);
        let pair = (index / 2 / meetings + 1).try_into().ok()?;
        Some(Pairing { pair, meeting: (index / 2 % meetings) as usize, swapped: index % 2 == 1 })
    }

    /// The engines in the order in which they move.
    pub fn seats(&self, pairing: Pairing) -> [usize; 2] {
        let [a, b] = self.meetings[pairing.meeting];
        if pairing.swapped { [b, a] } else { [a, b] }
    }

    /// The seed of a pair's deal. It has 53 bits, which every JSON reader keeps exactly.
    pub fn deal(&self, pair: u32) -> u64 {
        Random::stream(self.seed, pair.into()).next_u64() >> 11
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
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_gauntlet_is_the_first_engine_s_part_of_a_round_robin() {
        assert_eq!(Schedule::new(Tournament::RoundRobin, 3, 0).meetings(), [[0, 1], [0, 2], [1, 2]]);
        assert_eq!(Schedule::new(Tournament::Gauntlet, 3, 0).meetings(), [[0, 1], [0, 2]]);
    }

    #[test]
    fn shards_count_from_one() {
        for wrong in ["0/2", "3/2", "1/0", "1", "a/b"] {
            assert_eq!(wrong.parse::<Shard>(), Err(ShardError));
        }
    }

    proptest! {
        #![proptest_config(crate::random::seeded(256))]

        #[test]
        fn shards_hold_every_game_once(engines in 2..5_usize, pairs in 0..20_u32, count in 1..25_u32) {
            let schedule = Schedule::new(Tournament::RoundRobin, engines, 0);
            let mut numbers = Vec::new();
            for shard in (1..=count).map(|index| Shard { index, count }) {
                let pairings: Vec<_> = schedule.pairings(pairs, shard).collect();
                prop_assert_eq!(pairings.len(), shard.share(pairs) as usize * engines * (engines - 1));
                for pairing in pairings {
                    prop_assert_eq!(schedule.pairing(schedule.number(pairing)), Some(pairing));
                    prop_assert_eq!(shard.rank(pairing.pair).and_then(|rank| shard.pair(rank)), Some(pairing.pair));
                    numbers.push(schedule.number(pairing));
                }
            }
            numbers.sort_unstable();
            prop_assert!(numbers.into_iter().eq(1..=u64::from(pairs) * (engines * (engines - 1)) as u64));
        }
    }
}
