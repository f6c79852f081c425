//! WGI, the Word Game Interface: commands and replies as types, each parsed and printed in one place.

mod answer;
mod arguments;
mod boggle;
mod bulk;
mod command;
mod error;
mod keyword;
mod reply;
mod scramble;
mod search;
#[cfg(test)]
mod tests;
mod verb;

pub use answer::Answer;
pub use boggle::{BoggleCommand, NewBoggle, Optimize, Query, RuleKeys, Trace};
pub use bulk::{append_score, bare_tray, scores_own_tray};
pub use command::{Attempt, Command, MAX_LINE_BYTES, Seed, command_text};
pub use error::{Error, ErrorCode};
pub use keyword::Keyword;
pub use reply::{BestMove, Done, Info, OptionKind, Reply, Timing};
pub use scramble::{NewScramble, Wire, parse_move, parse_rules};
pub use search::SearchRequest;
pub use verb::Verb;

/// The version that `id protocol` announces.
pub const PROTOCOL_VERSION: u32 = 1;
