//! Scramble's players. Each is given a [`View`](crate::games::scramble::View), and so cannot see a hidden tile.

mod draws;
mod easy;
mod endgame;
mod equity;
mod evaluation;
mod people;
mod player;
mod playout;
mod reporter;
mod reviewer;
mod searchable;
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
pub use player::Player;
pub use reviewer::review;
pub use weights::Weights;
pub use work::Work;

use super::Move;
use crate::search::{self, Level, Opponent, Settings, Verdict};

/// The best moves that a search has found so far. With no move type, they are Scramble's.
pub type Report<M = Move> = search::Report<M>;
/// One move, and what the mover can expect of it. With no move type, it is Scramble's.
pub type Line<M = Move> = search::Line<M>;
/// One move of Scramble beside the best one.
pub type MoveReview = search::MoveReview<Move, super::Player>;
/// The judged moves of a game of Scramble.
pub type Review = search::Review<Move, super::Player>;
/// How well one player played Scramble.
pub type PlayerSummary = search::PlayerSummary<super::Player>;
