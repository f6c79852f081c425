//! Matches between engines, their statistics, and the compliance check.
//!
//! Engines are other processes, reached only through WGI. A [`Match`] hands games to its tables; each finished
//! game goes to the match file and to a ledger; a [`Report`] is a view of that ledger.

mod archive;
mod compliance;
mod halt;
mod ledger;
mod materials;
mod player;
mod process;
mod progress;
mod report;
mod runner;
mod setup;
mod stats;
mod table;

pub use compliance::{Examination, Grade};
pub use halt::Halt;
pub use materials::Materials;
pub use progress::Audience;
pub use report::{Report, replay, summarise};
pub use runner::Match;
pub use setup::{MoveLimits, Program, Shard, Spec, TimeControl, Tournament, entrants, parse_seconds};
pub use stats::{EloModel, Sprt};
