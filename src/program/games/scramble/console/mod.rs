//! Scramble for a person, who is player 1, against the engine.

mod board;
mod flags;
mod screen;
mod wording;

pub use flags::Flags;
