//! Following one word over a tray.

use std::ops::ControlFlow;

use super::walk::walk;
use super::{Path, TooManySteps, Tray};
use crate::lexicon::Letter;

impl Tray {
    /// The smallest path that spells `word`, comparing cell by cell, if there is one.
    pub fn trace(&self, word: &[Letter]) -> Result<Option<Path>, TooManySteps> {
        let mut path = None;
        walk(
            self,
            word,
            |rest, face| rest.strip_prefix(face),
            |rest, places| {
                if !rest.is_empty() {
                    return ControlFlow::Continue(());
                }
                path = Some(self.size().path(places));
                ControlFlow::Break(())
            },
        )?;
        Ok(path)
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
