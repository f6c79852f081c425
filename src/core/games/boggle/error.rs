//! Why a tray was not solved.

use super::{Size, TrayError};
use crate::lexicon::SpellError;

/// Why a tray could not be solved, or a word traced on it.
///
/// ```
/// use tilewright::boggle::{Rules, SolveError, Tray};
///
/// let rules: Rules = "bonus ../3D".parse()?;
/// let refusal = "ABC/DEF".parse::<Tray>()?.trace("bed", &rules);
/// assert!(matches!(refusal, Err(SolveError::BonusSize { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Paths multiply without end where one letter, or wild cells, fill a tray.
    #[error(
        "the tray has too many paths to follow; use a smaller tray, or one with fewer repeated letters or wild cells"
    )]
    TooManySteps,
    /// Only a made-up list near the largest file's size is too large to index, or to fit in memory.
    #[error("the words have too many different beginnings to index for Boggle; use a shorter list")]
    TooManyPrefixes,
    /// The word is longer than any may be.
    #[error("{}", SpellError::TooLong)]
    WordTooLong,
    /// The rules' bonuses are not shaped like the tray.
    #[error("bonus is {bonus} and the tray is {tray}; give it a mark for each cell")]
    BonusSize {
        /// The bonuses' size.
        bonus: Size,
        /// The tray's size.
        tray: Size,
    },
    /// The tray was made with other tiles than the word list's, and these cannot spell it.
    #[error(transparent)]
    Tray(#[from] TrayError),
}
