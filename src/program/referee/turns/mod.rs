//! Refereeing any game in which two players take turns, with its openings.

mod balanced;
mod dealer;
mod game;
mod openings;
mod turn;

pub use balanced::{OPENINGS, OpeningSearch};
pub use dealer::{commands, dealer};
pub use game::TurnGame;
pub use openings::{MOST_OPENINGS, OpeningsError};
pub(super) use turn::take_turn;
