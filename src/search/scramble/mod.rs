//! Scramble's players. Each is given a [`View`](crate::scramble::View), and so cannot see a hidden tile.

mod endgame;
mod equity;
mod evaluation;
mod level;
mod people;
mod player;
mod playout;
mod report;
mod reporter;
mod review;
mod reviewer;
mod simulation;
#[cfg(test)]
mod tests;
mod weights;

pub use equity::{Equity, Prospect, logistic};
pub use evaluation::{
    Domain, Evaluator, Feature, HIDDEN, Head, Heads, Layout, Network, PHASES, Rated, Row, WeightsError,
};
pub use level::Level;
pub use player::{Player, Settings};
pub use report::{Line, Report};
pub use review::{MoveReview, PlayerSummary, Review, Verdict};
pub use reviewer::review;
pub use weights::Weights;
