//! What to expect of the other player.

use crate::syntax::keyword_from_str;

/// How [`Level::Best`](super::Level::Best) expects the other player to move.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Opponent, Searcher};
///
/// let mut searcher = Searcher::new();
/// searcher.set_opponent("strong".parse::<Opponent>()?);
/// let game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// assert!(searcher.choose(&game, Limits::default().with_nodes(500))?.points > 0);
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
pub enum Opponent {
    /// Mostly as `Strong` does, and sometimes as `Greedy` does.
    #[default]
    Mixed,
    /// As well as the engine does.
    Strong,
    /// With a longest word, as many people and simple programs do.
    Greedy,
}

keyword_from_str!(Opponent, "opponent");
