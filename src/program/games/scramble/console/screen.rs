//! The instructions, the board and the result.

use std::io;

use anstyle::{AnsiColor, Style};
use tilewright_core::games::scramble::{Ending, Game, Outcome, Player, Scoring, Square};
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

const COMMANDS: &str = "  P  pass                 U  take back your move and the reply
  ?  get a hint           H  show this help            X  exit
";

/// A move that could open the game, if the tiles were there.
pub(super) fn example(game: &Game) -> String {
    format!("\"{} d rap\"", game.rules().start().unwrap_or(Square::A1))
}

pub(super) fn instruct(game: &Game, terminal: &Terminal) -> io::Result<()> {
    let rules = game.rules();
    let start =
        rules.start().map_or("may go anywhere".to_owned(), |square| format!("must begin on {square}"));
    let edges =
        if rules.wrap() { " A word that runs off an edge goes on from the opposite one." } else { "" };
    let worth = match rules.scoring() {
        Scoring::Length => "a point for each of its letters",
        _ => "the values of its letters",
    };
    let paragraphs = [
        format!(
            "The first word comes wholly from your tiles, and {start}. Every later word begins on a letter \
             that is already on the board, and goes on over empty squares with your tiles. The letters \
             around it do not matter.{edges}"
        ),
        format!(
            "A word scores {worth}, the first included. The game ends after two passes in a row, or when \
             the tiles run out, and the higher score wins."
        ),
        format!(
            "To move, type the first square (row letter, then column number), a for across or d for down, \
             and the whole word, in either case: {}. Or type one of these alone:",
            example(game)
        ),
    ];
    paragraphs
        .iter()
        .try_for_each(|paragraph| terminal.say("").and_then(|()| terminal.say_wrapped(paragraph)))?;
    terminal.say(format_args!("\n{COMMANDS}"))
}

pub(super) fn draw(game: &Game, is_classic: bool, terminal: &Terminal) -> io::Result<()> {
    if terminal.has_window() {
        terminal.pin(frame(game, is_classic, terminal));
        return Ok(());
    }
    terminal.say(format_args!("\n{}\n", board(game, terminal).join("\n")))?;
    let rows = seats(game, is_classic);
    let width = SEAT_WIDTH.max(rows[1].1[PERSON.index()].chars().count() + 1);
    for (label, [person, computer]) in rows {
        terminal.say(format!("{label:>9} {person:<width$}{computer}").trim_end())?;
    }
    terminal.say("")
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
    beside(board(game, terminal), panel)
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

pub(super) fn say_goodbye(game: &Game, terminal: &Terminal) -> io::Result<()> {
    let [person, computer] = game.scores();
    match game.outcome() {
        Some(outcome) => terminal.say(verdict(outcome))?,
        None => {
            terminal.say(format_args!("\nYou leave with {person} to the computer's {computer}. Goodbye!"))?
        }
    }
    if game.is_shutout() {
        terminal.say("")?;
        terminal.say_wrapped(
            "Well spotted: words run only right and down, so a first word that ends in the corner always wins.",
        )?;
        terminal.say("For a real contest, play with --start A1.")?;
    }
    Ok(())
}

fn verdict(outcome: Outcome) -> String {
    let cause = match outcome.ending {
        Ending::Passes => "two passes in a row",
        _ => "the tiles have run out",
    };
    let [person, computer] = outcome.scores;
    let result = match outcome.winner() {
        Some(PERSON) => format!("The winner is the Player: you win, {person} to {computer}!"),
        Some(_) => format!("The winner is the Computer, {computer} to {person}."),
        None => format!("It is a draw, at {person} each."),
    };
    format!("Game over: {cause}.\n{result}")
}
