//! Taking turns.

use anyhow::Context;
use tilewright_core::games::scramble::{Game, Move, Player, ScoredMove};
use tilewright_core::search::Level;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{BestMove, Command, Error, ErrorCode, Reply, SearchRequest};

use super::screen::{self, PERSON};
use crate::console::input::Input;
use crate::console::{ConsoleGame, counted};
use crate::games::scramble::review;

const PROMPT: &str = "Enter row, column, move direction (a or d), and word.\n\
    You may also enter 'P' to pass, 'X' to exit or 'H' for help. --> ";

/// What follows a line of input.
#[derive(PartialEq)]
enum Next {
    AskAgain,
    ShowBoard,
    Leave,
}

/// Plays the console's game until it ends or the person leaves.
pub fn play(console: ConsoleGame, level: Level, is_classic: bool) -> anyhow::Result<()> {
    let mut turns = Turns { console, level, is_classic, typed_ahead: None };
    turns.welcome()?;
    loop {
        let game = turns.game()?;
        if game.outcome().is_none() && game.turn() != PERSON {
            turns.computer_moves()?;
            continue;
        }
        screen::draw(game, is_classic, &turns.console.terminal)?;
        if game.outcome().is_some() || turns.person_moves()? == Next::Leave {
            turns.console.terminal.unpin()?;
            screen::say_goodbye(turns.game()?, &turns.console.terminal)?;
            return if turns.game()?.ply() > 0 { turns.console.offer_review(review::of) } else { Ok(()) };
        }
    }
}

struct Turns {
    console: ConsoleGame,
    level: Level,
    is_classic: bool,
    /// What was entered in place of a bare Return.
    typed_ahead: Option<Input>,
}

impl Turns {
    fn game(&self) -> anyhow::Result<&Game> {
        self.console.session.scramble().context("the game is not Scramble")
    }

    fn welcome(&mut self) -> anyhow::Result<()> {
        if self.console.is_resumed {
            self.console.terminal.pin(screen::frame(self.game()?, self.is_classic, &self.console.terminal));
            return self.console.say_if_unsaved();
        }
        let (game, terminal) = (self.game()?, &self.console.terminal);
        terminal.say("Welcome to Scramble, where you and the computer take turns to build words.")?;
        screen::instruct(game, terminal)?;
        terminal.say(format_args!(
            "The computer's level is {}, and the deal is --seed {}.\n",
            self.level,
            game.seed()
        ))?;
        self.typed_ahead = match terminal.prompt("Please press the return key to continue...", None)? {
            Input::Line(line) if line.is_empty() => None,
            other => Some(other),
        };
        self.console.terminal.pin(screen::frame(self.game()?, self.is_classic, &self.console.terminal));
        Ok(())
    }

    fn computer_moves(&mut self) -> anyhow::Result<()> {
        let mut request = SearchRequest::default();
        request.level = Some(self.level);
        let announcement = match self.search(&Command::GenMove(request))?.mv {
            Move::Place { square, direction, word, .. } => {
                format!("Best computer word found was: {word}, played {direction} starting at {square}")
            }
            _ => "The computer passes.".to_owned(),
        };
        self.console.terminal.say(format_args!("\n{announcement}"))?;
        self.console.save()
    }

    fn search(&mut self, command: &Command) -> anyhow::Result<ScoredMove> {
        match self.console.ask(command)?.pop() {
            Some(Reply::BestMove(BestMove::Scramble(chosen))) => Ok(chosen),
            _ => anyhow::bail!("the game is not Scramble"),
        }
    }

    /// Asks until the position changes or the person leaves.
    fn person_moves(&mut self) -> anyhow::Result<Next> {
        if self.game()?.placements().is_empty() {
            self.console.terminal.say("No word of yours fits anywhere, so you can only pass.\n")?;
        }
        loop {
            let input =
                self.typed_ahead.take().map_or_else(|| self.console.terminal.prompt(PROMPT, None), Ok)?;
            let Input::Line(line) = input else { return Ok(Next::Leave) };
            match self.obey(&line)? {
                Next::AskAgain => self.console.terminal.say("")?,
                next => return Ok(next),
            }
        }
    }

    fn obey(&mut self, line: &str) -> anyhow::Result<Next> {
        match line.to_lowercase().as_str() {
            "" => Ok(Next::AskAgain),
            "x" | "exit" | "q" | "quit" => Ok(Next::Leave),
            "h" | "help" => {
                Ok(screen::instruct(self.game()?, &self.console.terminal).map(|()| Next::ShowBoard)?)
            }
            "?" | "hint" => self.hint(),
            "u" | "undo" => self.take_back(),
            "p" => self.attempt(Move::Pass),
            _ => match line.parse().map_err(Error::from) {
                Ok(mv) => self.attempt(mv),
                Err(error) if error.code != ErrorCode::Syntax => self.refuse(&error.message),
                Err(_) => self.refuse(&format!(
                    "{} is not a move. Give a square, a or d, and a word, as in {}",
                    Quoted(line),
                    screen::example(self.game()?)
                )),
            },
        }
    }

    fn attempt(&mut self, mv: Move) -> anyhow::Result<Next> {
        match self.console.ask(&mv.into()) {
            Ok(_) => self.console.save().map(|()| Next::ShowBoard),
            Err(refusal) => self.refuse(&refusal.message),
        }
    }

    fn refuse(&self, reason: &str) -> anyhow::Result<Next> {
        self.console.terminal.say(format_args!("\nSorry, {reason}."))?;
        Ok(Next::AskAgain)
    }

    fn take_back(&mut self) -> anyhow::Result<Next> {
        if self.game()?.ply() < Player::BOTH.len() {
            return self.refuse("you have no move to take back");
        }
        for _ in Player::BOTH {
            self.console.ask(&Command::Undo)?;
        }
        self.console.terminal.say("\nTook back your last move and the computer's reply.")?;
        self.console.save().map(|()| Next::ShowBoard)
    }

    /// What the engine would play at full strength.
    fn hint(&mut self) -> anyhow::Result<Next> {
        let advice = match self.search(&Command::Go(SearchRequest::default()))? {
            ScoredMove { mv: Move::Pass, .. } => "pass".to_owned(),
            ScoredMove { mv, points, .. } => format!("{mv}, for {}", counted(points, "point")),
        };
        self.console.terminal.say(format_args!("\nHint: {advice}."))?;
        Ok(Next::AskAgain)
    }
}
