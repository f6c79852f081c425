//! Scramble's players.

mod level;

pub use level::Level;
