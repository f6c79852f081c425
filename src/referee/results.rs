//! The running totals of a match, in memory that does not grow with it.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::match_file::{ForfeitReason, GameRecord};
use super::setup::{Config, Pairing, Shard};
use super::stats::{Sprt, Verdict};

/// What the totals need of a game, from the side of the meeting's first engine.
#[derive(Clone, Copy, Debug)]
struct Entry {
    halves: u8,
    /// `Err` is a forfeit, whose scores mean nothing.
    spread: Result<i64, ForfeitReason>,
}

/// A pair's games: the first engine moving first, then second.
type Pair = [Option<Entry>; 2];

/// Two engines' results, from the side of the first. Counts run worst to best.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: [u64; 3],
    pub pentanomial: [u64; 5],
    /// Games that nobody forfeited, which alone count towards the next two.
    pub played_out: u64,
    pub spread: i64,
    pub first_player_halves: u64,
    /// By the first engine, and by the second.
    pub forfeits: [BTreeMap<ForfeitReason, u64>; 2],
}

impl AddAssign<&Self> for Totals {
    fn add_assign(&mut self, other: &Self) {
        let ours = self.games.iter_mut().chain(&mut self.pentanomial);
        ours.zip(other.games.iter().chain(&other.pentanomial)).for_each(|(count, more)| *count += more);
        self.played_out += other.played_out;
        self.spread += other.spread;
        self.first_player_halves += other.first_player_halves;
        for (ours, theirs) in self.forfeits.iter_mut().zip(&other.forfeits) {
            theirs.iter().for_each(|(&reason, count)| *ours.entry(reason).or_default() += count);
        }
    }
}

impl Totals {
    /// The same results from the side of the second engine.
    pub fn mirrored(mut self) -> Self {
        self.games.reverse();
        self.pentanomial.reverse();
        self.forfeits.reverse();
        Self { spread: -self.spread, ..self }
    }

    fn add_pair(&mut self, pair: &Pair) {
        for (entry, swapped) in pair.iter().zip([false, true]) {
            let Some(Entry { halves, spread }) = *entry else { continue };
            self.games[usize::from(halves)] += 1;
            match spread {
                Ok(spread) => {
                    self.played_out += 1;
                    self.spread += spread;
                    self.first_player_halves += u64::from(if swapped { 2 - halves } else { halves });
                }
                Err(reason) => *self.forfeits[usize::from(halves > 0)].entry(reason).or_default() += 1,
            }
        }
        if let [Some(first), Some(second)] = pair {
            self.pentanomial[usize::from(first.halves + second.halves)] += 1;
        }
    }
}

/// One meeting's results. Pairs are settled in index order, so only those that finish early wait.
#[derive(Clone, Debug, Default)]
struct MeetingResults {
    settled: Totals,
    settled_pairs: u32,
    waiting: BTreeMap<u32, Pair>,
}

#[derive(Debug)]
pub struct Results {
    meetings: Vec<MeetingResults>,
    shard: Shard,
    sprt: Option<Sprt>,
    verdict: Option<Verdict>,
}

impl Results {
    /// Results that expect `shard`'s games, and take any others too.
    pub fn new(config: &Config, shard: Shard) -> Self {
        let meetings = vec![MeetingResults::default(); config.schedule().meetings().len()];
        // A shard's pairs have gaps, so only the merged match can be judged.
        Self { meetings, shard, sprt: config.sprt.filter(|_| shard == Shard::WHOLE), verdict: None }
    }

    pub fn has(&self, pairing: Pairing) -> bool {
        let meeting = &self.meetings[pairing.meeting];
        self.shard.rank(pairing.pair).is_some_and(|rank| rank < meeting.settled_pairs)
            || meeting
                .waiting
                .get(&pairing.pair)
                .is_some_and(|pair| pair[usize::from(pairing.swapped)].is_some())
    }

    /// Adds a game, unless it is here already. Says whether it was new.
    pub fn add(&mut self, pairing: Pairing, game: &GameRecord) -> bool {
        if self.has(pairing) {
            return false;
        }
        let (halves, lead) = (game.result.halves(), i64::from(game.scores[0]) - i64::from(game.scores[1]));
        let (halves, lead) = if pairing.swapped { (2 - halves, -lead) } else { (halves, lead) };
        let spread = game.forfeit.as_ref().map_or(Ok(lead), |forfeit| Err(forfeit.reason));
        let meeting = &mut self.meetings[pairing.meeting];
        meeting.waiting.entry(pairing.pair).or_default()[usize::from(pairing.swapped)] =
            Some(Entry { halves, spread });
        while self.verdict.is_none()
            && let Some(next) = self.shard.pair(meeting.settled_pairs)
            && let Some(pair @ [Some(_), Some(_)]) = meeting.waiting.get(&next)
        {
            meeting.settled.add_pair(pair);
            meeting.settled_pairs += 1;
            meeting.waiting.remove(&next);
            self.verdict = self.sprt.and_then(|test| test.verdict(meeting.settled.pentanomial));
        }
        true
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Each meeting's totals. Games after the pair that ended an SPRT are left out.
    pub fn totals(&self) -> Vec<Totals> {
        let total = |meeting: &MeetingResults| {
            let mut totals = meeting.settled.clone();
            if self.verdict.is_none() {
                meeting.waiting.values().for_each(|pair| totals.add_pair(pair));
            }
            totals
        };
        self.meetings.iter().map(total).collect()
    }

    /// How many of the shard's games are absent although later ones are here.
    pub fn gaps(&self) -> u64 {
        let gaps = |meeting: &MeetingResults| {
            let ours =
                meeting.waiting.iter().filter_map(|(&pair, games)| Some((self.shard.rank(pair)?, games)));
            let (last, present) = ours.fold((None, 0), |(_, present), (rank, games)| {
                (Some(rank), present + games.iter().flatten().count() as u64)
            });
            last.map_or(0, |last| 2 * u64::from(last + 1 - meeting.settled_pairs) - present)
        };
        if self.verdict.is_some() { 0 } else { self.meetings.iter().map(gaps).sum() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{from_value, json};

    use super::super::match_file::Outcome;
    use super::*;

    fn config(sprt: Option<&str>) -> Config {
        let engine = |name| json!({"name": name, "options": [], "limits": {}});
        let file = json!({"source": "", "count": 0, "sha256": ""});
        let config = json!({
            "engines": [engine("a"), engine("b")], "tournament": "roundrobin", "rules": "", "seed": 0,
            "lexicon": file, "tiles": file, "sprt": sprt.map(|bounds| bounds.parse::<Sprt>().unwrap()),
        });
        from_value(config).unwrap()
    }

    /// Enters games by their numbers and scores.
    fn results(config: &Config, shard: Shard, games: impl IntoIterator<Item = (u64, [u32; 2])>) -> Results {
        let mut results = Results::new(config, shard);
        for (number, scores) in games {
            let game = json!({
                "game": number, "pair": 0, "deal": 0, "players": ["", ""], "scores": scores,
                "result": Outcome::of(scores, None), "moves": [], "times_us": [],
            });
            assert!(results.add(config.schedule().pairing(number).unwrap(), &from_value(game).unwrap()));
        }
        results
    }

    #[test]
    fn a_lone_game_counts_but_makes_no_pair() {
        let results = results(&config(None), Shard::WHOLE, [(1, [9, 4]), (2, [7, 7]), (6, [8, 6])]);
        let totals = Totals {
            games: [1, 1, 1],
            pentanomial: [0, 0, 0, 1, 0],
            played_out: 3,
            spread: 5 - 2,
            first_player_halves: 5,
            ..Totals::default()
        };
        assert_eq!((results.totals(), results.gaps()), (vec![totals], 3));
    }

    #[test]
    fn a_shard_keeps_nothing_of_the_pairs_that_it_has_finished() {
        let (config, shard) = (config(None), "2/3".parse().unwrap());
        let numbers = config.schedule().pairings(300, shard).map(|pairing| config.schedule().number(pairing));
        let results = results(&config, shard, numbers.map(|number| (number, [1, 0])));
        assert_eq!((results.totals()[0].games, results.meetings[0].waiting.len()), ([100, 0, 100], 0));
    }

    proptest! {
        #![proptest_config(crate::random::seeded(32))]

        #[test]
        fn the_order_of_arrival_changes_neither_verdict_nor_totals(
            scores in prop::collection::vec([0..3_u32, 0..3_u32], 80),
            order in Just((1..=80).collect::<Vec<u64>>()).prop_shuffle(),
        ) {
            let (config, game) = (config(Some("0,150")), |number: u64| (number, scores[number as usize - 1]));
            let in_order = results(&config, Shard::WHOLE, (1..=80).map(game));
            let shuffled = results(&config, Shard::WHOLE, order.into_iter().map(game));
            prop_assert_eq!((in_order.verdict(), in_order.totals()), (shuffled.verdict(), shuffled.totals()));
        }
    }
}
