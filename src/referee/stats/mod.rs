//! What a run of results says about strength. The formulas are those that fastchess and Fishtest use.

mod elo;
mod frequencies;
mod sprt;

pub use elo::Estimate;
pub use sprt::{EloModel, Sprt, Verdict};
