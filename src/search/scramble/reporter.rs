//! A search's estimates, its node count, and when it must report or end.

use std::time::Duration;

use super::{Evaluator, Line, Prospect, Rated, Report};
use crate::lexicon::Alphabet;
use crate::scramble::fast::{FastPosition, Play};
use crate::scramble::{Placement, ScoredMove};
use crate::search::{Budget, Watcher};

const REPORT_INTERVAL: Duration = Duration::from_millis(250);

/// One move, and what is expected of it: a [`Line`] that is not yet written out.
#[derive(Clone, Debug)]
pub(super) struct Estimate {
    pub first: Option<Placement>,
    pub prospect: Prospect,
    /// Whether the prospect is the proven result of best play.
    pub is_exact: bool,
    /// How many imagined draws the prospect is the mean of, if it is one.
    pub samples: u32,
    /// The expected moves from the first on, where no tile is left to chance.
    pub variation: Vec<Option<Play>>,
}

impl Estimate {
    pub fn new(play: Option<Play>, prospect: Prospect) -> Self {
        Self {
            first: play.map(Play::placement),
            prospect,
            is_exact: false,
            samples: 0,
            variation: Vec::new(),
        }
    }

    /// What the evaluation alone expects.
    pub fn guessed(evaluator: &Evaluator<'_>, position: &FastPosition<'_>, rated: Rated) -> Self {
        Self::new(rated.play, evaluator.prospect(position, rated.play))
    }

    pub fn line(&self, alphabet: &Alphabet) -> Line {
        Line {
            scored: ScoredMove::of(self.first, alphabet),
            spread: self.prospect.spread.0,
            win: self.prospect.win_in_thousandths(),
            is_exact: self.is_exact,
            variation: self
                .variation
                .iter()
                .map(|play| ScoredMove::of(play.map(Play::placement), alphabet).mv)
                .collect(),
        }
    }
}

/// A search's node count, budget and watcher.
pub(super) struct Reporter<'a> {
    pub budget: Budget,
    /// How many moves are wanted.
    pub lines: usize,
    alphabet: &'a Alphabet,
    watcher: &'a mut dyn Watcher<Report>,
    nodes: u64,
    reported: (u64, Duration),
    is_stopped: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(
        budget: Budget,
        lines: usize,
        alphabet: &'a Alphabet,
        watcher: &'a mut dyn Watcher<Report>,
    ) -> Self {
        Self { budget, lines, alphabet, watcher, nodes: 0, reported: (0, Duration::ZERO), is_stopped: false }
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
    pub fn report_if_due(&mut self, node_interval: u64, estimates: impl FnOnce() -> Vec<Estimate>) {
        let (nodes, time) = self.reported;
        if self
            .budget
            .visible_time()
            .map_or(self.nodes - nodes >= node_interval, |now| now - time >= REPORT_INTERVAL)
        {
            self.report(&estimates());
        }
    }

    pub fn report(&mut self, estimates: &[Estimate]) {
        let lines = estimates.iter().take(self.lines).map(|estimate| estimate.line(self.alphabet)).collect();
        let elapsed = self.budget.visible_time();
        self.reported = (self.nodes, elapsed.unwrap_or_default());
        self.watcher.report(Report { lines, nodes: self.nodes, elapsed });
    }
}
