//! Boggle in the protocol: a round, and the `boggle-…` commands that work on any tray.

mod bulk;
mod command;
mod error;
mod game;
mod new_game;
mod options;
mod raw_lines;
mod reply;
mod solvers;
mod trays;

pub use command::{BoggleCommand, TrayQuery, TraySearch};
pub use new_game::NewBoggle;
pub use reply::{BoggleDone, BoggleReply};
