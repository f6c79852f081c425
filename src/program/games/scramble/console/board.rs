//! The board, and what each player has.

use anstyle::{AnsiColor, Style};
use tilewright_core::games::scramble::{Game, Player, Scoring, Square};
use tilewright_core::lexicon::split_tiles;

use crate::console::Terminal;
use crate::console::window::beside;

pub(super) const PERSON: Player = Player::One;
/// For each player's last word, by seat.
const COLOURS: [Style; 2] = [AnsiColor::Green.on_default().bold(), AnsiColor::Cyan.on_default().bold()];
/// Room for a full rack, and a gap.
const SEAT_WIDTH: usize = 19;
/// What is left of 80 columns beside the largest board.
const PANEL_WIDTH: usize = 26;

/// The board, with what each player has below it.
pub(super) fn page(game: &Game, is_classic: bool, terminal: &Terminal) -> String {
    let rows = seats(game, is_classic);
    let width = SEAT_WIDTH.max(rows[1].1[PERSON.index()].chars().count() + 1);
    let line = |(label, [person, computer]): (&str, [String; 2])| {
        format!("{label:>9} {person:<width$}{computer}").trim_end().to_owned()
    };
    format!(
        "\n{}\n\n{}\n",
        board(game, terminal).join("\n"),
        Vec::from_iter(rows.into_iter().map(line)).join("\n")
    )
}

/// The board, with what each player has beside it.
pub(super) fn frame(game: &Game, is_classic: bool, terminal: &Terminal) -> Vec<String> {
    let (rows, mut panel) = (seats(game, is_classic), Vec::new());
    for seat in 0..Player::BOTH.len() {
        for (label, cells) in rows.iter().filter(|(_, cells)| !cells[seat].is_empty()) {
            let text = format!("{} {}", label.replace("Scores", "Score"), cells[seat]);
            panel.extend(textwrap::wrap(text.trim(), PANEL_WIDTH).into_iter().map(String::from));
        }
        panel.push(String::new());
    }
    beside(board(game, terminal), panel, terminal.width())
}

fn board(game: &Game, terminal: &Terminal) -> Vec<String> {
    let usual_width = if game.rules().size().columns > 10 { 3 } else { 2 };
    let cell = |text: &str, square: Option<Square>, widest: usize| {
        let colour =
            square.and_then(|square| game.recent_player_of(square)).map(|player| COLOURS[player.index()]);
        terminal.paint(text, colour) + &" ".repeat((widest + 1).max(usual_width) - text.chars().count())
    };
    game.board_lines(|letter| format!("  {letter} "), cell)
}

/// Rows of a label and a cell for each player. The assignment's game shows the computer's rack whatever the rules.
fn seats(game: &Game, is_classic: bool) -> Vec<(&'static str, [String; 2])> {
    let mut racks = game.setup(None).racks;
    if !is_classic && !game.rules().open_racks() {
        let computers = &mut racks[PERSON.other().index()];
        *computers = "?".repeat(split_tiles(computers).count());
    }
    let spaced =
        racks.each_ref().map(|rack| String::from_iter(split_tiles(rack).map(|tile| format!("{tile} "))));
    let mut rows = vec![
        ("", ["Player", "Computer"].map(String::from)),
        ("Tiles:", spaced),
        ("Scores:", game.scores().map(|score| score.to_string())),
    ];
    if game.rules().scoring() == Scoring::Values {
        let tiles = game.lexicon().tiles();
        let values =
            tiles.alphabet().letters().map(|letter| (tiles.alphabet().tile(letter), tiles.value(letter)));
        let held = values.filter(|(tile, _)| split_tiles(&racks[PERSON.index()]).any(|own| own == *tile));
        rows.push((
            "Values:",
            [held.map(|(tile, value)| format!("{tile}={value} ")).collect(), String::new()],
        ));
    }
    rows.push(("Bag:", [format!("{} left", game.bag_count()), String::new()]));
    rows
}
