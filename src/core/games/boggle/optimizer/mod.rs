//! The search for the highest-scoring tray: many short annealing climbs, each from a random start.

mod climb;
mod goal;
mod predictor;
mod schedule;
#[cfg(test)]
mod tests;

pub use goal::{Discovery, Goal};
pub(crate) use schedule::optimize;
