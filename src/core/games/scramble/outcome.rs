//! How a game ended.

use std::cmp::Ordering;

use super::Player;
use crate::syntax::keyword_from_str;

/// Why a game ended.
///
/// ```
/// use tilewright::scramble::{Ending, Game, Move, Rules};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::default(), 0);
/// game.play(&Move::Pass)?;
/// game.play(&Move::Pass)?;
/// assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::Passes));
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// Two passes in a row.
    Passes,
    /// The bag and both racks are empty.
    Tiles,
}

keyword_from_str!(Ending, "reason");

/// A finished game's result.
///
/// ```
/// use tilewright::scramble::{Game, Player, Rules};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::default(), 0);
/// for typed in ["A1 a daisy", "pass", "pass"] {
///     game.play(&typed.parse()?)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner(), outcome.scores), (Some(Player::One), [5, 0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// By seat.
    pub scores: [u32; 2],
    /// Why the game ended.
    pub ending: Ending,
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Player> {
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Some(Player::One),
            Ordering::Less => Some(Player::Two),
            Ordering::Equal => None,
        }
    }
}
