//! The ways to order a bag.

use crate::lexicon::SpellError;

/// How the seed orders the bag.
///
/// ```
/// use tilewright::scramble::{Deal, Game, Player, Rules};
///
/// let deal = Deal::Stacked("retains".into());
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
/// assert_eq!(game.rack(Player::One).concat(), "RETAINS");
/// # Ok::<(), tilewright::scramble::DealError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Each player draws from an own end of the shuffled bag, and so gets the same tiles whatever is played.
    #[default]
    Shuffle,
    /// The deal of the course assignment that the game comes from, by the C library's `rand`.
    Classic,
    /// These tiles first, then the rest shuffled.
    Stacked(String),
}

/// Why the tile set cannot give a [`Deal::Stacked`].
///
/// ```
/// use tilewright::scramble::{Deal, DealError, Game, Rules};
///
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), Deal::Stacked("ZZ".into()), 0);
/// assert_eq!(game.err(), Some(DealError::TooMany("Z".into(), 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// It names something that is no tile.
    #[error("bag: {0}")]
    Foreign(SpellError),
    /// It names this tile more often than the set has it, which is so many times.
    #[error("bag names more of {0} than the tile set's {1}")]
    TooMany(String, u8),
}
