//! How a game ended.

use super::Player;
use crate::syntax::keyword_from_str;

/// Why a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// A player's last tile was played, with the bag empty.
    Out,
    /// Too many turns in a row scored nothing.
    Zeros,
}

keyword_from_str!(Ending, "reason");

/// A finished game's result.
///
/// ```
/// use tilewright::crossword::{Deal, Ending, Game, Move, Player, Rules};
///
/// let deal = Deal::Stacked("DINNVWYADEEGIL".into());
/// let mut game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
/// while game.outcome().is_none() {
///     game.play(&Move::Pass)?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.ending, outcome.winner()), (Ending::Zeros, Some(Player::TWO)));
/// assert_eq!(outcome.scores, [-17, -9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// By seat, with the last racks counted in.
    pub scores: Vec<i64>,
    /// Why the game ended.
    pub ending: Ending,
}

impl Outcome {
    /// `None` if the lead is shared.
    pub fn winner(&self) -> Option<Player> {
        let top = self.scores.iter().max()?;
        let mut leaders = (1..).zip(&self.scores).filter(|&(_, score)| score == top);
        leaders.next().filter(|_| leaders.next().is_none()).and_then(|(number, _)| Player::new(number))
    }
}
