//! The terminal games. Each plays through a [`Session`](crate::engine::Session), as a GUI would.

pub mod boggle;
mod game;
mod input;
mod review;
mod saved;
pub mod scramble;
mod terminal;
mod window;

pub use game::ConsoleGame;
pub use review::GameReview;
pub use saved::{SaveFile, SavedGame};
pub use terminal::Terminal;
use terminal::counted;
