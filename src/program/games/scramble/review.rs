//! The verdict on each move.

use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use crate::console::{GameReview, review_moves};

pub fn of(session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
    let moves = session.scramble().map_or(0, |game| game.history().len());
    review_moves(session, limits, moves)
}
