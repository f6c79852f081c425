//! The figures of a report.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Serialize;
use serde::ser::SerializeMap;

use super::anchor::Anchor;
use super::pool::Pool;
use crate::referee::history::History;
use crate::referee::match_file::ForfeitReason;
use crate::referee::results::Totals;
use crate::referee::setup::Config;
use crate::referee::stats::{Estimate, HeadToHead, Rating, Sprt, Verdict, fit_ratings};

/// Serialises as `report --json`, and displays as plain `report`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub games: u64,
    pub forfeits: u64,
    /// The seeds of its deals, where `None` is fresh ones.
    #[serde(rename = "deals", serialize_with = "kind_of_deals")]
    pub(super) seeds: BTreeSet<Option<u64>>,
    pub(super) forfeits_by_reason: BTreeMap<ForfeitReason, u64>,
    /// Games that are absent although later ones are there.
    pub(super) missing: u64,
    pub(super) duplicates: u64,
    /// Files whose last line was cut off.
    pub(super) torn: u64,
    pub(super) first_player_score: Option<f64>,
    pub(super) matches: Vec<Meeting>,
    /// Best first.
    pub(super) standings: Vec<Standing>,
    pub(super) anchor: Option<Anchor>,
    /// Sets of engines that no games join.
    pub(super) rating_groups: usize,
    pub(super) sprt: Option<SprtState>,
    /// The first match's, with every engine.
    pub(super) config: Config,
    /// How many matches were pooled.
    pub(super) pooled: usize,
    /// Names that stand for different programs or settings in the pooled matches.
    pub(super) mixed_engines: Vec<String>,
}

/// Results from one engine's side.
#[derive(Debug, Serialize)]
pub(super) struct Tally {
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    pub(super) score: Option<f64>,
    pub(super) pentanomial: [u64; 5],
    pub(super) mean_spread: Option<f64>,
    #[serde(flatten, serialize_with = "estimate_or_nulls")]
    pub(super) estimate: Option<Estimate>,
}

#[derive(Debug, Serialize)]
pub(super) struct Meeting {
    pub(super) a: String,
    pub(super) b: String,
    #[serde(flatten)]
    pub(super) tally: Tally,
    pub(super) first_player_score: Option<f64>,
}

/// One engine against all of its opponents.
#[derive(Debug, Serialize)]
pub(super) struct Standing {
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) tally: Tally,
    pub(super) forfeits: BTreeMap<ForfeitReason, u64>,
    #[serde(flatten, serialize_with = "rating_or_nulls")]
    pub(super) rating: Option<Rating>,
    pub(super) withdrawn: bool,
    /// Both are of the games that were played out, where the match file counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points_per_turn: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bingos_per_game: Option<f64>,
    /// Among the configuration's engines.
    #[serde(skip)]
    pub(super) index: usize,
}

#[derive(Debug, Serialize)]
pub(super) struct SprtState {
    #[serde(flatten)]
    pub(super) test: Sprt,
    pub(super) llr: f64,
    pub(super) thresholds: [f64; 2],
    pub(super) verdict: Option<Verdict>,
    #[serde(skip)]
    pub(super) engines: [String; 2],
}

impl Report {
    /// Of one match, or of a pool of several.
    pub(in crate::referee) fn new(histories: &[History], anchor: Option<&Anchor>) -> Self {
        let (pool, first, mut all) = (Pool::new(histories), &histories[0], Totals::default());
        let name = |engine: usize| pool.engines[engine].name.clone();
        let mut matches = Vec::new();
        for (&[a, b], totals) in &pool.meetings {
            let (tally, first_player_score) = (Tally::new(totals), first_player_score(totals));
            matches.push(Meeting { a: name(a), b: name(b), tally, first_player_score });
            all += totals;
        }
        let mut standings = standings(&pool, anchor);
        standings.sort_by(|a, b| b.tally.score.unwrap_or(0.0).total_cmp(&a.tally.score.unwrap_or(0.0)));
        // Scores cannot be compared once engines have had different schedules.
        if histories.len() > 1 || first.latest().is_some_and(|it| it.after.is_some() || it.round.is_some()) {
            standings.sort_by_key(Standing::rank_by_rating);
        }
        let mut forfeits_by_reason = BTreeMap::new();
        for (&reason, count) in all.forfeits.iter().flatten() {
            *forfeits_by_reason.entry(reason).or_default() += count;
        }
        let test = first.config().sprt.filter(|_| histories.len() == 1);
        let sprt = test.map(|test| SprtState {
            test,
            llr: test.llr(all.pentanomial),
            thresholds: test.thresholds(),
            verdict: first.results().verdict(),
            engines: [0, 1].map(name),
        });
        Self {
            games: all.games.iter().sum(),
            forfeits: forfeits_by_reason.values().sum(),
            seeds: histories.iter().flat_map(|history| history.seeds.iter().copied()).collect(),
            forfeits_by_reason,
            missing: pool.missing,
            duplicates: histories.iter().map(|history| history.duplicates).sum(),
            torn: histories.iter().map(|history| history.torn).sum(),
            first_player_score: first_player_score(&all),
            matches,
            anchor: anchor.cloned(),
            rating_groups: standings.iter().filter_map(|it| Some(it.rating?.group)).max().unwrap_or(0),
            standings,
            sprt,
            config: Config { engines: pool.engines, sprt: test, ..first.config().clone() },
            pooled: histories.len(),
            mixed_engines: pool.mixed_engines,
        }
    }

    pub(super) fn by_rating(&self) -> Vec<&Standing> {
        let mut standings = Vec::from_iter(&self.standings);
        standings.sort_by_key(|standing| standing.rank_by_rating());
        standings
    }

    pub(super) fn has_turn_figures(&self) -> bool {
        self.standings.iter().any(|standing| standing.points_per_turn.is_some())
    }

    /// One engine's losses, draws and wins against another, by their names.
    pub(super) fn head_to_head(&self) -> HashMap<[&String; 2], [u64; 3]> {
        let mut results = HashMap::new();
        for Meeting { a, b, tally: Tally { wins, draws, losses, .. }, .. } in &self.matches {
            results.extend([([a, b], [*losses, *draws, *wins]), ([b, a], [*wins, *draws, *losses])]);
        }
        results
    }
}

impl Standing {
    /// Ratings are rounded, so that twins keep their order.
    fn rank_by_rating(&self) -> (usize, i64) {
        self.rating.map_or((usize::MAX, 0), |rating| (rating.group, (-rating.elo * 1e3).round() as i64))
    }
}

fn standings(pool: &Pool, anchor: Option<&Anchor>) -> Vec<Standing> {
    let head_to_head =
        |(&engines, it): (_, &Totals)| HeadToHead { engines, games: it.games, pentanomial: it.pentanomial };
    let place =
        |anchor: &Anchor| Some((pool.engines.iter().position(|it| it.name == anchor.name)?, anchor.rating));
    let results = Vec::from_iter(pool.meetings.iter().map(head_to_head));
    let ratings = fit_ratings(pool.engines.len(), &results, anchor.and_then(place));
    let standing = |(index, totals): (usize, &Totals)| Standing {
        name: pool.engines[index].name.clone(),
        tally: Tally::new(totals),
        forfeits: totals.forfeits[0].clone(),
        rating: ratings[index],
        withdrawn: !pool.still_playing[index],
        points_per_turn: mean(totals.turns[0].points as f64, totals.turns[0].turns),
        bingos_per_game: mean(totals.turns[0].bingos as f64, totals.played_out)
            .filter(|_| totals.turns[0].turns > 0),
        index,
    };
    pool.by_engine().iter().enumerate().map(standing).collect()
}

impl Tally {
    pub(super) fn new(totals: &Totals) -> Self {
        let [losses, draws, wins] = totals.games;
        Self {
            wins,
            draws,
            losses,
            score: totals.score(),
            pentanomial: totals.pentanomial,
            mean_spread: mean(totals.spread as f64, totals.played_out),
            estimate: Estimate::new(totals.pentanomial),
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }
}

fn first_player_score(totals: &Totals) -> Option<f64> {
    mean(totals.first_player_halves as f64 / 2.0, totals.played_out)
}

fn mean(sum: f64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}

fn kind_of_deals<S: serde::Serializer>(seeds: &BTreeSet<Option<u64>>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(match (seeds.contains(&None), seeds.len()) {
        (false, _) => "paired",
        (true, 1) => "fresh",
        (true, _) => "mixed",
    })
}

/// Before the first whole pair the keys are there all the same, so that readers need no special case.
fn estimate_or_nulls<S: serde::Serializer>(estimate: &Option<Estimate>, to: S) -> Result<S::Ok, S::Error> {
    match estimate {
        Some(estimate) => estimate.serialize(to),
        None => {
            to.collect_map(["elo", "elo_error", "nelo", "nelo_error", "los", "sweep"].map(|key| (key, ())))
        }
    }
}

fn rating_or_nulls<S: serde::Serializer>(rating: &Option<Rating>, to: S) -> Result<S::Ok, S::Error> {
    let mut keys = to.serialize_map(None)?;
    keys.serialize_entry("rating", &rating.map(|it| it.elo))?;
    keys.serialize_entry("rating_error", &rating.map(|it| it.error))?;
    keys.serialize_entry("rating_group", &rating.map(|it| it.group))?;
    keys.serialize_entry("rating_sweep", &rating.map(|it| it.sweep))?;
    keys.end()
}
