//! What the optimiser looks for, and what it finds.

use std::time::Duration;

use crate::games::boggle::{Rules, Score, Size, Tray};

/// The trays among which [`Searcher::optimize`](crate::search::Searcher::optimize) looks for the best.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::search::{Goal, Limits, Searcher};
///
/// let goal = Goal::new("2x2".parse()?, "scoring values".parse()?).with_seed(7);
/// let best = Searcher::new().optimize(&Lexicon::english(), &goal, Limits::default(), &mut ())?;
/// assert!(best.score.points > 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) seed: u64,
}

impl Goal {
    /// Trays of this size, scored by these rules.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self { size, rules, seed: 0 }
    }

    /// Starts the search from other random trays.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// A tray that beat all before it.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::search::{Discovery, Goal, Limits, Searcher};
///
/// let (limits, mut points) = (Limits::default().with_nodes(500), Vec::new());
/// let mut note = |better: Discovery| points.push(better.score.points);
/// let best = Searcher::new().optimize(&Lexicon::english(), &Goal::default(), limits, &mut note)?;
/// assert!(points.is_sorted() && points.last() == Some(&best.score.points));
/// # Ok::<(), tilewright::boggle::SolveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Discovery {
    /// In the lexicon's letters.
    pub tray: Tray,
    /// Under the goal's rules.
    pub score: Score,
    /// The trays scored up to and including this one.
    pub nodes: u64,
    /// The time since the search began, if it has a time limit or none at all.
    pub elapsed: Option<Duration>,
}
