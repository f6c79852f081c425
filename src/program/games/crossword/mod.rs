//! Crossword in the program.

mod console;
mod formats;
mod frontend;
pub mod referee;
mod review;

pub use frontend::{Command, Frontend};
