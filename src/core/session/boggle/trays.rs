//! The `boggle-…` commands, which work on a given tray or on the round's.

use super::Solvers;
use super::round::draw;
use crate::games::boggle::optimizer::optimize;
use crate::games::boggle::optimizer::{Discovery, Goal};
use crate::games::boggle::{Drawing, Found, Path, Refusal, Round, Rules, Solver, Tray};
use crate::session::client::{Client, Relay};
use crate::session::options::Options;
use crate::wgi::{BoggleCommand, Done, Error, ErrorCode, Optimize, Query, Reply, Seed, Timing, TrayRequest};

/// The round in play, or the code for why there is none.
type CurrentRound<'a> = Result<&'a Round, ErrorCode>;

pub(in crate::session) fn run(
    BoggleCommand(request): &BoggleCommand,
    round: CurrentRound<'_>,
    options: &mut Options,
    solvers: &mut Solvers,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    let query = match request {
        TrayRequest::Path(_, query) | TrayRequest::Draw(_, query) => query,
        TrayRequest::Solve(query) | TrayRequest::Score(query) => query,
        TrayRequest::Optimize(keys) => return search(keys, options, solvers, client),
    };
    let (tray, rules) = resolve(query, round, options)?;
    if let TrayRequest::Path(word, _) | TrayRequest::Draw(word, _) = request {
        let path: Path = tray.trace(word, &rules)?.ok_or_else(|| Refusal::NotOnTray(word.clone()))?;
        let is_drawn = matches!(request, TrayRequest::Draw(..));
        return Ok(if is_drawn { draw(&Drawing::of_path(&tray, &path), client) } else { Done::Path(path) });
    }
    // A round keeps the words that it started with.
    let solver = match round.ok().filter(|_| query.tray.is_none()) {
        Some(round) => &mut Solver::new(round.lexicon())?,
        None => solvers.one(&mut options.words, client)?,
    };
    if matches!(request, TrayRequest::Score(_)) {
        return Ok(Done::Score(solver.score(&tray, &rules)?));
    }
    let words = solver.solve(&tray, &rules)?;
    let score = words.iter().collect();
    words
        .into_iter()
        .for_each(|Found { word, points, path, .. }| client.reply(Reply::Word { word, points, path }));
    Ok(Done::Score(score))
}

fn resolve(query: &Query, round: CurrentRound<'_>, options: &Options) -> Result<(Tray, Rules), Error> {
    if let Some(text) = &query.tray {
        return Ok((Tray::parse(text, options.words.tiles())?, query.rules.over(Rules::default())));
    }
    let round = round
        .map_err(|code| code.because("there is no Boggle game; give a tray, or send newgame boggle first"))?;
    Ok((round.tray().clone(), query.rules.over(round.rules().clone())))
}

fn search(
    keys: &Optimize,
    options: &mut Options,
    solvers: &mut Solvers,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    let goal = Goal::new(keys.size.unwrap_or_default(), keys.rules.over(Rules::default()))
        .with_seed(options.draw(keys.seed.unwrap_or(Seed::Fixed(0)))?);
    let solvers = solvers.for_threads(options.searcher.workers.count(), &mut options.words, client)?;
    let describe = |Discovery { tray, score, nodes, elapsed }| {
        let timing = elapsed.map(|elapsed| Timing::new(elapsed, nodes));
        vec![Reply::TrayInfo { tray: tray.to_string(), score, nodes, timing }]
    };
    let best = Relay::run(client, keys.limits.is_infinite(), describe, |relay| {
        optimize(&options.searcher, solvers, &goal, keys.limits, relay)
    })?;
    Ok(Done::BestTray { tray: best.tray.to_string(), score: best.score })
}
