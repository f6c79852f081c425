//! What a search says of its best moves.

use std::time::Duration;

use super::ScoredMove;

/// The best moves that a search has found so far.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Report, Searcher};
///
/// let (game, mut last) = (Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0), None);
/// let limits = Limits::default().with_nodes(1_000);
/// Searcher::new().search(&game, &[], limits, &mut |report: Report| last = Some(report))?;
/// assert!(last.is_some_and(|report| report.nodes > 500 && report.elapsed.is_none()));
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<M> {
    /// The best first.
    pub lines: Vec<Line<M>>,
    /// The moves made in search so far.
    pub nodes: u64,
    /// How long it has run; `None` under a node limit alone, where every run gives the same reports.
    pub elapsed: Option<Duration>,
}

/// One move, and what the mover can expect of it.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Report, Searcher};
///
/// // What is one given move worth?
/// let (game, mut lines) = (Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0), Vec::new());
/// let (among, limits) = (["A1 a ad".parse()?], Limits::default().with_nodes(1_000));
/// Searcher::new().search(&game, &among, limits, &mut |report: Report| lines = report.lines)?;
/// assert_eq!(lines[0].scored.to_string(), "A1 a AD points 2");
/// assert!((100..900).contains(&lines[0].win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<M> {
    /// The move.
    pub scored: ScoredMove<M>,
    /// The expected final lead, in hundredths of a point.
    pub spread: i32,
    /// The chance of winning, in thousandths. A draw counts half.
    pub win: u32,
    /// Whether the game was searched to its end, so that `spread` is what best play gives.
    pub is_exact: bool,
    /// The expected moves from this one on, once the bag is empty; before that, none.
    pub variation: Vec<M>,
}

impl<M> Line<M> {
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> Line<N> {
        let Self { scored, spread, win, is_exact, variation } = self;
        let variation = variation.into_iter().map(&convert).collect();
        Line { scored: scored.map(convert), spread, win, is_exact, variation }
    }
}
