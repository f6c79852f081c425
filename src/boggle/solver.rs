//! One thread's means of solving and scoring trays.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Found, Index, Rules, TooManySteps, Tray, plain};

/// How much a tray, or a player, has to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub words: u32,
    pub points: u32,
}

impl Score {
    pub fn of(words: &[Found]) -> Self {
        Self { words: words.len() as u32, points: words.iter().map(|found| found.points).sum() }
    }
}

/// An index, and scratch space to use it. Make one a thread and keep it.
#[derive(Debug)]
pub struct Solver {
    index: Arc<Index>,
}

impl Solver {
    pub fn new(index: Arc<Index>) -> Self {
        Self { index }
    }

    pub fn index(&self) -> &Arc<Index> {
        &self.index
    }

    /// Every word that counts, in alphabet order, each with its smallest path.
    pub fn solve(&mut self, tray: &Tray, rules: Rules) -> Result<Vec<Found>, TooManySteps> {
        let mut words = BTreeMap::new();
        plain::walk(&self.index, tray, |slot, places| {
            if let Some(word) = self.index.word_at(slot)
                && let Some(points) = self.index.points(word, rules)
            {
                words.entry(word).or_insert_with(|| Found { word, points, path: tray.size().path(places) });
            }
        })?;
        Ok(words.into_values().collect())
    }

    /// The totals of [`Solver::solve`], much sooner.
    pub fn score(&mut self, tray: &Tray, rules: Rules) -> Result<Score, TooManySteps> {
        self.solve(tray, rules).map(|words| Score::of(&words))
    }
}
