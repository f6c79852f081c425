//! Matches between engines, their statistics, and the compliance check.
//!
//! Engines are other processes, reached only through WGI. A [`Match`]'s scheduler hands games to its game
//! runners; each finished game goes to the match file and to the history; a [`Report`] is a view of that.

mod client;
mod compliance;
mod context;
mod engine_pool;
mod game_runner;
mod games;
mod history;
mod lexicon_files;
mod match_file;
mod merge;
mod plan;
mod progress;
mod recorder;
mod report;
mod results;
mod run;
mod scheduler;
mod setup;
mod stats;

pub use compliance::{ComplianceCheck, Grade};
pub use games::{BoggleGames, Games, OPENINGS, OpeningSearch, Openings, ScrambleGames};
pub use lexicon_files::{LexiconFiles, stems_to_resume};
pub use merge::merge;
pub use progress::ProgressMode;
pub use report::{Report, ReportRequest, replay};
pub use run::Match;
pub use setup::{
    GameType, MoveLimits, Program, Shard, Spec, TimeControl, Tournament, engine_configs, parse_seconds,
};
pub use stats::{EloModel, Sprt};
