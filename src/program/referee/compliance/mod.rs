//! Telling an engine's author, step by step, where it departs from WGI.

mod boggle_steps;
mod check;
mod match_steps;
mod protocol_steps;
mod step;

pub use check::{ComplianceCheck, Grade};
