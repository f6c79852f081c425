//! Scramble in the program.

mod bench;
mod console;
mod frontend;
pub mod referee;
mod review;
mod train;

pub use frontend::{Command, Frontend};
