//! Scramble as a game of turns in the terminal.

use std::io;

use tilewright_core::games::scramble::{Game, Move};
use tilewright_core::search::{Limits, Player};
use tilewright_core::session::Session;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Error, ErrorCode};

use super::board::{self, PERSON};
use super::wording;
use crate::console::{GameReview, Request, Screen, Terminal};
use crate::games::scramble::review;

const PROMPT: &str = "Enter row, column, move direction (a or d), and word.\n\
    You may also enter 'P' to pass, 'X' to exit or 'H' for help. --> ";

pub(super) struct ScrambleScreen {
    /// The assignment's game, which shows both racks.
    pub is_classic: bool,
}

impl Screen for ScrambleScreen {
    type Game = Game;

    fn review(session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
        review::of(session, limits)
    }

    fn mover(game: &Game) -> Option<Player> {
        game.outcome().is_none().then(|| game.turn().into())
    }

    fn movers(game: &Game) -> Vec<Player> {
        (0..game.ply()).map(|index| review::player_of(game, index).into()).collect()
    }

    fn seed(game: &Game) -> u64 {
        game.seed()
    }

    fn is_person(&self, seat: Player) -> bool {
        seat == PERSON.into()
    }

    fn greeting(&self) -> &'static str {
        "Welcome to Scramble, where you and the computer take turns to build words."
    }

    fn instruct(&self, game: &Game, terminal: &Terminal) -> io::Result<()> {
        wording::instruct(game, terminal)
    }

    fn frame(&self, game: &Game, _: Player, terminal: &Terminal) -> Vec<String> {
        board::frame(game, self.is_classic, terminal)
    }

    fn page(&self, game: &Game, _: Player, terminal: &Terminal) -> String {
        board::page(game, self.is_classic, terminal)
    }

    fn announcement(&self, game: &Game, index: usize) -> Option<String> {
        let played = game.history().nth(index).filter(|_| review::player_of(game, index) != PERSON)?;
        Some(match played.mv {
            Move::Place { square, direction, word, .. } => {
                format!("Best computer word found was: {word}, played {direction} starting at {square}")
            }
            _ => "The computer passes.".into(),
        })
    }

    fn notice(&self, game: &Game) -> Option<&'static str> {
        game.placements().is_empty().then_some("No word of yours fits anywhere, so you can only pass.")
    }

    fn prompt(&self, _: &Game) -> String {
        PROMPT.into()
    }

    fn read(&self, game: &Game, line: &str) -> Request {
        match line.parse::<Move>().map_err(Error::from) {
            Ok(mv) => Request::Move(mv.into()),
            Err(error) if error.code != ErrorCode::Syntax => Request::Mistake(error.message),
            Err(_) => Request::Mistake(format!(
                "{} is not a move. Give a square, a or d, and a word, as in {}",
                Quoted(line),
                wording::example(game)
            )),
        }
    }

    fn say_goodbye(&self, game: &Game, terminal: &Terminal) -> io::Result<()> {
        wording::say_goodbye(game, terminal)
    }
}
