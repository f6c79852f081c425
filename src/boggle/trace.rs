//! Following one word over a tray.

use super::{Path, Tray};
use crate::lexicon::Letter;

/// The most cells that tracing a word or solving a tray may step on. A rich 32x32 tray needs a tenth of it.
const STEP_BUDGET: u64 = 40_000_000;

/// A search gave up, because paths multiply without end where one letter fills a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tray has too many paths to follow; use a smaller tray, or one with fewer repeated letters")]
pub struct TooManySteps;

/// A path being grown and cut back, within the step budget.
pub(super) struct Trail {
    pub places: Vec<usize>,
    pub steps: u64,
    visited: Vec<bool>,
    neighbours: Vec<arrayvec::ArrayVec<usize, 8>>,
}

impl Trail {
    pub fn new(tray: &Tray) -> Self {
        let size = tray.size();
        Self {
            places: Vec::new(),
            steps: 0,
            visited: tray.faces().map(<[Letter]>::is_empty).collect(),
            neighbours: (0..size.cells()).map(|place| size.neighbours(place)).collect(),
        }
    }

    /// The `nth` place, in reading order, that lies next to the trail's end. An empty trail may start anywhere.
    pub fn exit(&self, nth: usize) -> Option<usize> {
        match self.places.last() {
            Some(&end) => self.neighbours[end].get(nth).copied(),
            None => (nth < self.visited.len()).then_some(nth),
        }
    }

    /// Whether the place is neither blocked nor on the trail.
    pub fn is_free(&self, place: usize) -> bool {
        !self.visited[place]
    }

    pub fn advance(&mut self, place: usize) -> Result<(), TooManySteps> {
        self.visited[place] = true;
        self.places.push(place);
        self.steps += 1;
        if self.steps > STEP_BUDGET { Err(TooManySteps) } else { Ok(()) }
    }

    pub fn retreat(&mut self) {
        if let Some(end) = self.places.pop() {
            self.visited[end] = false;
        }
    }
}

impl Tray {
    /// The smallest path that spells `word`, comparing cell by cell, if there is one.
    pub fn trace(&self, word: &[Letter]) -> Result<Option<Path>, TooManySteps> {
        let mut trail = Trail::new(self);
        let found = !word.is_empty() && self.complete(&mut trail, word)?;
        Ok(found.then(|| self.size().path(&trail.places)))
    }

    fn complete(&self, trail: &mut Trail, word: &[Letter]) -> Result<bool, TooManySteps> {
        let mut nth = 0;
        while let Some(place) = trail.exit(nth) {
            nth += 1;
            if trail.is_free(place)
                && let Some(rest) = word.strip_prefix(self.face(place))
            {
                trail.advance(place)?;
                if rest.is_empty() || self.complete(trail, rest)? {
                    return Ok(true);
                }
                trail.retreat();
            }
        }
        Ok(false)
    }

    /// What a path spells, if it keeps to open cells of the tray, each touching the last and none used twice.
    pub(super) fn spelled_by(&self, Path(cells): &Path) -> Option<Vec<Letter>> {
        let mut word = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            let face = self.face(self.size().place(cell)?);
            let earlier = &cells[..at];
            if face.is_empty()
                || earlier.contains(&cell)
                || earlier.last().is_some_and(|last| !last.touches(cell))
            {
                return None;
            }
            word.extend_from_slice(face);
        }
        Some(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boggle::testing::{spell, tray};

    fn traced(word: &str, text: &str) -> Option<String> {
        tray(text).trace(&spell(word)).unwrap().map(|path| path.to_string())
    }

    #[test]
    fn the_smallest_path_is_given() {
        assert_eq!(traced("aba", "AA/BA").unwrap(), "<1,1> <2,1> <1,2>");
        assert_eq!(traced("the", "[TH]T/HE").unwrap(), "<1,1> <2,2>");
    }

    #[test]
    fn a_face_is_used_whole_and_once_and_blocked_cells_are_walls() {
        assert_eq!(traced("qi", "QI/"), None);
        assert_eq!(traced("qi", "[Q]I/").unwrap(), "<1,1> <1,2>");
        assert_eq!(traced("aba", "AB/"), None);
        assert_eq!(traced("ab", "A.B/"), None);
    }

    #[test]
    fn a_tray_of_one_letter_runs_out_of_steps() {
        let word = spell(&format!("{}b", "a".repeat(30)));
        assert_eq!(tray(&"a".repeat(36)).trace(&word), Err(TooManySteps));
    }
}
