//! Following one word over a tray.

use std::ops::ControlFlow;

use super::walk::{BONUS_STEPS, Visitor, walk};
use super::{Face, Path, Rules, SolveError, Tray, points};
use crate::lexicon::{Letter, SpellError, TileSet};

impl Tray {
    /// A path that spells `word`, whether or not a list has it: of those that score most under `rules`, the
    /// smallest, comparing cell by cell.
    ///
    /// ```
    /// use tilewright::boggle::{Rules, Tray};
    ///
    /// let tray: Tray = "CAT/..X".parse()?;
    /// assert_eq!(tray.trace("act", &Rules::default())?, None);
    /// let path = tray.trace("act", &Rules::default().with_wrap(true))?.unwrap();
    /// assert_eq!(path.to_string(), "<1,2> <1,1> <1,3>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&self, word: &str, rules: &Rules) -> Result<Option<Path>, SolveError> {
        rules.check(self.size())?;
        match spell(word, self.tiles()) {
            Ok(letters) => Ok(self.best_path(&letters, rules)?.map(|(path, _)| path)),
            Err(SpellError::TooLong) => Err(SolveError::WordTooLong),
            Err(_) => Ok(None),
        }
    }

    /// [`Tray::trace`], with the path's points.
    pub(super) fn best_path(
        &self,
        word: &[Letter],
        rules: &Rules,
    ) -> Result<Option<(Path, u32)>, SolveError> {
        let mut search = OneWord { tray: self, word, rules, best: None };
        walk(self.faces(), rules.wrap(), word, &mut search)?;
        Ok(search.best)
    }

    /// What `path` scores, if it spells `word` over cells that each touch the last, with none used twice.
    pub(super) fn points_along(&self, word: &[Letter], path: &Path, rules: &Rules) -> Option<u32> {
        let (mut rest, mut places) = (word, Vec::new());
        for &cell in path.cells() {
            let place = self.size().place(cell)?;
            let touches = |&last: &usize| self.size().neighbours(last, rules.wrap()).contains(&place);
            (!places.contains(&place) && places.last().is_none_or(touches)).then_some(())?;
            rest = match self.faces().face(place) {
                Face::Letters([]) => None,
                Face::Letters(letters) => rest.strip_prefix(letters),
                Face::Wild => self.wild_start(rest).map(|_| &rest[1..]),
            }?;
            places.push(place);
        }
        rest.is_empty().then(|| points::along(word, &places, self.faces(), rules, self.tiles()))
    }

    /// The first of `letters`, if a wild cell can stand for it.
    fn wild_start(&self, letters: &[Letter]) -> Option<Letter> {
        letters.first().copied().filter(|&letter| self.charset().is_alphabetic(letter))
    }
}

/// A word in single characters. Brackets around a long tile change nothing here.
pub(super) fn spell(word: &str, tiles: &TileSet) -> Result<Vec<Letter>, SpellError> {
    if tiles.alphabet().has_long_tiles() {
        return tiles.charset().spell(&word.replace(['[', ']'], ""));
    }
    tiles.charset().spell(word)
}

struct OneWord<'a> {
    tray: &'a Tray,
    word: &'a [Letter],
    rules: &'a Rules,
    best: Option<(Path, u32)>,
}

impl<'a> Visitor for OneWord<'a> {
    /// The rest of the word.
    type State = &'a [Letter];

    fn follow(&self, rest: &'a [Letter], letters: &[Letter]) -> Option<&'a [Letter]> {
        rest.strip_prefix(letters)
    }

    fn wild_letters(&self, rest: &[Letter]) -> u64 {
        self.tray.wild_start(rest).map_or(0, |letter| 1 << letter.index())
    }

    fn visit(&mut self, rest: &[Letter], places: &[usize]) -> ControlFlow<(), u64> {
        if !rest.is_empty() {
            return ControlFlow::Continue(0);
        }
        let points = points::along(self.word, places, self.tray.faces(), self.rules, self.tray.tiles());
        if self.best.as_ref().is_none_or(|&(_, most)| points > most) {
            self.best = Some((self.tray.size().path(places), points));
        }
        match self.rules.bonus() {
            Some(_) => ControlFlow::Continue(BONUS_STEPS * self.word.len() as u64),
            None => ControlFlow::Break(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::boggle::testing::{rules, tray};

    fn traced(word: &str, text: &str, keys: &str) -> Option<String> {
        tray(text).trace(word, &rules(keys)).unwrap().map(|path| path.to_string())
    }

    #[test]
    fn the_smallest_of_the_best_paths_is_given() {
        assert_eq!(traced("aba", "AA/BA", "").unwrap(), "<1,1> <2,1> <1,2>");
        assert_eq!(traced("aba", "AA/BA", "bonus ../.D").unwrap(), "<1,1> <2,1> <2,2>");
        assert_eq!(traced("the", "[TH]T/HE", "").unwrap(), "<1,1> <2,2>");
    }

    #[test]
    fn a_face_is_used_whole_and_once_and_blocked_cells_are_walls() {
        assert_eq!(traced("qi", "QI/", ""), None);
        assert_eq!(traced("qi", "[Q]I/", "").unwrap(), "<1,1> <1,2>");
        assert_eq!(traced("qi", "?I/", "").unwrap(), "<1,1> <1,2>");
        assert_eq!(traced("aba", "AB/", "wrap on"), None);
        assert_eq!(traced("ab", "A.B/", ""), None);
    }

    #[test]
    fn a_tray_of_one_letter_runs_out_of_steps() {
        let word = format!("{}b", "a".repeat(30));
        assert_eq!(tray(&"a".repeat(36)).trace(&word, &Rules::default()), Err(SolveError::TooManySteps));
    }
}
