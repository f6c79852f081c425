//! The `boggle-…` commands, which work on a given tray or on the round's.

use super::solvers::Solvers;
use super::{BoggleCommand, BoggleDone, BoggleReply, TrayQuery, TraySearch};
use crate::game::{Context, Error, GameOutput, Relay, Seed, Success, Timing};
use crate::games::boggle::optimizer::{Discovery, Goal, optimize};
use crate::games::boggle::{Drawing, Found, Refusal, Round, Rules, Solver, Tray};

pub(super) fn run(
    command: &BoggleCommand,
    round: Result<&Round, Error>,
    context: &mut Context,
    output: &mut dyn GameOutput<Round>,
) -> Result<Success<BoggleDone>, Error> {
    let query = match command {
        BoggleCommand::Path(_, query) | BoggleCommand::Draw(_, query) => query,
        BoggleCommand::Solve(query) | BoggleCommand::Score(query) => query,
        BoggleCommand::Optimize(keys) => return search(keys, context, output).map(Success::Own),
    };
    let (tray, rules) = resolve(query, &round, context)?;
    if let BoggleCommand::Path(word, _) | BoggleCommand::Draw(word, _) = command {
        let path = tray.trace(word, &rules)?.ok_or_else(|| Refusal::NotOnTray(word.clone()))?;
        if matches!(command, BoggleCommand::Path(..)) {
            return Ok(Success::Own(BoggleDone::Path(path)));
        }
        Drawing::of_path(&tray, &path).lines().for_each(|line| output.text(line));
        return Ok(Success::Plain);
    }
    // A round keeps the words that it started with.
    let solver = match round.ok().filter(|_| query.tray.is_none()) {
        Some(round) => &mut Solver::new(round.lexicon())?,
        None => context.caches.get::<Solvers>().one(&mut context.words, output)?,
    };
    if matches!(command, BoggleCommand::Score(_)) {
        return Ok(Success::Score(solver.score(&tray, &rules)?));
    }
    let words = solver.solve(&tray, &rules)?;
    let score = words.iter().collect();
    for Found { word, points, path, .. } in words {
        output.send(BoggleReply::Word { word, points, path });
    }
    Ok(Success::Score(score))
}

fn resolve(
    query: &TrayQuery,
    round: &Result<&Round, Error>,
    context: &Context,
) -> Result<(Tray, Rules), Error> {
    match (&query.tray, round) {
        (Some(text), _) => {
            Ok((Tray::parse(text, context.words.tiles())?, query.rules.over(Rules::default())))
        }
        (None, Ok(round)) => Ok((round.tray().clone(), query.rules.over(round.rules().clone()))),
        (None, Err(absence)) => {
            Err(absence.code.because("there is no Boggle game; give a tray, or send newgame boggle first"))
        }
    }
}

fn search(
    keys: &TraySearch,
    context: &mut Context,
    output: &mut dyn GameOutput<Round>,
) -> Result<BoggleDone, Error> {
    let goal = Goal::new(keys.size.unwrap_or_default(), keys.rules.over(Rules::default()))
        .with_seed(context.draw(keys.seed.unwrap_or(Seed::Fixed(0)))?);
    let send = |Discovery { tray, score, nodes, elapsed }, output: &mut (dyn GameOutput<Round> + '_)| {
        let timing = elapsed.map(|elapsed| Timing::new(elapsed, nodes));
        output.send(BoggleReply::Info { tray: tray.to_string(), score, nodes, timing });
    };
    let Context { caches, words, searcher, .. } = context;
    let best = Relay::run(output, keys.limits.is_infinite(), send, |relay| {
        let solvers = caches.get::<Solvers>().for_threads(searcher.workers.count(), words)?;
        Ok::<_, Error>(optimize(searcher, solvers, &goal, keys.limits, relay)?)
    })?;
    Ok(BoggleDone::BestTray { tray: best.tray.to_string(), score: best.score })
}
