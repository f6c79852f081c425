//! `boggle-optimize`.

use crate::boggle::Rules;
use crate::engine::client::{Client, Relay};
use crate::engine::library::Library;
use crate::engine::options::Options;
use crate::search::optimizer::{Discovery, Goal, optimize};
use crate::wgi::{Done, Error, Optimize, Reply, Seed, Timing};

pub(super) fn run(
    keys: &Optimize,
    library: &mut Library,
    options: &Options,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    let goal = Goal {
        size: keys.size.unwrap_or_default(),
        rules: keys.rules.over(Rules::default()),
        seed: keys.seed.map_or(0, Seed::draw),
    };
    let budget = goal.start(keys.limits, options.search.overhead);
    let lexicon = library.lexicon()?;
    let solvers = library.boggle_solvers(options.workers.count(), client)?;
    let describe = |Discovery { tray, score, nodes }| {
        let timing = budget.visible_time().map(|elapsed| Timing { elapsed, nodes });
        vec![Reply::TrayInfo { tray: tray.text(lexicon.charset()), score, nodes, timing }]
    };
    let best = Relay::run(client, keys.limits.infinite, describe, |relay| {
        optimize(goal, budget, solvers, &options.workers, relay)
    })?;
    Ok(Done::BestTray { tray: best.tray.text(lexicon.charset()), score: best.score })
}
