//! The referee's overhead: whole matches between two `greedy` processes, match file included.

use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::ensure;

use super::Bench;
use crate::referee::{Audience, Halt, Match, Materials, MoveLimits, Shard, Spec, Tournament, entrants};
use crate::scramble::Rules;

const PAIRS: u32 = 1000;
const TABLES: NonZero<usize> = NonZero::new(2).unwrap();

/// The time includes starting the engines.
pub(super) fn run(bench: &mut Bench) -> anyhow::Result<()> {
    let (greedy, folder) = (Spec::parse(&["option.Level=greedy"])?, tempfile::tempdir()?);
    let contest = Match {
        field: entrants(vec![Spec::default(); 2], &greedy, MoveLimits::default())?,
        tournament: Tournament::RoundRobin,
        materials: &Materials::new(bench.lexicon.clone(), "bench", "bench")?,
        rules: Rules::tournament(),
        seed: 0,
        pairs: Some(PAIRS),
        sprt: None,
        shard: Shard::WHOLE,
        concurrency: TABLES,
        hang_time: Duration::from_secs(60),
        audience: Audience::Nobody,
        halt: Halt::default(),
    };
    let began = Instant::now();
    let (report, failure) = contest.play(&folder.path().join("match.jsonl"))?;
    failure.map_or(Ok(()), Err)?;
    ensure!(report.forfeits == 0, "the refereed match had forfeits:\n{report}");
    let rate = report.games as f64 / began.elapsed().as_secs_f64();
    Ok(bench.row("refereed-games-per-second", rate.round())?)
}
