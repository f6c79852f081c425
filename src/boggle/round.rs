//! One player's game on one tray.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Index, Path, Rules, Solver, TooManySteps, Tray};
use crate::lexicon::{Letter, Lexicon, SpellError, WordId};
use crate::text::Quoted;

/// A word on a tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub word: WordId,
    pub points: u32,
    pub path: Path,
}

/// Why a move is refused. Words are held as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the round is over; take back the pass or start a new game")]
    RoundOver,
    #[error("a word must have at least {min_length} letters")]
    TooShort { min_length: usize },
    #[error("{}", SpellError::TooLong)]
    TooLong,
    #[error("{} is not on the tray", Quoted(.0))]
    NotOnTray(String),
    #[error("that path does not spell {} over touching cells, each used once", Quoted(.0))]
    WrongPath(String),
    #[error("{} is not in the word list", Quoted(.0))]
    NotAWord(String),
    #[error("{} is too rare for this round, which keeps to common words", Quoted(.0))]
    TooObscure(String),
    #[error("{} has already been found", Quoted(.0))]
    AlreadyFound(String),
    #[error(transparent)]
    TooManySteps(#[from] TooManySteps),
}

/// A tray, its solution, and the words found so far.
#[derive(Clone, Debug)]
pub struct Round {
    index: Arc<Index>,
    tray: Tray,
    rules: Rules,
    solution: Vec<Found>,
    found: Vec<Found>,
    is_over: bool,
}

impl Round {
    pub fn new(tray: Tray, rules: Rules, solver: &mut Solver) -> Result<Self, TooManySteps> {
        let solution = solver.solve(&tray, rules)?;
        Ok(Self {
            index: Arc::clone(solver.index()),
            tray,
            rules,
            solution,
            found: Vec::new(),
            is_over: false,
        })
    }

    /// The index that the round started with.
    pub fn index(&self) -> &Arc<Index> {
        &self.index
    }

    pub fn lexicon(&self) -> &Arc<Lexicon> {
        self.index.lexicon()
    }

    pub fn tray(&self) -> &Tray {
        &self.tray
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The player's words, in the order played.
    pub fn found(&self) -> &[Found] {
        &self.found
    }

    pub fn points(&self) -> u32 {
        super::Score::of(&self.found).points
    }

    /// The points for finding every word.
    pub fn maximum(&self) -> u32 {
        super::Score::of(&self.solution).points
    }

    /// The words not yet found, in alphabet order.
    pub fn missed(&self) -> impl Iterator<Item = &Found> {
        let mut found: Vec<_> = self.found.iter().map(|found| found.word).collect();
        found.sort_unstable();
        self.solution.iter().filter(move |missed| found.binary_search(&missed.word).is_err())
    }

    /// The highest-scoring word not yet found; of equals, the first in alphabet order.
    pub fn best_left(&self) -> Option<&Found> {
        self.missed().min_by_key(|missed| Reverse(missed.points))
    }

    /// What playing `typed` would find, along `path` if one is given.
    pub fn check(&self, typed: &str, path: Option<&Path>) -> Result<Found, Refusal> {
        if self.is_over {
            return Err(Refusal::RoundOver);
        }
        let letters = self.spell(typed)?;
        let path = match path {
            Some(path) if self.tray.spelled_by(path).as_ref() == Some(&letters) => path.clone(),
            Some(_) => return Err(Refusal::WrongPath(typed.into())),
            None => self.tray.trace(&letters)?.ok_or_else(|| Refusal::NotOnTray(typed.into()))?,
        };
        let word = self.lexicon().find(&letters).ok_or_else(|| Refusal::NotAWord(typed.into()))?;
        let points = self.index.points(word, self.rules).ok_or_else(|| Refusal::TooObscure(typed.into()))?;
        if self.found.iter().any(|found| found.word == word) {
            return Err(Refusal::AlreadyFound(typed.into()));
        }
        Ok(Found { word, points, path })
    }

    fn spell(&self, typed: &str) -> Result<Vec<Letter>, Refusal> {
        let spelled = self.lexicon().charset().spell(typed);
        let Rules { min_length, .. } = self.rules;
        if spelled.as_ref().map_or_else(|_| typed.chars().count(), Vec::len) < min_length {
            return Err(Refusal::TooShort { min_length });
        }
        spelled.map_err(|error| match error {
            SpellError::TooLong => Refusal::TooLong,
            _ => Refusal::NotOnTray(typed.into()),
        })
    }

    pub fn play(&mut self, typed: &str, path: Option<&Path>) -> Result<Found, Refusal> {
        self.check(typed, path).inspect(|found| self.found.push(found.clone()))
    }

    /// Ends the round.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        if std::mem::replace(&mut self.is_over, true) { Err(Refusal::RoundOver) } else { Ok(()) }
    }

    /// Takes back the pass or the last word, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        std::mem::take(&mut self.is_over) || self.found.pop().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boggle::Cell;
    use crate::boggle::testing::{solver, tray};

    fn round() -> Round {
        let mut solver = solver(["at", "tea", "eat", "tease", "zebra"]);
        Round::new(tray("TEA/.ES"), Rules::default(), &mut solver).unwrap()
    }

    fn path(cells: &[(usize, usize)]) -> Path {
        Path(cells.iter().map(|&(row, column)| Cell { row, column }).collect())
    }

    #[test]
    fn refusals_come_in_order() {
        let mut round = round();
        assert_eq!(round.play("zz", None), Err(Refusal::TooShort { min_length: 3 }));
        assert_eq!(round.play("zzz", None), Err(Refusal::NotOnTray("zzz".into())));
        assert_eq!(round.play("te4", None), Err(Refusal::NotOnTray("te4".into())));
        assert_eq!(round.play("tee", None), Err(Refusal::NotAWord("tee".into())));
        assert_eq!(round.play("tea", None).map(|found| found.points), Ok(1));
        assert_eq!(round.play("TEA", None), Err(Refusal::AlreadyFound("TEA".into())));
        assert_eq!(round.pass(), Ok(()));
        assert_eq!(round.play("zz", None), Err(Refusal::RoundOver));
        assert_eq!(round.pass(), Err(Refusal::RoundOver));
    }

    #[test]
    fn a_given_path_must_be_a_real_one() {
        let (round, lower) = (round(), path(&[(0, 0), (1, 1), (0, 2)]));
        assert_eq!(round.check("tea", Some(&lower)).unwrap().path, lower);
        for (word, cells) in [
            ("tea", &[(0, 0), (1, 0), (0, 1), (0, 2)][..]),
            ("tea", &[(0, 0), (0, 1), (0, 3)]),
            ("tea", &[(0, 0), (0, 1)]),
            ("eat", &[(0, 1), (0, 2), (0, 0)]),
            ("tease", &[(0, 0), (0, 1), (0, 2), (1, 2), (0, 1)]),
        ] {
            assert_eq!(round.check(word, Some(&path(cells))), Err(Refusal::WrongPath(word.into())));
        }
    }

    #[test]
    fn undo_takes_back_the_pass_and_then_the_words() {
        let mut round = round();
        let best = round.best_left().cloned().unwrap();
        assert_eq!(round.play("tease", None).as_ref(), Ok(&best));
        round.pass().unwrap();
        assert_eq!((round.points(), round.maximum(), round.missed().count()), (2, 3, 1));
        assert!(round.undo() && !round.is_over() && round.points() == 2);
        assert!(round.undo() && round.best_left() == Some(&best));
        assert!(!round.undo());
    }
}
