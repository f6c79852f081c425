//! WGI, the Word Game Interface: the commands and replies of `protocol.md` as types.
//!
//! A [`Session`](crate::Session) executes a [`Command`] and gives [`Reply`]s. Both are read and written as the
//! protocol's lines, so they also serve a program that talks to an engine in another process.

mod answer;
mod boggle;
mod bulk;
mod command;
mod error;
mod line;
mod record;
mod reply;
mod reply_parser;
mod round;
mod scramble;
mod search;
mod seed;
#[cfg(test)]
mod tests;
mod verb;
mod words;

#[doc(hidden)]
pub use answer::Answer;
pub use boggle::{BoggleCommand, NewBoggle};
pub(crate) use boggle::{Optimize, Query, TrayRequest};
pub(crate) use bulk::{append_score, bare_tray, scores_own_tray};
pub use command::{Attempt, Command};
pub use error::{Error, ErrorCode};
#[doc(hidden)]
pub use line::{MAX_LINE_BYTES, command_text};
pub(crate) use record::go_to;
pub use record::{Record, RecordError};
pub use reply::{BestMove, Done, OptionKind, Reply, Timing};
pub(crate) use round::{check_word, go_to_word, mover, play_word};
pub use scramble::NewScramble;
pub use search::SearchRequest;
pub use seed::Seed;
#[doc(hidden)]
pub use verb::Verb;
pub use words::WordsRequest;

/// The version that `id protocol` announces.
pub const PROTOCOL_VERSION: u32 = 1;
