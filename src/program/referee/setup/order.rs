//! The order of play: one that starts few processes, however large the field.

use super::schedule::{Pairing, Schedule, Shard};

/// Up to this many engines, games are played in the order of their numbers.
const SMALL_FIELD: usize = 8;
/// In a larger field a meeting plays so many pairs in a row, while its engines are in the processor's cache.
const PAIRS_IN_A_ROW: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct PlayOrder {
    pub engines: usize,
    pub concurrency: usize,
    /// How many engines stay running between their games.
    pub max_idle: usize,
}

impl PlayOrder {
    /// A shard's games, up to pair `last`.
    pub fn pairings(
        self,
        schedule: &Schedule,
        last: u32,
        shard: Shard,
    ) -> impl Iterator<Item = Pairing> + use<> {
        let mut meetings = Vec::from_iter(0..schedule.meetings().len());
        meetings.sort_by_key(|&meeting| self.rank(schedule.meetings()[meeting]));
        let (mut pairs, in_a_row) = (shard.pairs(last), self.pairs_in_a_row());
        let batches = std::iter::from_fn(move || {
            Some(Vec::from_iter(pairs.by_ref().take(in_a_row))).filter(|batch| !batch.is_empty())
        });
        batches.flat_map(move |batch| {
            let games = 2 * batch.len();
            meetings.clone().into_iter().flat_map(move |meeting| {
                let batch = batch.clone();
                (0..games).map(move |game| Pairing { pair: batch[game / 2], meeting, swapped: game % 2 == 1 })
            })
        })
    }

    /// How many games ahead a scheduler must see, to give each runner a meeting of its own.
    pub fn lookahead(self) -> usize {
        (4 * self.pairs_in_a_row() * (self.concurrency - 1)).clamp(1, 1024)
    }

    fn pairs_in_a_row(self) -> usize {
        if self.engines > SMALL_FIELD.min(self.max_idle) { PAIRS_IN_A_ROW } else { 1 }
    }

    fn rank(self, [a, b]: [usize; 2]) -> [usize; 2] {
        if self.engines > self.max_idle {
            // A block of engines stays running while each later engine comes to meet them all.
            [a / (self.max_idle * 3 / 4).max(1), b]
        } else if self.concurrency > 1 {
            // Meetings with the same sum share no engine, so no engine is needed twice at once.
            [0, (a + b - 1) % self.engines]
        } else {
            [0, 0]
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::deals::Deals;
    use super::super::schedule::Tournament;
    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn shards_hold_every_game_once(
            engines in 2..12_usize, pairs in 0..20_u32, count in 1..25_u32,
            concurrency in 1..3_usize, max_idle in 2..12_usize, after in 0..9_u64,
        ) {
            let meetings = Tournament::RoundRobin.meetings(engines);
            let schedule = Schedule { meetings, deals: Deals::Fresh, after, first_pair: 1, last_pair: u32::MAX };
            let mut numbers = Vec::new();
            for shard in (1..=count).map(|index| format!("{index}/{count}").parse::<Shard>().unwrap()) {
                let order = PlayOrder { engines, concurrency, max_idle };
                let pairings: Vec<_> = order.pairings(&schedule, pairs, shard).collect();
                prop_assert_eq!(pairings.len(), shard.share(pairs) as usize * engines * (engines - 1));
                for pairing in pairings {
                    prop_assert_eq!(schedule.pairing(schedule.number(pairing)), Some(pairing));
                    prop_assert_eq!(shard.rank(pairing.pair).and_then(|rank| shard.pair(rank)), Some(pairing.pair));
                    numbers.push(schedule.number(pairing) - after);
                }
            }
            numbers.sort_unstable();
            prop_assert!(numbers.into_iter().eq(1..=u64::from(pairs) * (engines * (engines - 1)) as u64));
        }
    }
}
