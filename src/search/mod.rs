//! Limits and clocks, Scramble's players, and Boggle's optimiser.

mod limits;
pub mod optimizer;
pub mod scramble;
mod workers;

pub use limits::{Budget, Limits, Watcher};
pub use workers::{MAX_THREADS, Workers};
