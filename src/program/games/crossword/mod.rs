//! Crossword in the program.

mod frontend;

pub use frontend::{Command, Frontend};
