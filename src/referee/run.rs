//! A whole match: starting its engines, and playing its games on several threads.

use std::num::NonZero;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::context::Context;
use super::game_runner::{Aborted, GameRunner};
use super::lexicon_files::LexiconFiles;
use super::progress::ProgressMode;
use super::report::Report;
use super::scheduler::{MatchError, Scheduler};
use super::setup::{Config, EngineConfig, Shard, Tournament};
use super::stats::Sprt;
use crate::process::Interrupt;
use crate::scramble::Rules;

/// A match to play.
pub struct Match<'a> {
    pub field: Vec<EngineConfig>,
    pub tournament: Tournament,
    pub files: &'a LexiconFiles,
    pub rules: Rules,
    pub seed: u64,
    /// For each two engines that meet. With `None`, only a verdict ends the match.
    pub pairs: Option<u32>,
    pub sprt: Option<Sprt>,
    pub shard: Shard,
    pub concurrency: NonZero<usize>,
    pub hang_time: Duration,
    pub progress_mode: ProgressMode,
    pub interrupt: Interrupt,
}

impl Match<'_> {
    /// Plays the games that the match file lacks. A match that ends early has a report too, and the reason.
    pub fn play(&self, out: &Path) -> Result<(Report, Option<MatchError>), MatchError> {
        let context = Context {
            files: self.files,
            rules: self.rules,
            hang_time: self.hang_time,
            interrupt: &self.interrupt,
        };
        let mut first_runner = GameRunner::new(context, &self.field);
        let config = self.identify(&mut first_runner)?;
        let schedule = config.schedule();
        let scheduler = Mutex::new(Scheduler::resume(
            &config,
            out,
            (self.pairs, self.shard),
            self.progress_mode,
            &self.interrupt,
        )?);
        let lock = || scheduler.lock().unwrap_or_else(PoisonError::into_inner);
        let serve = |mut runner: GameRunner| {
            let mut next = lock().next_pairing();
            while let Some(pairing) = next {
                let game = runner.play(&schedule, pairing);
                let mut scheduler = lock();
                if let Err(error) =
                    game.map_err(MatchError::from).and_then(|game| scheduler.record(pairing, &game))
                {
                    scheduler.fail(error);
                }
                next = scheduler.next_pairing();
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.concurrency.get() {
                let thread = thread::Builder::new()
                    .spawn_scoped(scope, || serve(GameRunner::new(context, &self.field)));
                if let Err(error) = thread {
                    lock().fail(MatchError::Thread(error));
                    break;
                }
            }
            serve(first_runner);
        });
        Ok(scheduler.into_inner().unwrap_or_else(PoisonError::into_inner).finish())
    }

    fn identify(&self, runner: &mut GameRunner) -> Result<Config, Aborted> {
        let identify = |(index, engine_config): (usize, &EngineConfig)| {
            Ok(EngineConfig { id: runner.identify(index)?, ..engine_config.clone() })
        };
        Ok(Config {
            engines: self.field.iter().enumerate().map(identify).collect::<Result<_, Aborted>>()?,
            tournament: self.tournament,
            rules: self.rules.to_string(),
            seed: self.seed,
            lexicon: self.files.words.fingerprint.clone(),
            tiles: self.files.tiles.fingerprint.clone(),
            sprt: self.sprt,
        })
    }
}
