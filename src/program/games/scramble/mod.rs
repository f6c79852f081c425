//! Scramble in the program.

mod bench;
mod console;
mod frontend;
mod review;
mod train;

pub use frontend::{Command, Frontend};
