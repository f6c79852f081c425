//! The running totals of a match, in memory that does not grow with it.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::archive::{GameRecord, Offence};
use super::setup::{Config, Fixture, Shard};
use super::stats::{Sprt, Verdict};

/// What the totals need of a game, from the side of the meeting's first engine.
#[derive(Clone, Copy, Debug)]
struct Entry {
    halves: u8,
    /// `Err` is a forfeit, whose scores mean nothing.
    spread: Result<i64, Offence>,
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
    pub forfeits: [BTreeMap<Offence, u64>; 2],
}

impl AddAssign<&Self> for Totals {
    fn add_assign(&mut self, other: &Self) {
        let ours = self.games.iter_mut().chain(&mut self.pentanomial);
        ours.zip(other.games.iter().chain(&other.pentanomial)).for_each(|(count, more)| *count += more);
        self.played_out += other.played_out;
        self.spread += other.spread;
        self.first_player_halves += other.first_player_halves;
        for (ours, theirs) in self.forfeits.iter_mut().zip(&other.forfeits) {
            theirs.iter().for_each(|(&offence, count)| *ours.entry(offence).or_default() += count);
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

    fn add(&mut self, pair: &Pair) {
        for (entry, swapped) in pair.iter().zip([false, true]) {
            let Some(Entry { halves, spread }) = *entry else { continue };
            self.games[usize::from(halves)] += 1;
            match spread {
                Ok(spread) => {
                    self.played_out += 1;
                    self.spread += spread;
                    self.first_player_halves += u64::from(if swapped { 2 - halves } else { halves });
                }
                Err(offence) => *self.forfeits[usize::from(halves > 0)].entry(offence).or_default() += 1,
            }
        }
        if let [Some(first), Some(second)] = pair {
            self.pentanomial[usize::from(first.halves + second.halves)] += 1;
        }
    }
}

/// One meeting's results. Pairs are settled in index order, so only those that finish early wait.
#[derive(Clone, Debug, Default)]
struct Account {
    settled: Totals,
    settled_pairs: u32,
    waiting: BTreeMap<u32, Pair>,
}

#[derive(Debug)]
pub struct Ledger {
    accounts: Vec<Account>,
    shard: Shard,
    sprt: Option<Sprt>,
    verdict: Option<Verdict>,
}

impl Ledger {
    /// A ledger that expects `shard`'s games, and takes any others too.
    pub fn new(config: &Config, shard: Shard) -> Self {
        let accounts = vec![Account::default(); config.schedule().meetings().len()];
        // A shard's pairs have gaps, so only the merged match can be judged.
        Self { accounts, shard, sprt: config.sprt.filter(|_| shard == Shard::WHOLE), verdict: None }
    }

    pub fn has(&self, fixture: Fixture) -> bool {
        let account = &self.accounts[fixture.meeting];
        self.shard.rank(fixture.pair).is_some_and(|rank| rank < account.settled_pairs)
            || account
                .waiting
                .get(&fixture.pair)
                .is_some_and(|pair| pair[usize::from(fixture.swapped)].is_some())
    }

    /// Enters a game, unless it is here already. Says whether it was new.
    pub fn enter(&mut self, fixture: Fixture, game: &GameRecord) -> bool {
        if self.has(fixture) {
            return false;
        }
        let (halves, lead) = (game.result.halves(), i64::from(game.scores[0]) - i64::from(game.scores[1]));
        let (halves, lead) = if fixture.swapped { (2 - halves, -lead) } else { (halves, lead) };
        let spread = game.forfeit.as_ref().map_or(Ok(lead), |forfeit| Err(forfeit.reason));
        let account = &mut self.accounts[fixture.meeting];
        account.waiting.entry(fixture.pair).or_default()[usize::from(fixture.swapped)] =
            Some(Entry { halves, spread });
        while self.verdict.is_none()
            && let Some(next) = self.shard.pair(account.settled_pairs)
            && let Some(pair @ [Some(_), Some(_)]) = account.waiting.get(&next)
        {
            account.settled.add(pair);
            account.settled_pairs += 1;
            account.waiting.remove(&next);
            self.verdict = self.sprt.and_then(|test| test.verdict(account.settled.pentanomial));
        }
        true
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Each meeting's totals. Games after the pair that ended an SPRT are left out.
    pub fn totals(&self) -> Vec<Totals> {
        let total = |account: &Account| {
            let mut totals = account.settled.clone();
            if self.verdict.is_none() {
                account.waiting.values().for_each(|pair| totals.add(pair));
            }
            totals
        };
        self.accounts.iter().map(total).collect()
    }

    /// How many of the shard's games are absent although later ones are here.
    pub fn gaps(&self) -> u64 {
        let gaps = |account: &Account| {
            let ours =
                account.waiting.iter().filter_map(|(&pair, games)| Some((self.shard.rank(pair)?, games)));
            let (last, present) = ours.fold((None, 0), |(_, present), (rank, games)| {
                (Some(rank), present + games.iter().flatten().count() as u64)
            });
            last.map_or(0, |last| 2 * u64::from(last + 1 - account.settled_pairs) - present)
        };
        if self.verdict.is_some() { 0 } else { self.accounts.iter().map(gaps).sum() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{from_value, json};

    use super::super::archive::Outcome;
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
    fn ledger(config: &Config, shard: Shard, games: impl IntoIterator<Item = (u64, [u32; 2])>) -> Ledger {
        let mut ledger = Ledger::new(config, shard);
        for (number, scores) in games {
            let game = json!({
                "game": number, "pair": 0, "deal": 0, "players": ["", ""], "scores": scores,
                "result": Outcome::of(scores, None), "moves": [], "times_us": [],
            });
            assert!(ledger.enter(config.schedule().fixture(number).unwrap(), &from_value(game).unwrap()));
        }
        ledger
    }

    #[test]
    fn a_lone_game_counts_but_makes_no_pair() {
        let ledger = ledger(&config(None), Shard::WHOLE, [(1, [9, 4]), (2, [7, 7]), (6, [8, 6])]);
        let totals = Totals {
            games: [1, 1, 1],
            pentanomial: [0, 0, 0, 1, 0],
            played_out: 3,
            spread: 5 - 2,
            first_player_halves: 5,
            ..Totals::default()
        };
        assert_eq!((ledger.totals(), ledger.gaps()), (vec![totals], 3));
    }

    #[test]
    fn a_shard_keeps_nothing_of_the_pairs_that_it_has_finished() {
        let (config, shard) = (config(None), "2/3".parse().unwrap());
        let numbers = config.schedule().fixtures(300, shard).map(|fixture| config.schedule().number(fixture));
        let ledger = ledger(&config, shard, numbers.map(|number| (number, [1, 0])));
        assert_eq!((ledger.totals()[0].games, ledger.accounts[0].waiting.len()), ([100, 0, 100], 0));
    }

    proptest! {
        #![proptest_config(crate::random::seeded(32))]

        #[test]
        fn the_order_of_arrival_changes_neither_verdict_nor_totals(
            scores in prop::collection::vec([0..3_u32, 0..3_u32], 80),
            order in Just((1..=80).collect::<Vec<u64>>()).prop_shuffle(),
        ) {
            let (config, game) = (config(Some("0,150")), |number: u64| (number, scores[number as usize - 1]));
            let in_order = ledger(&config, Shard::WHOLE, (1..=80).map(game));
            let shuffled = ledger(&config, Shard::WHOLE, order.into_iter().map(game));
            prop_assert_eq!((in_order.verdict(), in_order.totals()), (shuffled.verdict(), shuffled.totals()));
        }
    }
}
