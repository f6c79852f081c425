//! Scramble in the protocol.

mod error;
mod game;
mod lines;
mod new_game;
mod options;

pub use lines::{ScrambleCommand, ScrambleReply};
pub use new_game::NewScramble;
