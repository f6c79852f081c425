//! What a game is to the session: the [`WordGame`] trait, and all that its methods take and give.

mod context;
mod error;
mod lexicon_loader;
mod line;
mod list_cache;
mod option;
mod output;
mod replies;
mod seed;
mod time_control;
mod verb;
mod word_game;

pub use context::{Context, Options};
pub use error::{Error, ErrorCode};
pub use lexicon_loader::{LexiconLoader, Sources};
pub use line::{MAX_LINE_BYTES, command_text};
pub use option::{OptionInfo, OptionKind, OptionRow, Setter};
pub use output::{GameOutput, Output, Relay};
pub use replies::{Answered, GameOver, OwnLine, Score, Success, TileCount, Timing};
pub use seed::Seed;
pub use time_control::{Overtime, TimeControl};
pub use verb::{Changes, Reads, Sender, Stability, Verb};
pub use word_game::{Choice, CommandRow, NewGame, OwnCommand, Step, WordGame};
