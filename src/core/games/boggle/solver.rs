//! One thread's means of solving and scoring trays.

use std::borrow::Cow;
use std::fmt;

use arrayvec::ArrayVec;

use super::index::Index;
use super::kernel::Sweeper;
use super::tally::Tally;
use super::{Faces, Found, Kernel, Rules, Score, SolveError, Tray, plain};
use crate::lexicon::{Charset, Letter, Lexicon};

/// About how many of a kernel's steps take as long as one of the plain solver's.
const PLAIN_STEP_EFFORT: u64 = 4;
/// The same for making a tray and setting it up, whatever is on it.
const TRAY_EFFORT: u64 = 100;
const CELL_EFFORT: u64 = 10;
/// The trays that a kernel is given at a time.
const BATCH: usize = 128;

/// Finds the words of a lexicon on trays. It holds scratch space, so make one for each thread and keep it.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::boggle::{Rules, Solver, Tray};
///
/// let (mut solver, rules) = (Solver::new(&Lexicon::english())?, Rules::default());
/// let trays: [Tray; 2] = ["TE/AR".parse()?, "PA/SS".parse()?];
/// assert_eq!(solver.solve(&trays[0], &rules)?[0].word, "ARE");
///
/// let scores = solver.score_all(&trays, &rules);
/// assert_eq!((scores[0]?.words, scores[1]?.words), (16, 9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    index: Index,
    sweeper: Sweeper,
    tally: Tally,
    /// Of one batch, which a kernel finishes in any order.
    scores: Vec<Result<Score, SolveError>>,
    effort: u64,
}

impl Solver {
    /// The first solver of a lexicon builds an index, which later ones share.
    pub fn new(lexicon: &Lexicon) -> Result<Self, SolveError> {
        Self::with_kernel(lexicon, Kernel::fastest())
    }

    #[doc(hidden)]
    pub fn with_kernel(lexicon: &Lexicon, kernel: Kernel) -> Result<Self, SolveError> {
        let index = Index::new(lexicon)?;
        Ok(Self {
            tally: Tally::new(&index),
            index,
            sweeper: Sweeper::new(kernel),
            scores: Vec::new(),
            effort: 0,
        })
    }

    /// The words that it finds.
    pub fn lexicon(&self) -> &Lexicon {
        self.index.lexicon()
    }

    /// Every word that counts, in alphabet order, each with its best path.
    pub fn solve(&mut self, tray: &Tray, rules: &Rules) -> Result<Vec<Found>, SolveError> {
        let (tray, index, mut words) = (self.respelled(tray)?, &self.index, Vec::new());
        plain::solve(index, &mut self.tally, tray.faces(), rules, |word, points, places| {
            words.push(index.found(word, points, tray.size().path(places)));
        })?;
        words.sort_unstable_by_key(|found| found.id);
        Ok(words)
    }

    /// The totals of [`Solver::solve`], many times sooner unless there are bonuses or wild cells.
    pub fn score(&mut self, tray: &Tray, rules: &Rules) -> Result<Score, SolveError> {
        self.score_faces(self.respelled(tray)?.faces(), rules)
    }

    /// Each tray's score, in order. Trays that are scored together take less time than one by one.
    pub fn score_all(&mut self, trays: &[Tray], rules: &Rules) -> Vec<Result<Score, SolveError>> {
        let mut scores = Vec::with_capacity(trays.len());
        for alike in trays.chunk_by(|tray, next| is_same(tray.charset(), next.charset())) {
            if is_same(alike[0].charset(), self.lexicon().charset()) {
                self.score_each(alike.iter().map(Tray::faces), rules, |score| scores.push(score));
            } else {
                scores.extend(alike.iter().map(|tray| self.score(tray, rules)));
            }
        }
        scores
    }

    /// The tray in the lexicon's letters.
    fn respelled<'a>(&self, tray: &'a Tray) -> Result<Cow<'a, Tray>, SolveError> {
        if is_same(tray.charset(), self.lexicon().charset()) {
            return Ok(Cow::Borrowed(tray));
        }
        Ok(Cow::Owned(tray.respelled(self.index.tiles())?))
    }

    /// Each word that is worth something without bonuses, in single characters, with its points.
    #[doc(hidden)]
    pub fn scoring_words(&self, rules: &Rules) -> impl Iterator<Item = (&[Letter], u32)> {
        let scored = |(id, word)| Some((word, self.index.points(id, rules).filter(|&points| points > 0)?));
        self.index.words().words().filter_map(scored)
    }

    pub(super) fn index(&self) -> &Index {
        &self.index
    }

    /// The work of all scoring so far, in units of a few nanoseconds. It is the same on every kernel.
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    pub(crate) fn score_faces(&mut self, faces: &Faces, rules: &Rules) -> Result<Score, SolveError> {
        let mut only = Err(SolveError::TooManySteps);
        self.score_each([faces], rules, |score| only = score);
        only
    }

    /// Reports each tray's score in order.
    pub(crate) fn score_each<'a>(
        &mut self,
        trays: impl IntoIterator<Item = &'a Faces>,
        rules: &Rules,
        mut report: impl FnMut(Result<Score, SolveError>),
    ) {
        let Self { index, sweeper, tally, scores, effort } = self;
        let mut trays = trays.into_iter().peekable();
        while trays.peek().is_some() {
            let batch = ArrayVec::<_, BATCH>::from_iter(trays.by_ref().take(BATCH));
            scores.resize(batch.len(), Ok(Score::default()));
            sweeper.sweep(index.trie(), &batch, rules, &mut |nth, swept| {
                let scored = match swept {
                    Some(swept) => Ok((tally.score(index, swept.hits, rules), swept.steps as u64)),
                    None => plain::score(index, tally, batch[nth], rules)
                        .map(|(score, steps)| (score, steps * PLAIN_STEP_EFFORT)),
                };
                scores[nth] = scored.map(|(score, steps)| {
                    *effort += steps + TRAY_EFFORT + CELL_EFFORT * batch[nth].size().cells() as u64;
                    score
                });
            });
            scores.drain(..).for_each(&mut report);
        }
    }

    /// [`Solver::score`] without the kernels, to time them against.
    #[doc(hidden)]
    pub fn score_plainly(&mut self, faces: &Faces, rules: &Rules) -> Result<Score, SolveError> {
        plain::score(&self.index, &mut self.tally, faces, rules).map(|(score, _)| score)
    }
}

fn is_same(first: &Charset, second: &Charset) -> bool {
    std::ptr::eq(first, second) || first == second
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("lexicon", self.lexicon()).finish_non_exhaustive()
    }
}
