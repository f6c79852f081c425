//! Choosing and judging Scramble moves, choosing Boggle words, and searching for trays.
//!
//! A [`Searcher`] does each of these within [`Limits`]. A [`Watcher`] hears of its progress, and can stop it.

mod boggle_players;
mod budget;
mod limits;
mod memory;
pub(crate) mod optimizer;
pub(crate) mod prover;
pub(crate) mod scramble;
mod searcher;
mod watcher;
mod workers;

pub(crate) use boggle_players::choose_word;
pub(crate) use budget::{Budget, Timekeeper};
pub use limits::Limits;
pub use optimizer::{Discovery, Goal};
pub use scramble::{
    HashError, Level, Line, MoveReview, Opponent, PlayerSummary, Report, Review, Verdict, Weights,
    WeightsError,
};
pub use searcher::Searcher;
pub use watcher::{Stop, Watcher};
pub use workers::ThreadsError;
pub(crate) use workers::{MAX_THREADS, Workers};
