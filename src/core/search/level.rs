//! How well to play.

use crate::syntax::keyword_from_str;

/// How well to play, from the strongest to the weakest.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Level, Limits, Searcher};
///
/// let game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// let mut searcher = Searcher::new();
/// searcher.set_level("greedy".parse::<Level>()?);
/// assert_eq!(searcher.choose(&game, Limits::default())?, game.legal_moves()[0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Simulation, and exact search once the bag is empty.
    #[default]
    Best,
    /// The evaluation's first choice, without looking ahead.
    Static,
    /// The first move in move order.
    Greedy,
    /// Like a person who knows many words and overlooks few.
    Club,
    /// Like a person who knows a pocket dictionary's shorter words.
    Casual,
    /// Like a person who knows short everyday words and overlooks most.
    Beginner,
}

keyword_from_str!(Level, "level");
