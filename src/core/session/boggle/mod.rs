//! Boggle's commands: those of a round, and the `boggle-…` ones that work on any tray.

mod bulk;
mod round;
mod solvers;
mod trays;

pub use bulk::Answered;
pub(super) use bulk::ScoreRun;
pub(super) use round::run as run_in_round;
pub(super) use solvers::Solvers;
pub(super) use trays::run as run_on_tray;
