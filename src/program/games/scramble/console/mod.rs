//! Scramble for a person, who is player 1, against the engine.

mod flags;
mod screen;
mod turns;

pub use flags::Flags;
