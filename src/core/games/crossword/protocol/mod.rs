//! Crossword in the protocol.

mod command;
mod error;
mod game;
mod new_game;
mod options;
mod reply;

pub use command::CrosswordCommand;
pub use new_game::NewCrossword;
pub use reply::{CrosswordDone, CrosswordReply};
