//! The board in colour, and the scores, tiles and bag that go with it.

use anstyle::{AnsiColor, Color, Style};
use strum::VariantArray;
use textwrap::core::display_width;
use tilewright_core::games::crossword::{Game, Player, Premium, Square};
use tilewright_core::lexicon::unbracketed;

use super::table::Table;
use crate::console::{Terminal, counted};

const TILE: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::White)));
const LAST_PLAY: Style = TILE.bg_color(Some(Color::Ansi(AnsiColor::BrightYellow)));
/// What is left of 80 columns beside the standard board.
const PANEL_WIDTH: usize = 27;
const NAME_WIDTH: usize = 18;

fn colours(premium: Premium) -> Option<Style> {
    let (ink, paper) = match (premium.letter_factor(), premium.word_factor()) {
        (1, 1) => return None,
        (2, _) => (AnsiColor::Black, AnsiColor::Cyan),
        (3, _) => (AnsiColor::BrightWhite, AnsiColor::Blue),
        (_, 1) => (AnsiColor::Black, AnsiColor::Green),
        (_, 2) => (AnsiColor::BrightWhite, AnsiColor::Magenta),
        (_, 3) => (AnsiColor::BrightWhite, AnsiColor::Red),
        _ => (AnsiColor::Black, AnsiColor::Yellow),
    };
    Some(ink.on(paper))
}

/// Squares have a space on each side, unless that would leave no room for the panel.
pub(super) fn board(game: &Game, terminal: &Terminal) -> Vec<String> {
    let layout = game.rules().layout();
    let last_play =
        game.turns().take(game.ply()).rfind(|turn| !turn.squares.is_empty() && !turn.is_withdrawn);
    let last_play = last_play.map(|turn| turn.squares).unwrap_or_default();
    let style = |square: Square| match game.tile(square) {
        Some(_) if last_play.contains(&square) => Some(LAST_PLAY),
        Some(_) => Some(TILE),
        None => colours(layout.premium(square)),
    };
    let room = terminal.width().saturating_sub(PANEL_WIDTH + 7);
    let cell = |text: &str, square: Option<Square>, widest: usize| {
        // A square shows where a long tile ends, so it needs no brackets.
        let width = widest.saturating_sub("[]".len()).max(1);
        let margin = if (width + 2) * usize::from(layout.columns()) <= room { " " } else { "" };
        terminal.paint(format_args!(" {:width$}{margin}", unbracketed(text)), square.and_then(style))
    };
    game.board_lines(|number| format!("{number} "), cell)
}

/// All that `viewer` may know beside the board.
pub(super) fn panel(game: &Game, table: &Table, viewer: Player, terminal: &Terminal) -> Vec<String> {
    let (mut lines, is_over) = (Vec::new(), game.outcome().is_some());
    for (player, score) in game.rules().seats().zip(game.scores()) {
        let mark = if player == game.turn() && !is_over { '>' } else { ' ' };
        lines.push(format!("{mark} {:NAME_WIDTH$.NAME_WIDTH$} {score:>4}", table.name(game, player)));
        // The last racks are counted into the scores, so everyone sees them.
        let rack = game.rack(player);
        if player != viewer && (game.rules().open_racks() || is_over) && !rack.is_empty() {
            lines.push(format!("    {}", rack.join(" ")));
        }
    }
    lines.extend([format!("  Bag: {}", counted(game.bag_count(), "tile")), String::new()]);
    if !game.rack(viewer).is_empty() {
        lines.extend(rack(game, viewer, terminal));
        lines.push(String::new());
    }
    lines.extend(legend(game, terminal));
    lines
}

/// The tiles, over their values.
fn rack(game: &Game, player: Player, terminal: &Terminal) -> [String; 2] {
    let set = game.lexicon().tiles();
    let (mut tiles, mut values) = (String::new(), String::new());
    for tile in game.rack(player) {
        let letter =
            set.alphabet().letters().find(|&letter| unbracketed(set.alphabet().tile(letter)) == tile);
        let (value, width) = (letter.map_or(0, |letter| set.value(letter)), display_width(tile) + 1);
        tiles += &terminal.paint(format_args!(" {tile} "), Some(TILE));
        values += &format!("{value:>width$} ");
    }
    [format!("  {tiles}"), format!("  {}", values.trim_end())]
}

/// The marks of the premiums that this board has, so that colour is not needed.
fn legend(game: &Game, terminal: &Terminal) -> Vec<String> {
    let layout = game.rules().layout();
    let entry = |premium: Premium| {
        let mark = terminal.paint(format_args!(" {} ", premium.symbol()), colours(premium));
        match (premium.letter_factor(), premium.word_factor()) {
            (factor, 1) => format!("{mark} {factor}x letter"),
            (_, factor) => format!("{mark} {factor}x word"),
        }
    };
    let is_shown = |&premium: &Premium| {
        premium != Premium::Plain && layout.squares().any(|at| layout.premium(at) == premium)
    };
    Premium::VARIANTS
        .iter()
        .copied()
        .filter(is_shown)
        .map(|premium| format!("  {}", entry(premium)))
        .collect()
}
