//! Scramble: its rules, and its own index of the lexicon. No I/O and no clocks.
//!
//! [`Game`] is the plain implementation and the judge of every move. [`fast`] finds moves.

mod bag;
mod board;
pub mod fast;
mod game;
mod legality;
mod moves;
mod position;
mod rack;
mod rules;
mod setup;
mod square;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;
mod word;

pub use bag::{Deal, DealError};
pub use game::Game;
pub use legality::Illegal;
pub use moves::{Move, Notation, Placement};
pub use position::{Ending, Outcome, Player, Position};
pub use rack::MAX_RACK;
pub use rules::{Rules, RulesDraft, RulesError, Scoring};
pub use setup::{Setup, SetupError};
pub use square::{Direction, Size, Square};
pub use view::View;
pub use word::Word;
