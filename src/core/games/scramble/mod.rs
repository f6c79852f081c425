//! Scramble: a small Scrabble in which each word starts on a letter that is already down.
//!
//! A [`Game`] is dealt from a [`Lexicon`](crate::lexicon::Lexicon) and [`Rules`], and judges every [`Move`]. To have moves
//! chosen, see [`Searcher`](crate::search::Searcher); to store a game, [`Record`](crate::wgi::Record).

mod board;
mod diagram;
#[doc(hidden)]
pub mod fast;
mod game;
mod legality;
mod moves;
mod outcome;
mod placement;
mod player;
mod position;
#[doc(hidden)]
pub mod protocol;
mod rules;
#[doc(hidden)]
pub mod search;
mod setup;
mod square;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod validation;
mod view;

pub use game::Game;
pub use legality::IllegalMove;
pub use moves::{Move, ScoredMove};
pub use outcome::{Ending, Outcome};
pub(crate) use placement::Placement;
pub use player::Player;
use position::Position;
pub use rules::{Rules, RulesError, Scoring};
pub use setup::Setup;
pub use square::{Direction, Size, Square};
pub(crate) use tilewright_tables::{MAX_RACK, Word};
pub use validation::SetupError;
pub(crate) use view::View;

pub use crate::tile_play::{Deal, DealError};
