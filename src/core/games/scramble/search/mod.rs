//! Scramble's players. Each is given a [`View`](crate::games::scramble::View), and so cannot see a hidden tile.

mod easy;
mod endgame;
mod evaluation;
mod player;
mod playout;
mod rack_words;
mod searchable;
mod solver;
#[cfg(test)]
mod tests;
mod weights;

pub use evaluation::{
    Basis, Domain, Evaluator, Feature, General, HIDDEN, Head, Heads, Layout, Network, PHASES, Playable,
    Rated, Row, Stage, Term, WeightsError,
};
pub use weights::Weights;

use super::Move;
use crate::search;
pub use crate::tile_play::search::{Equity, Evaluation, logistic};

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
