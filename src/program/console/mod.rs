//! The terminal games. Each plays through a [`Session`](tilewright_core::session::Session), as a GUI would.

mod game;
pub mod input;
mod review;
mod saved;
mod terminal;
pub mod window;

pub use game::ConsoleGame;
pub use review::GameReview;
pub use saved::{SaveFile, SavedGame};
pub use terminal::Terminal;
pub use terminal::counted;
