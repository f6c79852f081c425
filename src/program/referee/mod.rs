//! Matches between engines, their statistics, and the compliance check.
//!
//! Engines are other processes, reached only through WGI. A [`Match`]'s scheduler hands games to its game
//! runners; each finished game goes to the match file and to the history; a [`Report`] is a view of that.
//! All of it reaches a game through [`interface`].

pub mod analysis;
pub mod client;
pub mod compliance;
mod context;
mod engine_pool;
mod game_runner;
mod game_type;
mod history;
pub mod interface;
mod jobs;
mod lexicon_files;
pub mod live;
mod match_file;
mod merge;
mod page;
mod plan;
mod progress;
mod recorder;
mod report;
mod results;
mod review;
mod run;
mod scheduler;
mod setup;
mod sources;
mod stats;
pub mod suite;
mod table;
pub mod tune;
pub mod turns;
pub mod watch;

pub use game_type::GameType;
pub use lexicon_files::LexiconFiles;
pub use match_file::{ForfeitReason, GameRecord, Info, Play, TurnTotals, first_config};
pub use merge::merge;
pub use progress::ProgressMode;
pub use report::{MatchInMemory, Report, ReportRequest, replay, verified_game};
pub use review::ReviewRequest;
pub use run::Match;
pub use setup::{
    Config, Deal, MoveLimits, Program, Shard, Spec, TimeControl, Tournament, engine_configs, parse_seconds,
    solvers,
};
pub use sources::Sources;
pub use stats::{EloModel, Sprt};
