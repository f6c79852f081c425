//! The instructions and the result.

use std::io;

use tilewright_core::games::scramble::{Ending, Game, Outcome, Scoring, Square};

use super::board::PERSON;
use crate::console::Terminal;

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
