//! The plain solver: a depth-first walk that covers every tray. The fast kernels are tested against it.

use std::ops::ControlFlow;

use super::tally::Tally;
use super::walk::walk;
use super::{Index, Rules, Score, TooManySteps, Tray};
use crate::lexicon::WordId;

/// Calls `report` once for each word that counts, with its points and the places of its smallest path.
/// Returns the steps taken.
pub fn solve(
    index: &Index,
    tally: &mut Tally,
    tray: &Tray,
    rules: Rules,
    mut report: impl FnMut(WordId, u32, &[usize]),
) -> Result<u64, TooManySteps> {
    tally.next_tray();
    walk(
        tray,
        Index::ROOT,
        |slot, face| index.follow(slot, face),
        |slot, places| {
            if let Some(word) = index.word_at(slot)
                && tally.is_new(slot)
                && let Some(points) = index.points(word, rules)
            {
                report(word, points, places);
            }
            ControlFlow::Continue(())
        },
    )
}

/// The totals of [`solve`], and its steps.
pub fn score(
    index: &Index,
    tally: &mut Tally,
    tray: &Tray,
    rules: Rules,
) -> Result<(Score, u64), TooManySteps> {
    let mut points = Vec::new();
    let steps = solve(index, tally, tray, rules, |_, scored, _| points.push(scored))?;
    Ok((points.into_iter().collect(), steps))
}
