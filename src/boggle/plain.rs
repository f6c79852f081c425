//! The plain solver: a depth-first walk that covers every tray. The fast kernels are tested against it.

use super::trace::Trail;
use super::{Index, TooManySteps, Tray};

/// Calls `visit` with the slot and the places of every path that spells a word, smallest paths first.
/// Returns the steps taken.
pub fn walk(index: &Index, tray: &Tray, visit: impl FnMut(usize, &[usize])) -> Result<u64, TooManySteps> {
    let mut walk = Walk { index, faces: tray.faces().collect(), trail: Trail::new(tray), visit };
    walk.extend(Index::ROOT)?;
    Ok(walk.trail.steps)
}

struct Walk<'a, V> {
    index: &'a Index,
    faces: Vec<&'a [crate::lexicon::Letter]>,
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
