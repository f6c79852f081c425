//! What a match plays next: the games that its stage lacks, or a Swiss's next round.

use std::collections::HashMap;
use std::fmt;
use std::num::NonZero;

use super::history::History;
use super::results::Totals;
use super::setup::{Config, Entrant, Round, Schedule, Shard, Stage, pair_round};

/// A stage's games up to some pair, and how many of them are played.
pub struct Plan {
    pub stage: Stage,
    pub schedule: Schedule,
    pub shard: Shard,
    /// With `None`, only a verdict ends the match.
    pub last_pair: Option<u32>,
    /// For each meeting.
    played: Vec<u64>,
}

impl Plan {
    /// For the latest stage. A Swiss's round has its own number of `pairs`.
    pub fn new(history: &History, pairs: Option<u32>) -> Option<Self> {
        let stage = history.latest()?.clone();
        let schedule = stage.schedule();
        let last_pair = if stage.round.is_some() { Some(schedule.last_pair()) } else { pairs };
        let last_game = |&seats| history.id_in(&stage.config, last_pair.unwrap_or(u32::MAX), seats);
        let played = schedule.meetings().iter().map(|it| history.results().played(last_game(it))).collect();
        let shard = history.results().shard_at(schedule.first_pair());
        Some(Self { stage, schedule, shard, last_pair, played })
    }

    pub fn played(&self) -> u64 {
        self.played.iter().sum()
    }

    pub fn total(&self) -> Option<u64> {
        Some(self.games_a_meeting()? * self.played.len() as u64)
    }

    fn games_a_meeting(&self) -> Option<u64> {
        Some(2 * u64::from(self.shard.share(self.last_pair?)))
    }
}

/// As `--dry-run` prints it.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = |played: u64, total: Option<u64>| match total {
            Some(total) => format!("{} to play, {played} played", total - played),
            None => format!("until the SPRT's verdict, {played} played"),
        };
        for (engines, &played) in self.schedule.meetings().iter().zip(&self.played) {
            let [a, b] = engines.map(|engine| &self.stage.config.engines[engine].name);
            writeln!(f, "  {a} v {b}: {}", progress(played, self.games_a_meeting()))?;
        }
        writeln!(f, "Games: {}", progress(self.played(), self.total()))
    }
}

/// The round in which `config`'s engines go on: what is left of the latest, or else a new one, up to `rounds`.
pub fn next_round(history: &History, config: &Config, rounds: u32) -> Option<Round> {
    let mut number = NonZero::<u32>::MIN;
    if let Some(plan) = Plan::new(history, None)
        && let Some(latest) = &plan.stage.round
    {
        let now = |engine: usize| config.index_of(&plan.stage.config.engines[engine].name);
        let standing = latest.meetings.iter().zip(&plan.played);
        let (meetings, played): (Vec<_>, Vec<u64>) =
            standing.filter_map(|(&[a, b], &played)| Some(([now(a)?, now(b)?], played))).unzip();
        if played.into_iter().any(|played| Some(played) < plan.games_a_meeting()) {
            return Some(Round { number: latest.number, meetings });
        }
        number = latest.number.checked_add(1)?;
    }
    (number.get() <= rounds).then(|| Round { number, meetings: pair_by_results(history, config) })
}

fn pair_by_results(history: &History, config: &Config) -> Vec<[usize; 2]> {
    let now = Vec::from_iter(history.config().names().map(|name| config.index_of(name)));
    let (mut totals, mut times_met) = (vec![Totals::default(); config.engines.len()], HashMap::new());
    for ([a, b], meeting) in history.results().totals() {
        now[a].inspect(|&a| totals[a] += &meeting);
        now[b].inspect(|&b| totals[b] += &meeting.mirrored());
        if let (Some(a), Some(b)) = (now[a], now[b]) {
            *times_met.entry([a.min(b), a.max(b)]).or_default() += 1;
        }
    }
    let entrant = |it: &Totals| Entrant { score: it.score().unwrap_or(0.5), games: it.games.iter().sum() };
    pair_round(&Vec::from_iter(totals.iter().map(entrant)), |it| times_met.get(&it).copied().unwrap_or(0))
}
