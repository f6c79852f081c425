//! The verdict on each move whose rack is known.

use tilewright_core::games::crossword::Turn;
use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use crate::console::{GameReview, PlayedMove, review_moves};

pub fn of(session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
    let played = |turn: Turn| PlayedMove {
        player: turn.player,
        text: turn.mv.to_string(),
        points: turn.points,
        unlisted_words: turn.unlisted_words,
    };
    let moves = Vec::from_iter(session.crossword().into_iter().flat_map(|game| game.turns().map(played)));
    review_moves(session, limits, &moves)
}
