//! Scramble in the program.

pub mod console;
pub mod train;
