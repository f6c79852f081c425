//! One step of the check, and the engine that it runs on.

use tilewright_core::games::scramble::Rules;

use crate::referee::client::{Client, Failure};
use crate::referee::context::Context;
use crate::referee::match_file::ForfeitReason;

pub struct Step {
    pub name: &'static str,
    /// Shown when the step fails.
    pub requirement: &'static str,
    pub check: fn(&mut EngineUnderTest) -> Result<(), Failure>,
}

/// A running engine, and what it is tested with.
pub struct EngineUnderTest<'a> {
    pub engine: Client,
    pub context: Context<'a>,
    pub rules: Rules,
    pub time_margin: u32,
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::Fault(ForfeitReason::Unreadable, otherwise())) }
}
