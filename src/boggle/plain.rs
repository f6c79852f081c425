//! The plain solver: a depth-first walk that covers every tray. The fast kernels are tested against it.

use super::tally::Tally;
use super::trace::Trail;
use super::{Index, Rules, Score, TooManySteps, Tray};
use crate::lexicon::{Letter, WordId};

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
    let visit = |slot, places: &[usize]| {
        if tally.is_new(slot)
            && let Some(word) = index.word_at(slot)
            && let Some(points) = index.points(word, rules)
        {
            report(word, points, places);
        }
    };
    let mut walk = Walk { index, faces: tray.faces().collect(), trail: Trail::new(tray), visit };
    walk.extend(Index::ROOT)?;
    Ok(walk.trail.steps)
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

/// Visits the slot and the places of every path that spells a word, smallest paths first.
struct Walk<'a, V> {
    index: &'a Index,
    faces: Vec<&'a [Letter]>,
    trail: Trail,
    visit: V,
}

impl<V: FnMut(usize, &[usize])> Walk<'_, V> {
    fn extend(&mut self, prefix: usize) -> Result<(), TooManySteps> {
        let mut nth = 0;
        while let Some(place) = self.trail.exit(nth) {
            nth += 1;
            if self.trail.is_free(place)
                && let Some(longer) = self.index.follow(prefix, self.faces[place])
            {
                self.trail.advance(place)?;
                if self.index.nodes()[longer].is_word() {
                    (self.visit)(longer, &self.trail.places);
                }
                self.extend(longer)?;
                self.trail.retreat();
            }
        }
        Ok(())
    }
}
