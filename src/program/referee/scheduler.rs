//! Handing out a stage's games, and keeping their results.

use std::collections::VecDeque;
use std::io;

use super::engine_pool::Aborted;
use super::match_file::{GameRecord, MatchFileError};
use super::plan::Plan;
use super::progress::{Progress, ProgressMode};
use super::recorder::{RecordError, Recorder};
use super::report::{AnchorError, headline};
use super::setup::{FieldError, Pairing, PlayOrder};
use crate::process::Interrupt;

#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Aborted(#[from] Aborted),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    Anchor(#[from] AnchorError),
    #[error(transparent)]
    Output(#[from] crate::files::output::OutputError),
    #[error("cannot start another thread; lower --concurrency")]
    Thread(#[source] io::Error),
}

/// Where a game runner hands in a game and gets its next.
pub struct Scheduler<'a> {
    plan: &'a Plan,
    recorder: &'a mut Recorder,
    pairings: Box<dyn Iterator<Item = Pairing> + Send>,
    /// The next few games that are not played yet.
    upcoming: VecDeque<Pairing>,
    lookahead: usize,
    /// For each engine, the games that it is playing.
    busy: Vec<usize>,
    progress: Progress,
    interrupt: &'a Interrupt,
    failure: Option<MatchError>,
}

impl<'a> Scheduler<'a> {
    pub fn new(
        plan: &'a Plan,
        recorder: &'a mut Recorder,
        order: PlayOrder,
        progress_mode: ProgressMode,
        interrupt: &'a Interrupt,
    ) -> Self {
        Self {
            pairings: Box::new(order.pairings(
                &plan.schedule,
                plan.last_pair.unwrap_or(u32::MAX),
                plan.shard,
            )),
            upcoming: VecDeque::new(),
            lookahead: order.lookahead(),
            busy: vec![0; order.engines],
            progress: Progress::new(progress_mode, plan.played(), plan.total()),
            failure: None,
            plan,
            recorder,
            interrupt,
        }
    }

    /// Why the stage ended early, if it did.
    pub fn finish(self) -> Result<(), MatchError> {
        self.failure.map_or(Ok(()), Err)
    }

    fn is_closed(&self) -> bool {
        self.failure.is_some() || self.recorder.history().results().verdict().is_some()
    }

    /// Prefers a game whose engines are idle, since a busy one would need a second process.
    pub fn next_pairing(&mut self) -> Option<Pairing> {
        if self.is_closed() {
            return None;
        }
        let (Plan { stage, schedule, .. }, history) = (self.plan, self.recorder.history());
        let is_due =
            |&it: &Pairing| !history.results().has(history.id_in(&stage.config, it.pair, schedule.seats(it)));
        let room = self.lookahead - self.upcoming.len();
        self.upcoming.extend(self.pairings.by_ref().filter(is_due).take(room));
        let load = |&at: &usize| {
            schedule.seats(self.upcoming[at]).map(|engine| self.busy[engine]).iter().sum::<usize>()
        };
        let pairing = self.upcoming.remove((0..self.upcoming.len()).min_by_key(load)?)?;
        schedule.seats(pairing).into_iter().for_each(|engine| self.busy[engine] += 1);
        Some(pairing)
    }

    pub fn hand_in(&mut self, pairing: Pairing, game: Result<GameRecord, Aborted>) {
        self.plan.schedule.seats(pairing).into_iter().for_each(|engine| self.busy[engine] -= 1);
        if let Err(error) = game.map_err(MatchError::from).and_then(|game| self.record(&game)) {
            self.fail(error);
        }
    }

    fn record(&mut self, game: &GameRecord) -> Result<(), MatchError> {
        // The signal that stops the referee may have killed an engine too, which is no fault of the engine's.
        if self.is_closed() || (self.interrupt.is_raised() && game.forfeit.is_some()) {
            return Err(Aborted::Interrupted.into());
        }
        self.recorder.record(game)?;
        self.progress.game_ended(game, || headline(self.recorder.history()));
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
