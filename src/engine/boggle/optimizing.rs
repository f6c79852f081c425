//! `boggle-optimize`.

use super::Solvers;
use crate::boggle::Rules;
use crate::engine::client::{Client, Relay};
use crate::engine::options::Options;
use crate::search::optimizer::{Discovery, Goal, optimize};
use crate::wgi::{Done, Error, Optimize, Reply, Seed, Timing};

pub(super) fn run(
    keys: &Optimize,
    options: &mut Options,
    solvers: &mut Solvers,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    let goal = Goal {
        size: keys.size.unwrap_or_default(),
        rules: keys.rules.over(Rules::default()),
        seed: options.draw(keys.seed.unwrap_or(Seed::Fixed(0)))?,
    };
    let budget = goal.start(keys.limits, options.searcher.timekeeper);
    let lexicon = options.words.lexicon()?.clone();
    let solvers = solvers.for_threads(options.searcher.workers.count(), &mut options.words, client)?;
    let describe = |Discovery { tray, score, nodes }| {
        let timing = budget.visible_time().map(|elapsed| Timing::new(elapsed, nodes));
        vec![Reply::TrayInfo { tray: tray.text(lexicon.charset()), score, nodes, timing }]
    };
    let best = Relay::run(client, keys.limits.infinite, describe, |relay| {
        optimize(goal, budget, solvers, &options.searcher.workers, relay)
    })?;
    Ok(Done::BestTray { tray: best.tray.text(lexicon.charset()), score: best.score })
}
