//! The verdict on each move whose rack is known.

use tilewright_core::games::crossword::Turn;
use tilewright_core::search::Limits;
use tilewright_core::session::Session;

use super::formats;
use crate::console::{GameReview, PlayedMove, review_moves};

pub fn of(session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
    let played = |turn: Turn| PlayedMove {
        player: turn.player,
        text: turn.mv.to_string(),
        points: turn.points,
        unlisted_words: turn.unlisted_words,
    };
    let game = formats::game(session)?;
    let moves = Vec::from_iter(game.turns().map(played));
    let names =
        Vec::from_iter(game.rules().seats().filter_map(|seat| Some((seat, game.name(seat)?.to_owned()))));

    let mut review = review_moves(session, limits, &moves)?;
    for (line, (player, name)) in names.into_iter().enumerate() {
        review.summary.insert(line, format!("Player {player} is {name}"));
        review.json["players"][player.index()]["name"] = name.into();
    }
    Ok(review)
}
