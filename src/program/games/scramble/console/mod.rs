//! Scramble for a person, who is player 1, against the engine.

mod screen;
mod turns;

pub use turns::play;
