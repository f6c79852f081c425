//! What a run of results says about strength. The formulas for two engines are those that fastchess and Fishtest use.

mod elo;
mod frequencies;
mod matrix;
mod ratings;
mod sprt;

pub use elo::Estimate;
pub use ratings::{HeadToHead, Rating, fit_ratings};
pub use sprt::{EloModel, Sprt, Verdict};
