//! Running a game's search for one move, within limits and before a watcher.

use super::reporter::Progress;
use super::{Estimate, Reporter};
use crate::search::{Budget, Limits, Line, Report, ScoredMove, Settings, Timekeeper, Watcher};

/// About a tenth of a second.
const DEFAULT_NODES: u64 = 10_000;

/// How a game's levels `static` and `best` find their moves.
pub trait Strategy {
    /// What the mover may know.
    type View;
    /// A move other than a pass, as search handles it.
    type Play: Copy + Eq;
    /// A move as users see it.
    type Move: Clone;

    /// Over how many moves like this one the mover's clock is shared out.
    fn turns_left(&self, view: &Self::View) -> f64;

    /// The best of `among`, or if that is empty of all moves, the best first. There is at least one.
    fn think(
        &self,
        view: &Self::View,
        among: &[Option<Self::Play>],
        settings: Settings,
        reporter: &mut Reporter<'_, Self::Play>,
    ) -> Vec<Estimate<Self::Play>>;

    /// Writes out moves that follow each other from `view` on.
    fn write(&self, view: &Self::View, moves: &[Option<Self::Play>]) -> Vec<ScoredMove<Self::Move>>;
}

/// A strategy, and how it is to be run.
#[derive(Clone, Copy, Debug)]
pub struct Context<S> {
    pub strategy: S,
    pub settings: Settings,
    pub timekeeper: Timekeeper,
    /// For each move.
    pub limits: Limits,
}

impl<S: Strategy> Context<S> {
    /// One of the legal moves `among`, or if that is empty of all, in a game that is not over.
    pub fn choose(
        &self,
        view: &S::View,
        among: &[Option<S::Play>],
        watcher: &mut dyn Watcher<Report<S::Move>>,
    ) -> Option<S::Play> {
        let mut writer = Writer { context: self, view, watcher };
        let mut reporter = Reporter::new(self.start(view), self.settings.lines, &mut writer);
        let estimates = self.strategy.think(view, among, self.settings, &mut reporter);
        reporter.report(&estimates);
        estimates[0].first
    }

    /// One move as users see it.
    pub fn write(&self, view: &S::View, play: Option<S::Play>) -> ScoredMove<S::Move> {
        self.strategy.write(view, &[play]).remove(0)
    }

    /// Starts the clock for one move.
    pub(super) fn start(&self, view: &S::View) -> Budget {
        self.timekeeper.start(self.limits, DEFAULT_NODES, self.strategy.turns_left(view))
    }

    pub(super) fn line(&self, view: &S::View, estimate: &Estimate<S::Play>) -> Line<S::Move> {
        let variation = self.strategy.write(view, &estimate.variation);
        Line {
            scored: self.write(view, estimate.first),
            spread: estimate.evaluation.spread.0,
            win: estimate.evaluation.win_in_thousandths(),
            is_exact: estimate.is_exact,
            variation: variation.into_iter().map(|scored| scored.mv).collect(),
        }
    }
}

/// Writes a search's progress out for the user's watcher.
struct Writer<'a, S: Strategy> {
    context: &'a Context<S>,
    view: &'a S::View,
    watcher: &'a mut dyn Watcher<Report<S::Move>>,
}

impl<S: Strategy> Watcher<Progress<S::Play>> for Writer<'_, S> {
    fn report(&mut self, Progress { estimates, nodes, elapsed }: Progress<S::Play>) {
        let lines = estimates.iter().map(|estimate| self.context.line(self.view, estimate)).collect();
        self.watcher.report(Report { lines, nodes, elapsed });
    }

    fn should_stop(&mut self) -> bool {
        self.watcher.should_stop()
    }
}
