//! Choosing and judging Scramble moves, choosing Boggle words, and searching for trays.
//!
//! A [`Searcher`] does each of these within [`Limits`]. A [`Watcher`] hears of its progress, and can stop it.

mod budget;
mod limits;
pub(crate) mod memory;
mod searcher;
mod watcher;
mod workers;

pub use crate::games::boggle::optimizer::{Discovery, Goal};
pub(crate) use crate::games::boggle::people::choose_word;
pub use crate::games::scramble::search::{
    HashError, Level, Line, MoveReview, Opponent, PlayerSummary, Report, Review, Verdict, Weights,
    WeightsError,
};
pub(crate) use budget::{Budget, Timekeeper};
pub use limits::Limits;
pub use searcher::Searcher;
pub use watcher::{Stop, Watcher};
pub use workers::ThreadsError;
#[doc(hidden)]
pub use workers::{MAX_THREADS, Workers};
