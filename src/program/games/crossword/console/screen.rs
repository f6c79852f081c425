//! Crossword as a game of turns in the terminal.

use std::io;

use tilewright_core::games::crossword::{Game, Move};
use tilewright_core::search::Limits;
use tilewright_core::search::Player;
use tilewright_core::session::Session;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Error, ErrorCode};

use super::table::Table;
use super::{board, wording};
use crate::console::{GameReview, Request, Screen, Terminal, window};
use crate::games::crossword::review;

impl Screen for Table {
    type Game = Game;

    fn review(session: &mut Session, limits: Limits) -> anyhow::Result<GameReview> {
        review::of(session, limits)
    }

    fn mover(game: &Game) -> Option<Player> {
        game.outcome().is_none().then(|| game.turn())
    }

    fn movers(game: &Game) -> Vec<Player> {
        game.turns().take(game.ply()).map(|turn| turn.player).collect()
    }

    fn seed(game: &Game) -> u64 {
        game.seed()
    }

    fn is_person(&self, player: Player) -> bool {
        self.is_person(player)
    }

    fn keeps_people_apart(&self, game: &Game) -> bool {
        self.people(game) > 1 && !game.rules().open_racks()
    }

    fn greeting(&self) -> &'static str {
        "Welcome to crossword."
    }

    fn instruct(&self, game: &Game, terminal: &Terminal) -> io::Result<()> {
        wording::instruct(game, terminal)
    }

    fn frame(&self, game: &Game, viewer: Player, terminal: &Terminal) -> Vec<String> {
        window::beside(
            board::board(game, terminal),
            board::panel(game, self, viewer, terminal),
            terminal.width(),
        )
    }

    fn page(&self, game: &Game, viewer: Player, terminal: &Terminal) -> String {
        format!("\n{}\n", self.frame(game, viewer, terminal).join("\n"))
    }

    fn announcement(&self, game: &Game, index: usize) -> Option<String> {
        wording::announce(game, self, index)
    }

    fn notice(&self, game: &Game) -> Option<&'static str> {
        game.is_closing().then_some("That was the last play. Challenge it, or pass to end the game.")
    }

    fn prompt(&self, game: &Game) -> String {
        let challenge = if game.may_challenge() { "C to challenge, " } else { "" };
        format!("Your move ({challenge}H for help) --> ")
    }

    fn read(&self, game: &Game, line: &str) -> Request {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let tiles = String::from_iter(rest.split_whitespace());
        let typed = match (first.to_lowercase().as_str(), tiles.is_empty()) {
            ("t" | "tiles", true) => return Request::Answer(wording::unseen(game, game.turn())),
            ("c", true) => Ok(Move::Challenge),
            ("e" | "exchange", true) => {
                return Request::Mistake("name the tiles to exchange after the E".into());
            }
            ("e" | "exchange", false) => Ok(Move::Exchange(tiles)),
            _ => line.parse().map_err(Error::from),
        };
        match typed {
            Ok(mv) => Request::Move(game.with_blanks(&mv).into()),
            Err(error) if error.code != ErrorCode::Syntax => Request::Mistake(error.message),
            Err(_) => Request::Mistake(format!(
                "{} is not a move. Give a square and a word: {}",
                Quoted(line),
                wording::examples(game)
            )),
        }
    }

    fn say_goodbye(&self, game: &Game, terminal: &Terminal) -> io::Result<()> {
        wording::say_goodbye(game, self, terminal)
    }
}
