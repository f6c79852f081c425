//! Boggle in the program.

mod bench;
mod console;
mod frontend;
mod proof;
mod review;

pub use frontend::{Command, Frontend};
