//! What a search says as it goes, and when it must end.

use std::time::Duration;

use super::{Evaluator, Prospect, Rated};
use crate::scramble::Move;
use crate::scramble::fast::{FastPosition, Play};
use crate::search::{Budget, Watcher};

const REPORT_INTERVAL: Duration = Duration::from_millis(250);

/// One move, and what is expected of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub first: Move,
    pub prospect: Prospect,
    /// Whether the prospect is the proven result of best play.
    pub is_exact: bool,
    /// The moves expected after the first, where no tile is left to chance.
    pub sequel: Option<Vec<Move>>,
}

impl Line {
    pub(super) fn new(play: Option<Play>, prospect: Prospect) -> Self {
        Self { first: as_move(play), prospect, is_exact: false, sequel: None }
    }

    /// What the evaluation alone expects.
    pub(super) fn guessed(evaluator: &Evaluator<'_>, position: &FastPosition<'_>, rated: Rated) -> Self {
        Self::new(rated.play, evaluator.prospect(position, rated.play))
    }
}

pub(super) fn as_move(play: Option<Play>) -> Move {
    play.map_or(Move::Pass, |play| Move::Place(play.placement()))
}

/// The best moves so far, the best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub lines: Vec<Line>,
    pub nodes: u64,
    /// `None` where output must be repeatable.
    pub elapsed: Option<Duration>,
}

/// A search's node count, budget and audience.
pub(super) struct Reporter<'a> {
    pub budget: Budget,
    /// How many moves are wanted.
    pub lines: usize,
    watcher: &'a mut dyn Watcher<Report>,
    nodes: u64,
    reported: (u64, Duration),
    is_stopped: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(budget: Budget, lines: usize, watcher: &'a mut dyn Watcher<Report>) -> Self {
        Self { budget, lines, watcher, nodes: 0, reported: (0, Duration::ZERO), is_stopped: false }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Whether the search was stopped, or is out of time. The node limit is for the search itself to keep.
    pub fn is_interrupted(&mut self) -> bool {
        self.is_stopped = self.is_stopped || self.budget.is_spent(0) || self.watcher.should_stop();
        self.is_stopped
    }

    /// Reports if it is time to: by the clock, or where output must be repeatable every `node_interval` nodes.
    pub fn report_if_due(&mut self, node_interval: u64, lines: impl FnOnce() -> Vec<Line>) {
        let (nodes, time) = self.reported;
        if self
            .budget
            .visible_time()
            .map_or(self.nodes - nodes >= node_interval, |now| now - time >= REPORT_INTERVAL)
        {
            self.report(lines());
        }
    }

    pub fn report(&mut self, mut lines: Vec<Line>) {
        lines.truncate(self.lines);
        let elapsed = self.budget.visible_time();
        self.reported = (self.nodes, elapsed.unwrap_or_default());
        self.watcher.report(Report { lines, nodes: self.nodes, elapsed });
    }
}
