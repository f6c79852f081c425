//! The figures of a report.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::referee::match_file::ForfeitReason;
use crate::referee::results::{Results, Totals};
use crate::referee::setup::Config;
use crate::referee::stats::{Estimate, Sprt, Verdict};

/// Serialises as `report --json`, and displays as plain `report`.
#[derive(Debug, Serialize)]
pub struct Report {
    pub games: u64,
    pub forfeits: u64,
    pub(super) forfeits_by_reason: BTreeMap<ForfeitReason, u64>,
    /// Games that are absent although later ones are there.
    pub(super) missing: u64,
    pub(super) duplicates: u64,
    /// Files whose last line was cut off.
    pub(super) torn: u64,
    pub(super) first_player_score: Option<f64>,
    pub(super) matches: Vec<Meeting>,
    /// Best score first.
    pub(super) standings: Vec<Standing>,
    pub(super) sprt: Option<SprtState>,
    pub(super) config: Config,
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
}

#[derive(Debug, Serialize)]
pub(super) struct SprtState {
    #[serde(flatten)]
    pub(super) test: Sprt,
    pub(super) llr: f64,
    pub(super) thresholds: [f64; 2],
    pub(super) verdict: Option<Verdict>,
}

impl Report {
    pub(in crate::referee) fn new(config: &Config, results: &Results) -> Self {
        let name = |engine: usize| config.engines[engine].name.clone();
        let mut matches = Vec::new();
        let (mut all, mut by_engine) = (Totals::default(), vec![Totals::default(); config.engines.len()]);
        for (&[a, b], totals) in config.schedule().meetings().iter().zip(results.totals()) {
            let (tally, first_player_score) = (Tally::new(&totals), first_player_score(&totals));
            matches.push(Meeting { a: name(a), b: name(b), tally, first_player_score });
            all += &totals;
            by_engine[a] += &totals;
            by_engine[b] += &totals.mirrored();
        }
        let mut standings: Vec<_> = (by_engine.iter().enumerate())
            .map(|(engine, totals)| Standing {
                name: name(engine),
                tally: Tally::new(totals),
                forfeits: totals.forfeits[0].clone(),
            })
            .collect();
        standings.sort_by(|a, b| b.tally.score.unwrap_or(0.0).total_cmp(&a.tally.score.unwrap_or(0.0)));
        let mut forfeits_by_reason = BTreeMap::new();
        for (&reason, count) in all.forfeits.iter().flatten() {
            *forfeits_by_reason.entry(reason).or_default() += count;
        }
        let sprt = config.sprt.map(|test| SprtState {
            test,
            llr: test.llr(all.pentanomial),
            thresholds: test.thresholds(),
            verdict: results.verdict(),
        });
        Self {
            games: all.games.iter().sum(),
            forfeits: forfeits_by_reason.values().sum(),
            forfeits_by_reason,
            missing: results.gaps(),
            duplicates: 0,
            torn: 0,
            first_player_score: first_player_score(&all),
            matches,
            standings,
            sprt,
            config: config.clone(),
        }
    }
}

impl Tally {
    fn new(totals: &Totals) -> Self {
        let [losses, draws, wins] = totals.games;
        Self {
            wins,
            draws,
            losses,
            score: mean(wins as f64 + draws as f64 / 2.0, wins + draws + losses),
            pentanomial: totals.pentanomial,
            mean_spread: mean(totals.spread as f64, totals.played_out),
            estimate: Estimate::new(totals.pentanomial),
        }
    }
}

fn first_player_score(totals: &Totals) -> Option<f64> {
    mean(totals.first_player_halves as f64 / 2.0, totals.played_out)
}

fn mean(sum: f64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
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
