//! The running totals of a match, in memory that does not grow with it.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::AddAssign;

use super::match_file::{ForfeitReason, GameRecord, TurnTotals};
use super::setup::{Config, Shard};
use super::stats::{Sprt, Verdict};

/// What the totals need of a game, from the side of the meeting's first engine.
#[derive(Clone, Copy, Debug)]
struct Entry {
    halves: u8,
    /// `Err` is a forfeit, whose scores mean nothing.
    spread: Result<i64, ForfeitReason>,
    turns: [TurnTotals; 2],
}

/// A pair's games: the first engine moving first, then second.
type Pair = [Option<Entry>; 2];

/// Two engines' results, from the side of the first. Counts run worst to best.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: [u64; 3],
    pub pentanomial: [u64; 5],
    /// Games that nobody forfeited, which alone count towards the next three.
    pub played_out: u64,
    pub spread: i64,
    pub first_player_halves: u64,
    /// Of the first engine, and of the second.
    pub turns: [TurnTotals; 2],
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
        self.add_turns(other.turns);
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
        self.turns.reverse();
        Self { spread: -self.spread, ..self }
    }

    /// From 0 to 1.
    pub fn score(&self) -> Option<f64> {
        let games = self.games.iter().sum::<u64>();
        (games > 0).then(|| (self.games[2] as f64 + self.games[1] as f64 / 2.0) / games as f64)
    }

    fn add_turns(&mut self, turns: [TurnTotals; 2]) {
        self.turns.iter_mut().zip(turns).for_each(|(ours, more)| *ours += more);
    }

    fn add_pair(&mut self, pair: &Pair) {
        for (entry, swapped) in pair.iter().zip([false, true]) {
            let Some(Entry { halves, spread, turns }) = *entry else { continue };
            self.games[usize::from(halves)] += 1;
            match spread {
                Ok(spread) => {
                    self.played_out += 1;
                    self.spread += spread;
                    self.add_turns(turns);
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

/// What tells one game from another, whatever its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    pub pair: u32,
    /// In the order of play, by index among all the engines that the match has had.
    pub seats: [usize; 2],
}

impl GameId {
    /// The two engines, lower index first.
    fn engines(self) -> [usize; 2] {
        [self.seats[0].min(self.seats[1]), self.seats[0].max(self.seats[1])]
    }

    fn is_swapped(self) -> bool {
        self.seats[0] > self.seats[1]
    }
}

/// One meeting's results. Pairs are settled in index order, so only those that finish early wait.
#[derive(Clone, Debug)]
struct MeetingResults {
    /// The pairs that it expects.
    shard: Shard,
    settled: Totals,
    settled_pairs: u32,
    waiting: BTreeMap<u32, Pair>,
}

impl MeetingResults {
    fn is_settled(&self, pair: u32) -> bool {
        self.shard.rank(pair).is_some_and(|rank| rank < self.settled_pairs)
    }

    /// The rank of each of the shard's pairs that waits, and how many of its games are here.
    fn waiting_games(&self) -> impl Iterator<Item = (u32, u64)> {
        let count = |games: &Pair| games.iter().flatten().count() as u64;
        self.waiting.iter().filter_map(move |(&pair, games)| Some((self.shard.rank(pair)?, count(games))))
    }
}

#[derive(Debug)]
pub struct Results {
    /// By engines, and by round, since two may meet again in a Swiss.
    meetings: BTreeMap<([usize; 2], u32), MeetingResults>,
    round_pairs: Option<NonZero<u32>>,
    shard: Shard,
    sprt: Option<Sprt>,
    verdict: Option<Verdict>,
}

impl Results {
    /// Results that expect `shard`'s games, and take any others too.
    pub fn new(config: &Config, shard: Shard) -> Self {
        // A shard's pairs have gaps, so only the merged match can be judged.
        let sprt = config.sprt.filter(|_| shard == Shard::WHOLE);
        Self { meetings: BTreeMap::new(), round_pairs: config.round_pairs, shard, sprt, verdict: None }
    }

    fn key(&self, id: GameId) -> ([usize; 2], u32) {
        (id.engines(), self.round_pairs.map_or(0, |pairs| (id.pair - 1) / pairs))
    }

    /// The pairs that are expected in the round of `pair`.
    pub fn shard_at(&self, pair: u32) -> Shard {
        let start =
            |pairs| Shard::starting_at(NonZero::<u32>::MIN.saturating_add(pair - 1 - (pair - 1) % pairs));
        self.round_pairs.map_or(self.shard, start)
    }

    fn meeting_mut(&mut self, id: GameId) -> &mut MeetingResults {
        let (key, shard) = (self.key(id), self.shard_at(id.pair));
        let empty = || MeetingResults {
            shard,
            settled: Totals::default(),
            settled_pairs: 0,
            waiting: BTreeMap::new(),
        };
        self.meetings.entry(key).or_insert_with(empty)
    }

    /// Gives a game's meeting its place in the totals, before anything is played.
    pub fn expect(&mut self, id: GameId) {
        self.meeting_mut(id);
    }

    pub fn has(&self, id: GameId) -> bool {
        self.meetings.get(&self.key(id)).is_some_and(|meeting| {
            meeting.is_settled(id.pair)
                || meeting
                    .waiting
                    .get(&id.pair)
                    .is_some_and(|pair| pair[usize::from(id.is_swapped())].is_some())
        })
    }

    /// Whether a game that is here is in the totals, as it is unless it came after an SPRT's verdict.
    pub fn counts(&self, id: GameId) -> bool {
        self.verdict.is_none() || self.meetings.get(&self.key(id)).is_some_and(|it| it.is_settled(id.pair))
    }

    /// How many of the expected games of `last`'s meeting are here, up to its pair.
    pub fn played(&self, last: GameId) -> u64 {
        self.meetings.get(&self.key(last)).map_or(0, |meeting| {
            let share = meeting.shard.share(last.pair);
            let waiting = meeting.waiting_games().filter(|&(rank, _)| rank < share).map(|(_, games)| games);
            2 * u64::from(meeting.settled_pairs.min(share)) + waiting.sum::<u64>()
        })
    }

    /// Adds a game, unless it is here already. Says whether it was new.
    pub fn add(&mut self, id: GameId, game: &GameRecord) -> bool {
        if self.has(id) {
            return false;
        }
        let (halves, lead) = (game.result.halves(), i64::from(game.scores[0]) - i64::from(game.scores[1]));
        let [first, second] = game.play.totals.unwrap_or_default();
        let (halves, lead, turns) = if id.is_swapped() {
            (2 - halves, -lead, [second, first])
        } else {
            (halves, lead, [first, second])
        };
        let spread = game.forfeit.as_ref().map_or(Ok(lead), |forfeit| Err(forfeit.reason));
        let (sprt, mut verdict) = (self.sprt, self.verdict);
        let meeting = self.meeting_mut(id);
        meeting.waiting.entry(id.pair).or_default()[usize::from(id.is_swapped())] =
            Some(Entry { halves, spread, turns });
        while verdict.is_none()
            && let Some(next) = meeting.shard.pair(meeting.settled_pairs)
            && let Some(pair @ [Some(_), Some(_)]) = meeting.waiting.get(&next)
        {
            meeting.settled.add_pair(pair);
            meeting.settled_pairs += 1;
            meeting.waiting.remove(&next);
            verdict = sprt.and_then(|test| test.verdict(meeting.settled.pentanomial));
        }
        self.verdict = verdict;
        true
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Each meeting's engines and totals. Games after the pair that ended an SPRT are left out.
    pub fn totals(&self) -> impl Iterator<Item = ([usize; 2], Totals)> {
        self.meetings.iter().map(|(&(engines, _), meeting)| {
            let mut totals = meeting.settled.clone();
            if self.verdict.is_none() {
                meeting.waiting.values().for_each(|pair| totals.add_pair(pair));
            }
            (engines, totals)
        })
    }

    /// How many of the shard's games are absent although later ones are here, among the engines that still play.
    pub fn gaps(&self, still_plays: impl Fn(usize) -> bool) -> u64 {
        let gaps = |meeting: &MeetingResults| {
            let (last, present) = meeting
                .waiting_games()
                .fold((None, 0), |(_, present), (rank, games)| (Some(rank), present + games));
            last.map_or(0, |last| 2 * u64::from(last + 1 - meeting.settled_pairs) - present)
        };
        let open = self.meetings.iter().filter(|((engines, _), _)| engines.iter().all(|&it| still_plays(it)));
        if self.verdict.is_some() { 0 } else { open.map(|(_, meeting)| gaps(meeting)).sum() }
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
    fn results(config: &Config, shard: Shard, games: impl IntoIterator<Item = (u64, [i32; 2])>) -> Results {
        let mut results = Results::new(config, shard);
        for (number, scores) in games {
            let game = json!({
                "game": number, "pair": 0, "deal": 0, "players": ["", ""], "scores": scores,
                "result": Outcome::of(scores, None), "moves": [], "times_us": [],
            });
            let id = GameId {
                pair: number.div_ceil(2) as u32,
                seats: if number % 2 == 1 { [0, 1] } else { [1, 0] },
            };
            assert!(results.add(id, &from_value(game).unwrap()));
        }
        results
    }

    fn totals_of(results: &Results) -> Totals {
        results.totals().next().unwrap().1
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
        assert_eq!((totals_of(&results), results.gaps(|_| true)), (totals, 3));
    }

    #[test]
    fn a_shard_keeps_nothing_of_the_pairs_that_it_has_finished() {
        let (config, shard) = (config(None), "2/3".parse::<Shard>().unwrap());
        let numbers = shard.pairs(300).flat_map(|pair| [2 * u64::from(pair) - 1, 2 * u64::from(pair)]);
        let results = results(&config, shard, numbers.map(|number| (number, [1, 0])));
        assert_eq!(
            (totals_of(&results).games, results.meetings[&([0, 1], 0)].waiting.len()),
            ([100, 0, 100], 0)
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(32))]

        #[test]
        fn the_order_of_arrival_changes_neither_verdict_nor_totals(
            scores in prop::collection::vec([0..3_i32, 0..3_i32], 80),
            order in Just((1..=80).collect::<Vec<u64>>()).prop_shuffle(),
        ) {
            let (config, game) = (config(Some("0,150")), |number: u64| (number, scores[number as usize - 1]));
            let in_order = results(&config, Shard::WHOLE, (1..=80).map(game));
            let shuffled = results(&config, Shard::WHOLE, order.into_iter().map(game));
            prop_assert_eq!((in_order.verdict(), totals_of(&in_order)), (shuffled.verdict(), totals_of(&shuffled)));
        }
    }
}
