//! WGI, the Word Game Interface: the commands and replies of `protocol.md` as types.
//!
//! A [`Session`](crate::session::Session) executes a [`Command`] and gives [`Reply`]s. Both are read and written as
//! the protocol's lines, so they also serve a program that talks to an engine in another process. What only one game
//! has is under a variant with that game's name.

mod address;
mod answer;
mod attempt;
mod clock;
mod command;
mod dialect;
mod done;
mod record;
mod reply;
mod reply_parser;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use address::{Address, prefix_of};
pub use answer::Answer;
pub use attempt::{Attempt, BestMove};
pub use clock::Clocks;
pub use command::Command;
pub use command::Start;
pub use dialect::{Dialect, GAMES, Listed};
pub use done::Done;
pub use record::{Record, RecordError};
pub use reply::Reply;
pub use search::SearchRequest;
pub use table::{rows_named, verbs};
pub use words::WordsRequest;

pub use crate::game::{Error, ErrorCode, GameOver, OptionKind, Seed, TimeControl, Timing};
pub use crate::game::{MAX_LINE_BYTES, command_text};
pub use crate::search::Player;

macro_rules! export {
    ($($name:ident $folder:ident $new:ident;)*) => {
        $(pub use crate::games::$folder::protocol::*;)*
    };
}
crate::with_games!(export);

/// The version that `id protocol` announces.
pub const PROTOCOL_VERSION: u32 = 1;
