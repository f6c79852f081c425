//! The board as `show` draws it.

use crate::scramble::{Game, Player, Square};
use crate::wgi::Keyword;

pub(super) fn lines(game: &Game) -> Vec<String> {
    let (setup, position) = (game.setup(None), game.position());
    let spaced =
        |text: &str, width: usize| text.chars().map(|glyph| format!("{glyph:>width$}")).collect::<String>();

    let numbers: String = (1..=game.rules().size.columns).map(|column| format!("{column:>3}")).collect();
    let rows = (0..)
        .zip(&setup.rows)
        .map(|(row, text)| format!("{}{}", Square { row, column: 0 }.row_letter(), spaced(text, 3)));
    let players = Player::BOTH.map(|player| {
        let to_move =
            if position.outcome().is_none() && position.turn() == player { " (to move)" } else { "" };
        let (score, rack) = (setup.scores[player.index()], spaced(&setup.racks[player.index()], 2));
        format!("Player {}: {score} points, rack{rack}{to_move}", player.name())
    });
    let bag = format!("Bag: {} tiles", position.bag_count());
    [format!(" {numbers}")].into_iter().chain(rows).chain(players).chain([bag]).collect()
}
