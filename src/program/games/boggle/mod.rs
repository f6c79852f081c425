//! Boggle in the program.

pub mod console;
pub mod proof;
