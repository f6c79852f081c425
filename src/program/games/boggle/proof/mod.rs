//! `tilewright prove`: running a proof's classes, keeping them in a file, and saying what they add up to.

mod file;
mod findings;
pub mod prover;
mod record;
mod run;

pub use file::{ProofFile, read};
pub use findings::Findings;
pub use run::run;
