//! Test suites: positions with their best moves, on which any engine can be scored.

mod file;
mod run;
mod scores;

pub use file::{Row, SUITE, Suite, SuiteError};
pub use run::{Problems, SuiteRun};
