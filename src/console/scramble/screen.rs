//! The instructions, the board and the last words.

use std::io;

use anstyle::{AnsiColor, Style};

use super::PERSON;
use super::scene::Scene;
use crate::console::Terminal;
use crate::scramble::{Ending, Outcome, Scoring, Square};

/// For each player's last word, by seat.
const COLOURS: [Style; 2] = [AnsiColor::Green.on_default().bold(), AnsiColor::Cyan.on_default().bold()];
/// Room for a full rack, and a gap.
const SEAT_WIDTH: usize = 19;

const COMMANDS: &str = "  P  pass                 U  take back your move and the reply
  ?  get a hint           H  show this help            X  exit
";

/// A move that could open the game, if the tiles were there.
pub(super) fn example(scene: &Scene) -> String {
    format!("\"{} d rap\"", scene.rules.start.unwrap_or(Square::A1))
}

pub(super) fn instruct(scene: &Scene, terminal: &Terminal) -> io::Result<()> {
    let rules = &scene.rules;
    let start = rules.start.map_or("may go anywhere".to_owned(), |square| format!("must begin on {square}"));
    let edges = if rules.wrap { " A word that runs off an edge goes on from the opposite one." } else { "" };
    let worth = match rules.scoring {
        Scoring::Length => "a point for each of its letters",
        Scoring::Values => "the values of its letters",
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
            example(scene)
        ),
    ];
    paragraphs
        .iter()
        .try_for_each(|paragraph| terminal.say("").and_then(|()| terminal.say_wrapped(paragraph)))?;
    terminal.say(format_args!("\n{COMMANDS}"))
}

pub(super) fn draw(scene: &Scene, terminal: &Terminal) -> io::Result<()> {
    let columns = scene.rules.size.columns;
    let width = if columns > 10 { 3 } else { 2 };
    let numbers: String = (1..=columns).map(|column| format!("{column:<width$}")).collect();
    terminal.say(format_args!("\n    {}", numbers.trim_end()))?;
    for (row, letters) in (0..).zip(&scene.setup.rows) {
        let cells = (0..).zip(letters.chars());
        let cells: Vec<_> = cells
            .map(|(column, letter)| terminal.paint(letter, colour(scene, Square { row, column })))
            .collect();
        terminal.say(format_args!(
            "  {} {}",
            Square { row, column: 0 }.row_letter(),
            cells.join(&" ".repeat(width - 1))
        ))?;
    }

    let seats = |label: &str, [person, computer]: [String; 2]| {
        terminal.say(format!("{label:>9} {person:<SEAT_WIDTH$}{computer}").trim_end())
    };
    let spaced = |rack: &String| rack.chars().map(|letter| format!("{letter} ")).collect();
    terminal.say("")?;
    seats("", ["Player", "Computer"].map(String::from))?;
    seats("Tiles:", scene.setup.racks.each_ref().map(spaced))?;
    seats("Scores:", scene.setup.scores.map(|score| score.to_string()))?;
    if scene.rules.scoring == Scoring::Values {
        let held =
            scene.values.iter().filter(|(letter, _)| scene.setup.racks[PERSON.index()].contains(letter));
        seats(
            "Values:",
            [held.map(|(letter, value)| format!("{letter}={value} ")).collect(), String::new()],
        )?;
    }
    seats("Bag:", [format!("{} left", scene.bag), String::new()])?;
    terminal.say("")
}

/// The colour of the later of the last two moves that covers `square`.
fn colour(scene: &Scene, square: Square) -> Option<Style> {
    let mut latest = scene.history.iter().rev().zip([scene.setup.turn.other(), scene.setup.turn]);
    latest.find(|(played, _)| scene.covers(played, square)).map(|(_, player)| COLOURS[player.index()])
}

pub(super) fn say_goodbye(scene: &Scene, terminal: &Terminal) -> io::Result<()> {
    let [person, computer] = scene.setup.scores;
    match scene.outcome {
        Some(outcome) => terminal.say(verdict(outcome))?,
        None => {
            terminal.say(format_args!("\nYou leave with {person} to the computer's {computer}. Goodbye!"))?
        }
    }
    if scene.is_shutout() {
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
        Ending::Tiles => "the tiles have run out",
    };
    let [person, computer] = outcome.scores;
    let result = match outcome.winner() {
        Some(PERSON) => format!("The winner is the Player: you win, {person} to {computer}!"),
        Some(_) => format!("The winner is the Computer, {computer} to {person}."),
        None => format!("It is a draw, at {person} each."),
    };
    format!("Game over: {cause}.\n{result}")
}
