//! Telling an engine's author, step by step, where it departs from WGI.

mod check;
mod common_steps;
mod step;
pub mod turn_steps;

pub use check::{ComplianceCheck, Grade};
pub use step::{EngineUnderTest, Step, Steps, fault, require};
