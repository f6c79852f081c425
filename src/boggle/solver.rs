//! One thread's means of solving and scoring trays.

use std::fmt;
use std::sync::Arc;

use super::kernel::Sweeper;
use super::tally::Tally;
use super::{Found, Index, Kernel, Rules, TooManySteps, Tray, plain};

/// About how many of a kernel's steps take as long as one of the plain solver's.
const PLAIN_STEP_EFFORT: u64 = 4;
/// The same for making a tray and setting it up, whatever is on it.
const TRAY_EFFORT: u64 = 100;
const CELL_EFFORT: u64 = 10;

/// How much a tray, or a player, has to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub words: u32,
    pub points: u32,
}

impl Score {
    pub fn of(words: &[Found]) -> Self {
        words.iter().map(|found| found.points).collect()
    }
}

/// Adds up the points of distinct words.
impl FromIterator<u32> for Score {
    fn from_iter<I: IntoIterator<Item = u32>>(points: I) -> Self {
        let add =
            |sum: Self, points| Self { words: sum.words + 1, points: sum.points.saturating_add(points) };
        points.into_iter().fold(Self::default(), add)
    }
}

/// An index, and scratch space to use it. Make one a thread and keep it.
pub struct Solver {
    index: Arc<Index>,
    sweeper: Sweeper,
    tally: Tally,
    effort: u64,
}

impl Solver {
    pub fn new(index: Arc<Index>) -> Self {
        Self::with_kernel(index, Kernel::fastest())
    }

    pub fn with_kernel(index: Arc<Index>, kernel: Kernel) -> Self {
        Self { tally: Tally::new(&index), index, sweeper: Sweeper::new(kernel), effort: 0 }
    }

    pub fn index(&self) -> &Arc<Index> {
        &self.index
    }

    /// The work of all scoring so far, in units of a few nanoseconds. It is the same on every kernel.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Every word that counts, in alphabet order, each with its smallest path. This is the plain solver's work.
    pub fn solve(&mut self, tray: &Tray, rules: Rules) -> Result<Vec<Found>, TooManySteps> {
        let mut words = Vec::new();
        plain::solve(&self.index, &mut self.tally, tray, rules, |word, points, places| {
            words.push(Found { word, points, path: tray.size().path(places) });
        })?;
        words.sort_unstable_by_key(|found| found.word);
        Ok(words)
    }

    /// The totals of [`Solver::solve`], much sooner.
    pub fn score(&mut self, tray: &Tray, rules: Rules) -> Result<Score, TooManySteps> {
        let mut only = Err(TooManySteps);
        self.score_each(std::slice::from_ref(tray), rules, |score| only = score);
        only
    }

    /// Reports each tray's score in order. Several trays together take less time than one by one.
    pub fn score_each(
        &mut self,
        trays: &[Tray],
        rules: Rules,
        mut report: impl FnMut(Result<Score, TooManySteps>),
    ) {
        let Self { index, sweeper, tally, effort } = self;
        sweeper.sweep(index, trays, rules.min_length, |tray, swept| {
            let scored = match swept {
                Some(swept) => Ok((tally.score(index, swept.hits, rules), swept.steps as u64)),
                None => plain::score(index, tally, tray, rules)
                    .map(|(score, steps)| (score, steps * PLAIN_STEP_EFFORT)),
            };
            report(scored.map(|(score, steps)| {
                *effort += steps + TRAY_EFFORT + CELL_EFFORT * tray.size().cells() as u64;
                score
            }));
        });
    }

    /// [`Solver::score`] without the kernels, to test and time them against.
    pub fn score_plainly(&mut self, tray: &Tray, rules: Rules) -> Result<Score, TooManySteps> {
        plain::score(&self.index, &mut self.tally, tray, rules).map(|(score, _)| score)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
