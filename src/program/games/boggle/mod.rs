//! Boggle in the program.

pub mod console;
pub mod proof;
#[cfg(test)]
mod tests;
