//! Which words count, for how much, and for whom.

use super::{Bonus, Player, Scoring, Size, SolveError};
use crate::lexicon::MAX_WORD_LENGTH;

/// A number that [`Rules`] cannot take.
///
/// ```
/// use tilewright::boggle::{Rules, RulesError};
///
/// assert_eq!(Rules::default().with_players(9), Err(RulesError::Players));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The shortest word is not from 1 to 64 letters.
    #[error("the shortest word has 1 to {MAX_WORD_LENGTH} letters")]
    MinLength,
    /// The players are not from 1 to 8.
    #[error("a round has 1 to {} players", Player::MAX)]
    Players,
}

/// The rules of a round or of one solve. They are written as the protocol's keys.
///
/// ```
/// use tilewright::boggle::{Rules, Scoring};
///
/// let rules = Rules::default().with_min_length(4)?.with_scoring(Scoring::WordHunt).with_wrap(true);
/// assert_eq!(rules.to_string(), "minlength 4 scoring wordhunt wrap on");
/// assert_eq!("wrap on scoring wordhunt minlength 4".parse(), Ok(rules));
/// # Ok::<(), tilewright::boggle::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(super) min_length: usize,
    pub(super) scoring: Scoring,
    pub(super) common: Option<u8>,
    pub(super) bonus: Option<Bonus>,
    pub(super) wrap: bool,
    pub(super) players: usize,
    pub(super) cancel: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            min_length: 3,
            scoring: Scoring::Standard,
            common: None,
            bonus: None,
            wrap: false,
            players: 1,
            cancel: true,
        }
    }
}

impl Rules {
    /// The fewest letters that a word may have, 3 by default. QU is two.
    pub fn min_length(&self) -> usize {
        self.min_length
    }

    /// Changes [`Rules::min_length`].
    pub fn with_min_length(self, min_length: usize) -> Result<Self, RulesError> {
        let fits = (1..=MAX_WORD_LENGTH).contains(&min_length);
        fits.then_some(Self { min_length, ..self }).ok_or(RulesError::MinLength)
    }

    /// What a word is worth before any bonus.
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// Changes [`Rules::scoring`].
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// If set, only words this common count: 10 is everyday, 35 a pocket dictionary, 80 everything.
    pub fn common(&self) -> Option<u8> {
        self.common
    }

    /// Changes [`Rules::common`].
    #[must_use]
    pub fn with_common(self, common: Option<u8>) -> Self {
        Self { common, ..self }
    }

    /// The cells that multiply a letter or a word, if any do.
    pub fn bonus(&self) -> Option<&Bonus> {
        self.bonus.as_ref()
    }

    /// Changes [`Rules::bonus`].
    #[must_use]
    pub fn with_bonus(self, bonus: Option<Bonus>) -> Self {
        Self { bonus, ..self }
    }

    /// Whether opposite edges of the tray touch. By default they do not.
    pub fn wrap(&self) -> bool {
        self.wrap
    }

    /// Changes [`Rules::wrap`].
    #[must_use]
    pub fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// How many play a round, 1 by default.
    pub fn players(&self) -> usize {
        self.players
    }

    /// Changes [`Rules::players`].
    pub fn with_players(self, players: usize) -> Result<Self, RulesError> {
        Player::new(players).map(|_| Self { players, ..self }).ok_or(RulesError::Players)
    }

    /// Whether a word that two players find counts for neither. By default it is so.
    pub fn cancel(&self) -> bool {
        self.cancel
    }

    /// Changes [`Rules::cancel`].
    #[must_use]
    pub fn with_cancel(self, cancel: bool) -> Self {
        Self { cancel, ..self }
    }

    /// Whether these rules can be played on a tray of this size.
    pub(super) fn check(&self, tray: Size) -> Result<(), SolveError> {
        let misfit = self.bonus().map(Bonus::size).filter(|&bonus| bonus != tray);
        misfit.map_or(Ok(()), |bonus| Err(SolveError::BonusSize { bonus, tray }))
    }
}
