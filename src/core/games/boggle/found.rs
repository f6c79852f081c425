//! Words on a tray, and their totals.

use super::Path;
use crate::game::Score;
use crate::lexicon::WordId;

/// A word on a tray.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::boggle::{Rules, Solver};
///
/// let words = Solver::new(&Lexicon::english())?.solve(&"QE/UE".parse()?, &Rules::default())?;
/// let best = words.iter().max_by_key(|found| found.points).unwrap();
/// assert_eq!((best.word.as_str(), best.points, best.is_common), ("QUEUE", 2, true));
/// assert_eq!(best.path.to_string(), "<1,1> <1,2> <2,1> <2,2>");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// In upper case.
    pub word: String,
    /// What it scores along `path`.
    pub points: u32,
    /// The path that was played, or else the smallest of those that score most.
    pub path: Path,
    /// Whether a pocket dictionary would have it. For a list other than the built-in one this is a guess.
    pub is_common: bool,
    pub(crate) id: WordId,
}

impl Score {
    pub(super) fn of_points(points: impl IntoIterator<Item = u32>) -> Self {
        let add =
            |sum: Self, points| Self { words: sum.words + 1, points: sum.points.saturating_add(points) };
        points.into_iter().fold(Self::default(), add)
    }
}

/// Adds up distinct words.
impl<'a> FromIterator<&'a Found> for Score {
    fn from_iter<I: IntoIterator<Item = &'a Found>>(words: I) -> Self {
        Self::of_points(words.into_iter().map(|found| found.points))
    }
}
