//! Matches between engines, their statistics, and the compliance check.
//!
//! Engines are other processes, reached only through WGI. A [`Match`]'s scheduler hands games to its game
//! runners; each finished game goes to the match file and to the results; a [`Report`] is a view of those.

mod client;
mod compliance;
mod context;
mod game_runner;
mod lexicon_files;
mod match_file;
mod progress;
mod report;
mod results;
mod run;
mod scheduler;
mod setup;
mod stats;

pub use compliance::{ComplianceCheck, Grade};
pub use lexicon_files::{LexiconFiles, stems_to_resume};
pub use progress::ProgressMode;
pub use report::{Report, replay, summarise};
pub use run::Match;
pub use setup::{MoveLimits, Program, Shard, Spec, TimeControl, Tournament, engine_configs, parse_seconds};
pub use stats::{EloModel, Sprt};
