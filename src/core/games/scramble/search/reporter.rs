//! A search's estimates, its node count, and when it must report or end.

use std::time::Duration;

use super::work::Allowance;
use super::{Evaluator, Line, Prospect, Rated, Report, Work};
use crate::games::scramble::fast::{FastPosition, Play};
use crate::games::scramble::{Placement, ScoredMove};
use crate::lexicon::Alphabet;
use crate::search::{Budget, Watcher};

const REPORT_INTERVAL: Duration = Duration::from_millis(250);
const REPORT_NODES: u64 = 40_000;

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
    work: Work,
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
        Self {
            budget,
            lines,
            alphabet,
            watcher,
            work: Work(0),
            reported: (0, Duration::ZERO),
            is_stopped: false,
        }
    }

    pub fn work(&self) -> Work {
        self.work
    }

    pub fn count(&mut self, work: Work) {
        self.work += work;
    }

    /// What the node limit still allows.
    pub fn affordable(&self) -> Work {
        Work::of_nodes(self.budget.nodes().unwrap_or(u64::MAX)).less(self.work)
    }

    /// Lets `search` do at most so much work, within the budget, and meanwhile reports `estimates` now and then.
    pub fn allow<T>(
        &mut self,
        most: Work,
        estimates: &[Estimate],
        search: impl FnOnce(&mut Allowance<'_>) -> T,
    ) -> T {
        let (before, most) = (self.work.0, most.min(self.affordable()));
        let mut poll = |Work(spent)| {
            self.work = Work(before + spent);
            self.report_if_due(|| estimates.to_vec());
            self.is_interrupted()
        };
        let mut allowance = Allowance::new(most, &mut poll);
        let found = search(&mut allowance);
        self.work = Work(before + allowance.spent().0);
        found
    }

    /// Whether the search was stopped, or is out of time. The node limit is for the search itself to keep.
    pub fn is_interrupted(&mut self) -> bool {
        self.is_stopped = self.is_stopped || self.budget.is_spent(0) || self.watcher.should_stop();
        self.is_stopped
    }

    /// Reports if it is time to: by the clock, or where output must be repeatable by the nodes.
    pub fn report_if_due(&mut self, estimates: impl FnOnce() -> Vec<Estimate>) {
        let (nodes, time) = self.reported;
        if self
            .budget
            .visible_time()
            .map_or(self.work.nodes() - nodes >= REPORT_NODES, |now| now - time >= REPORT_INTERVAL)
        {
            self.report(&estimates());
        }
    }

    pub fn report(&mut self, estimates: &[Estimate]) {
        let lines = estimates.iter().take(self.lines).map(|estimate| estimate.line(self.alphabet)).collect();
        let elapsed = self.budget.visible_time();
        self.reported = (self.work.nodes(), elapsed.unwrap_or_default());
        self.watcher.report(Report { lines, nodes: self.work.nodes(), elapsed });
    }
}
