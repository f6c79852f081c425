//! Answering a run of waiting `boggle-score` lines together, on all the threads, with the replies in order.

use std::sync::{Mutex, PoisonError};

use super::TrayQuery;
use super::command::SCORE;
use super::raw_lines::{append_score, bare_tray, scores_own_tray};
use super::solvers::Solvers;
use crate::game::{Answered, Context, Error, command_text};
use crate::games::boggle::{Faces, RuleKeys, Rules, Solver};
use crate::lexicon::Charset;
use crate::search::Workers;
use crate::syntax::token;

/// What a thread takes at a time: enough to fill the kernels, and few enough to share out evenly.
const LINES_PER_SHARE: usize = 128;
/// Replies are held until the whole run is done, so a run is kept short.
const SHARES_PER_THREAD: usize = 32;

/// Building the index is left to the first line that comes alone, since that flushes the replies before it.
pub(super) fn answer<'a>(lines: impl Iterator<Item = &'a [u8]>, context: &mut Context) -> Option<Answered> {
    let (solvers, workers) = (context.caches.get::<Solvers>(), &context.searcher.workers);
    if solvers.is_empty() {
        return None;
    }
    let run = ScoreRun::find(lines, workers)?;
    let _span = tracing::info_span!("command", name = SCORE.name).entered();
    Some(run.answer(solvers.for_threads(run.threads(workers), &mut context.words).ok()?, workers))
}

/// Lines that each name their own tray, so that none depends on another or changes the session.
#[derive(Debug)]
struct ScoreRun<'a> {
    lines: Vec<&'a [u8]>,
}

impl<'a> ScoreRun<'a> {
    /// The run at the start of `lines`, if it has more than one.
    fn find(lines: impl Iterator<Item = &'a [u8]>, workers: &Workers) -> Option<Self> {
        let most = LINES_PER_SHARE * SHARES_PER_THREAD * workers.count();
        let lines: Vec<_> = lines.take(most).take_while(|line| scores_own_tray(line)).collect();
        (lines.len() > 1).then_some(Self { lines })
    }

    /// How many of `workers` the run can keep busy.
    fn threads(&self, workers: &Workers) -> usize {
        self.lines.len().div_ceil(LINES_PER_SHARE).min(workers.count())
    }

    /// Scores on one thread for each solver.
    fn answer(&self, solvers: &mut [Solver], workers: &Workers) -> Answered {
        let mut replies = vec![Vec::new(); self.lines.len().div_ceil(LINES_PER_SHARE)];
        let shares = Mutex::new(self.lines.chunks(LINES_PER_SHARE).zip(&mut replies));
        let next_share = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        workers.each(solvers, |solver| {
            while let Some((lines, replies)) = next_share() {
                answer_share(lines, solver, replies);
            }
        });
        Answered {
            lines: self.lines.len(),
            bytes: self.lines.iter().map(|line| line.len()).sum(),
            replies: replies.concat(),
        }
    }
}

fn answer_share(lines: &[&[u8]], solver: &mut Solver, replies: &mut Vec<u8>) {
    let lexicon = solver.lexicon().clone();
    replies.reserve(32 * lines.len());
    // Trays wait here until the rules change or an error must take its turn.
    let (mut trays, mut keys) = (Vec::with_capacity(lines.len()), None);
    for line in lines {
        let bare = bare_tray(line).filter(|_| keys.is_none());
        if let Some(tray) = bare.and_then(|text| Faces::parse_ordinary(text, lexicon.charset())) {
            trays.push(tray);
            continue;
        }
        let request = read(line, lexicon.charset());
        if !request.as_ref().is_ok_and(|(_, asked)| *asked == keys) {
            answer_trays(&mut trays, keys.as_ref(), solver, replies);
        }
        match request {
            Ok((tray, asked)) => {
                trays.push(tray);
                keys = asked;
            }
            Err(error) => refuse(error, replies),
        }
    }
    answer_trays(&mut trays, keys.as_ref(), solver, replies);
}

/// A line's tray, and its rules if it names any.
fn read(line: &[u8], charset: &Charset) -> Result<(Faces, Option<RuleKeys>), Error> {
    let (rest, _) = token(command_text(line).unwrap_or(Ok(""))?).unwrap_or_default();
    let TrayQuery { tray, rules } = SCORE.read(rest, TrayQuery::read)?;
    let faces = Faces::parse(&tray.expect("the line has the key"), charset)?;
    Ok((faces, Some(rules).filter(|rules| *rules != RuleKeys::default())))
}

fn answer_trays(trays: &mut Vec<Faces>, keys: Option<&RuleKeys>, solver: &mut Solver, replies: &mut Vec<u8>) {
    let rules = keys.map_or_else(Rules::default, |keys| keys.over(Rules::default()));
    solver.score_each(&*trays, &rules, |scored| match scored {
        Ok(score) => append_score(score, replies),
        Err(error) => refuse(error.into(), replies),
    });
    trays.clear();
}

fn refuse(error: Error, replies: &mut Vec<u8>) {
    tracing::info!(%error, "refused");
    replies.extend(format!("{}\n", error.line()).bytes());
}
