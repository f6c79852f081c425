//! `tilewright prove`: running a proof's classes, keeping them in a file, and saying what they add up to.

mod file;
mod findings;
mod flags;
mod prover;
mod record;
mod run;

pub use file::findings_in;
pub use flags::Flags;
