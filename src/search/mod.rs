//! Choosing and judging Scramble moves, and searching for Boggle trays.
//!
//! A [`Searcher`] does each of these within [`Limits`]. A [`Watcher`] hears of its progress, and can stop it.

mod budget;
mod limits;
pub(crate) mod optimizer;
pub(crate) mod scramble;
mod searcher;
mod watcher;
mod workers;

pub(crate) use budget::{Budget, Timekeeper};
pub use limits::Limits;
pub use scramble::{Level, Line, MoveReview, PlayerSummary, Report, Review, Verdict, Weights, WeightsError};
pub use searcher::Searcher;
pub use watcher::{Stop, Watcher};
pub use workers::ThreadsError;
pub(crate) use workers::{MAX_THREADS, Workers};
