//! Setting a suite's positions to engines.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use tilewright_core::lexicon::Lexicon;

use super::file::{Row, Suite};
use super::scores::{EngineScore, Scores};
use crate::process::Interrupt;
use crate::referee::analysis::{Analyst, Attempt, Grade, Problem};
use crate::referee::client::Failure;
use crate::referee::context::Context;
use crate::referee::engine_pool::{Aborted, EnginePool};
use crate::referee::game_type::GameType;
use crate::referee::interface::Terms;
use crate::referee::jobs;
use crate::referee::lexicon_files::LexiconFiles;
use crate::referee::progress::{Progress, ProgressMode};
use crate::referee::setup::EngineConfig;

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("the suite's line {line}: {why}")]
    Row { line: usize, why: String },
    #[error(transparent)]
    Engine(Aborted),
    #[error("cannot start a thread, so lower --concurrency: {0}")]
    Thread(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl From<Aborted> for RunError {
    fn from(aborted: Aborted) -> Self {
        match aborted {
            Aborted::Interrupted => Self::Interrupted,
            other => Self::Engine(other),
        }
    }
}

pub struct SuiteRun<'a> {
    /// It has at least one row.
    pub suite: &'a Suite,
    pub field: &'a [EngineConfig],
    pub files: &'a LexiconFiles,
    pub concurrency: usize,
    pub hang_time: Duration,
    pub progress_mode: ProgressMode,
    pub interrupt: &'a Interrupt,
}

impl SuiteRun<'_> {
    /// Checks every row before it starts an engine.
    pub fn run(&self) -> Result<Scores, RunError> {
        let Self { suite: Suite { game, rows, .. }, field, files, hang_time, interrupt, .. } = *self;
        let problems = Problems::new(self.suite, files.lexicon())?;
        let dealer = game.referee().dealer(&Terms::new(files.lexicon(), &rows[0].rules));
        let dealer = dealer.map_err(|why| problems.fault(&rows[0], &why.to_string()))?.value;
        let context = Context { game_type: *game, files, hang_time, interrupt };
        let pool = EnginePool::new(context, &*dealer, field, self.concurrency.max(field.len()));
        (0..field.len()).try_for_each(|engine| pool.identify(engine).map(drop))?;

        let pose = |&(engine, row): &(usize, usize)| {
            let mut client = pool.acquire(engine)?;
            match problems.of(&rows[row])?.pose(&mut client, field[engine].limits) {
                Ok(attempt) => {
                    pool.release(engine, client);
                    Ok(attempt)
                }
                // The engine's state is in doubt, so it is dropped here and started afresh.
                Err(Failure::Fault(_, answer)) => Ok(Attempt { grade: Grade::Failed, answer }),
                Err(Failure::Interrupted) => Err(RunError::Interrupted),
            }
        };
        let jobs =
            Vec::from_iter((0..field.len()).flat_map(|engine| (0..rows.len()).map(move |row| (engine, row))));
        let mut progress =
            Progress::new(self.progress_mode, 0, Some(jobs.len() as u64)).counting("positions");
        let mut attempts = vec![None; jobs.len()];
        jobs::share(
            &jobs,
            self.concurrency,
            || &pose,
            |index, attempt| {
                attempts[index] = Some(attempt);
                progress.advance(|| field[jobs[index].0].name.clone());
                Ok(())
            },
        )?;
        let attempts = Vec::from_iter(attempts.into_iter().flatten());
        let scores = field.iter().zip(attempts.chunks(rows.len()));
        let engines =
            scores.map(|(engine, attempts)| EngineScore::new(&engine.name, rows, attempts)).collect();
        Ok(Scores { positions: rows.len(), engines })
    }
}

/// Makes a row's problem when it is wanted. One may hold every word of a large tray, so none is kept.
pub struct Problems<'a> {
    game: GameType,
    /// By rules.
    analysts: HashMap<&'a str, Box<dyn Analyst>>,
}

impl<'a> Problems<'a> {
    /// Checks every row.
    pub fn new(suite: &'a Suite, lexicon: &Lexicon) -> Result<Self, RunError> {
        let mut problems = Self { game: suite.game, analysts: HashMap::new() };
        for row in &suite.rows {
            if !problems.analysts.contains_key(row.rules.as_str()) {
                let analyst = suite.game.referee().analyst(lexicon, &row.rules);
                problems.analysts.insert(&row.rules, analyst.map_err(|why| problems.fault(row, &why))?);
            }
            problems.of(row)?;
        }
        Ok(problems)
    }

    fn of(&self, row: &Row) -> Result<Box<dyn Problem>, RunError> {
        let problem = self.analysts[row.rules.as_str()].problem(&row.position, &row.best, &row.avoid);
        problem.map_err(|why| self.fault(row, &why))
    }

    fn fault(&self, row: &Row, why: &str) -> RunError {
        RunError::Row { line: row.line, why: format!("{why} (the suite's game is {})", self.game.name()) }
    }
}
