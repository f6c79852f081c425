//! Why a move is refused.

use super::{Player, SolveError};
use crate::text::Quoted;

/// Why a [`Round`](super::Round) refuses a word or a pass. Words are held as they were typed.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::boggle::{Player, Refusal, Round, Rules, Solver};
///
/// let mut round = Round::new("TE/AR".parse()?, Rules::default(), &mut Solver::new(&Lexicon::english())?)?;
/// assert_eq!(round.play(Player::ONE, "tree"), Err(Refusal::NotOnTray("tree".into())));
/// assert_eq!(round.play(Player::ONE, "rtae"), Err(Refusal::NotAWord("rtae".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The round has fewer players.
    #[error("this round has no player {0}")]
    NoSuchPlayer(Player),
    /// Everyone has passed.
    #[error("the round is over; take back the pass or start a new game")]
    RoundOver,
    /// This player has passed, though others play on.
    #[error("player {0} has passed")]
    HasPassed(Player),
    /// The word has fewer letters than this.
    #[error("a word must have at least {0} letters")]
    TooShort(usize),
    /// No path spells the word.
    #[error("{} is not on the tray", Quoted(.0))]
    NotOnTray(String),
    /// The given path does not spell the word.
    #[error("that path does not spell {} over touching cells, each used once", Quoted(.0))]
    WrongPath(String),
    /// The lexicon lacks the word.
    #[error("{} is not in the word list", Quoted(.0))]
    NotAWord(String),
    /// The rules keep to more common words.
    #[error("{} is too rare for this round, which keeps to common words", Quoted(.0))]
    TooRare(String),
    /// The same player has played the word before.
    #[error("{} has already been found", Quoted(.0))]
    AlreadyFound(String),
    /// The word, or the search for its path, passed a limit.
    #[error(transparent)]
    Limit(#[from] SolveError),
}
