//! Scramble's players. Each is given a [`View`](crate::games::scramble::View), and so cannot see a hidden tile.

mod draws;
mod easy;
mod endgame;
mod equity;
mod evaluation;
mod level;
mod opponent;
mod people;
mod player;
mod playout;
mod report;
mod reporter;
mod review;
mod reviewer;
mod settings;
mod simulation;
#[cfg(test)]
mod tests;
mod weights;
mod work;

pub(crate) use easy::EasyPlayer;
pub use endgame::{BoundsTable, HashError};
pub use equity::{Equity, Prospect, logistic};
pub use evaluation::{
    Basis, Domain, Evaluator, Feature, General, HIDDEN, Head, Heads, Layout, Network, PHASES, Playable,
    Rated, Row, Stage, Term, WeightsError,
};
pub use level::Level;
pub use opponent::Opponent;
pub use player::Player;
pub use report::{Line, Report};
pub use review::{MoveReview, PlayerSummary, Review, Verdict};
pub use reviewer::review;
pub use settings::Settings;
pub use weights::Weights;
pub use work::Work;
