//! Scramble: a small Scrabble in which each word starts on a letter that is already down.
//!
//! A [`Game`] is dealt from a [`Lexicon`](crate::Lexicon) and [`Rules`], and judges every [`Move`]. To have moves
//! chosen, see [`search`](crate::search); to store a game, [`Record`](crate::wgi::Record).

mod bag;
mod board;
mod diagram;
pub(crate) mod fast;
mod game;
mod legality;
mod moves;
mod outcome;
mod placement;
mod player;
mod position;
mod rack;
mod rules;
mod setup;
mod square;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod validation;
mod view;
mod word;

pub use bag::{Deal, DealError};
pub use game::Game;
pub use legality::IllegalMove;
pub use moves::{Move, ScoredMove};
pub use outcome::{Ending, Outcome};
pub(crate) use placement::Placement;
pub use player::Player;
use position::Position;
pub use rules::{Rules, RulesError, Scoring};
pub use setup::Setup;
pub(crate) use setup::read_scores;
pub use square::{Direction, Size, Square};
pub use validation::SetupError;
pub(crate) use view::View;
pub(crate) use word::MAX_RACK;
pub(crate) use word::Word;
