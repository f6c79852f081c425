//! The terminal games. Each plays through a [`Session`](tilewright_core::session::Session), as a GUI would.

mod game;
pub mod input;
mod move_review;
mod review;
mod saved;
mod terminal;
mod turns;
pub mod window;

pub use game::ConsoleGame;
pub use move_review::review_moves;
pub use review::{Column, GameReview, review_lines};
pub use saved::{SaveFile, SavedGame};
pub use terminal::{Terminal, counted};
pub use turns::{Request, Screen, take_turns};
