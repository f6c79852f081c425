//! Crossword in the program.

mod frontend;
pub mod referee;

pub use frontend::{Command, Frontend};
