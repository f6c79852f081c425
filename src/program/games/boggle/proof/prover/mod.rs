//! Finding every tray that reaches a score, by branch and bound over classes of trays.

mod arena;
mod branching;
mod buckets;
mod classes;
mod layout;
mod problem;
mod spellings;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod worker;

pub use problem::{Problem, ProblemError};
pub use worker::{Prover, ProverError};
