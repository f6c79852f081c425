//! Handing out a match's games, and keeping their results.

use std::io;
use std::path::Path;

use super::game_runner::Aborted;
use super::match_file::{GameRecord, MatchFileError, Recovery, Writer};
use super::progress::{Progress, ProgressMode};
use super::report::Report;
use super::results::Results;
use super::setup::{Config, Pairing, Shard};
use crate::process::Interrupt;

#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error(transparent)]
    Aborted(#[from] Aborted),
    #[error("cannot start another thread; lower --concurrency")]
    Thread(#[source] io::Error),
    #[error("{0}")]
    Moved(Recovery),
}

/// Where a game runner hands in a game and gets its next.
pub struct Scheduler<'a> {
    config: &'a Config,
    pairings: Box<dyn Iterator<Item = Pairing> + Send>,
    writer: Writer,
    results: Results,
    progress: Progress,
    interrupt: &'a Interrupt,
    failure: Option<MatchError>,
    /// Set once the games are no longer in the file that the user named.
    moved: Option<Recovery>,
}

impl<'a> Scheduler<'a> {
    /// Opens the match file, and counts the games that it has.
    pub fn resume(
        config: &'a Config,
        out: &Path,
        (limit, shard): (Option<u32>, Shard),
        progress_mode: ProgressMode,
        interrupt: &'a Interrupt,
    ) -> Result<Self, MatchFileError> {
        let (schedule, pairs) = (config.schedule(), limit.unwrap_or(u32::MAX));
        let (mut results, mut done) = (Results::new(config, shard), 0);
        let writer = Writer::resume(out, config, |pairing, game| {
            let is_ours = pairing.pair <= pairs && shard.rank(pairing.pair).is_some();
            done += u64::from(results.add(pairing, game) && is_ours);
        })?;
        if done > 0 {
            progress_mode.print(&format!("Resuming; games already played: {done}"));
        }
        let games_a_pair = 2 * schedule.meetings().len() as u64;
        let total = limit.map(|pairs| u64::from(shard.share(pairs)) * games_a_pair);
        Ok(Self {
            config,
            pairings: Box::new(schedule.pairings(pairs, shard)),
            progress: Progress::new(progress_mode, done, total),
            interrupt,
            failure: None,
            moved: None,
            writer,
            results,
        })
    }

    /// The report, and why the match ended early if it did.
    pub fn finish(mut self) -> (Report, Option<MatchError>) {
        let unsaved = self.writer.finish().map(|recovery| self.announce(recovery)).err();
        let failure = unsaved.map(MatchError::from).or(self.moved.map(MatchError::Moved)).or(self.failure);
        (Report::new(self.config, &self.results), failure)
    }

    fn announce(&mut self, recovery: Option<Recovery>) {
        let Some(recovery) = recovery else { return };
        self.progress.print(&format!("warning: {recovery}"));
        if matches!(recovery, Recovery::Moved { .. }) {
            self.moved = Some(recovery);
        }
    }

    fn is_closed(&self) -> bool {
        self.failure.is_some() || self.results.verdict().is_some()
    }

    pub fn next_pairing(&mut self) -> Option<Pairing> {
        if self.is_closed() { None } else { self.pairings.find(|&pairing| !self.results.has(pairing)) }
    }

    pub fn record(&mut self, pairing: Pairing, game: &GameRecord) -> Result<(), MatchError> {
        // The signal that stops the referee may have killed an engine too, which is no fault of the engine's.
        if self.is_closed() || (self.interrupt.is_raised() && game.forfeit.is_some()) {
            return Err(Aborted::Interrupted.into());
        }
        let recovery = self.writer.append(game)?;
        self.announce(recovery);
        self.results.add(pairing, game);
        self.progress.game_ended(game, || Report::new(self.config, &self.results).headline());
        if self.is_closed() {
            self.interrupt.raise();
        }
        Ok(())
    }

    /// Keeps the first reason to stop, and calls off the games in progress.
    pub fn fail(&mut self, error: MatchError) {
        if !self.is_closed() {
            self.failure = Some(error);
        }
        self.interrupt.raise();
    }
}
