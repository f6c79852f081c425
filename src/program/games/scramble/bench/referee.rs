//! Whole matches between two processes, match file included: the referee's overhead, and keeping to a clock.

use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::bench::Bench;
use crate::process::Interrupt;
use crate::referee::interface::Terms;
use crate::referee::{
    GameType, LexiconFiles, Match, MoveLimits, ProgressMode, Report, Shard, Spec, Tournament, engine_configs,
};

const GREEDY_PAIRS: u32 = 1000;
const CLOCK_PAIRS: u32 = 500;
const CONCURRENCY: NonZero<usize> = NonZero::new(2).unwrap();

/// The time includes starting the engines.
pub(super) fn run(bench: &mut Bench) -> anyhow::Result<()> {
    let began = Instant::now();
    let report = play(bench, [&["option.Level=greedy"]; 2], GREEDY_PAIRS)?;
    ensure!(report.forfeits == 0, "the refereed match had forfeits:\n{report}");
    let rate = report.games as f64 / began.elapsed().as_secs_f64();
    Ok(bench.row("refereed-games-per-second", rate.round())?)
}

/// `best` against `greedy`, with no margin for a late move.
pub(super) fn run_clock(bench: &mut Bench) -> anyhow::Result<()> {
    let report = play(bench, [&["tc=1+0.01", "timemargin=0"], &["option.Level=greedy"]], CLOCK_PAIRS)?;
    bench.row("clock-games", report.games)?;
    Ok(bench.row("clock-forfeits", report.forfeits)?)
}

fn play(bench: &Bench, [first, second]: [&[&str]; 2], pairs: u32) -> anyhow::Result<Report> {
    let folder = tempfile::tempdir()?;
    let contest = Match {
        field: engine_configs(
            vec![Spec::parse(first)?, Spec::parse(second)?],
            &Spec::default(),
            MoveLimits::default(),
        )?,
        tournament: Tournament::RoundRobin,
        files: &LexiconFiles::new(bench.lexicon.clone(), "bench", "bench")?,
        game_type: GameType::default(),
        dealer: &*GameType::default().referee().dealer(&Terms::new(&bench.lexicon, ""))?.value,
        seed: Some(0),
        pairs: Some(pairs),
        rounds: 1,
        sprt: None,
        shard: Shard::WHOLE,
        anchor: None,
        concurrency: CONCURRENCY,
        max_idle: Match::USUAL_MAX_IDLE,
        hang_time: Duration::from_secs(60),
        progress_mode: ProgressMode::Hidden,
        interrupt: Interrupt::default(),
    };
    let (report, failure) = contest.play(&folder.path().join("match.jsonl"))?;
    Ok(failure.map_or(Ok(report), Err)?)
}
