//! Scramble for a person, who is player 1, against the engine.

mod scene;
mod screen;

use self::scene::Scene;
use super::terminal::Input;
use super::{Table, counted};
use crate::scramble::{Notation, Player};
use crate::search::scramble::Level;
use crate::text::Quoted;
use crate::wgi::{BestMove, Command, Done, ErrorCode, Keyword, Reply, SearchRequest, parse_move};

const PERSON: Player = Player::One;
const PROMPT: &str = "Enter row, column, move direction (a or d), and word.\n\
    You may also enter 'P' to pass, 'X' to exit or 'H' for help. --> ";

/// What follows a line of input.
#[derive(PartialEq)]
enum Next {
    AskAgain,
    ShowBoard,
    Leave,
}

/// Plays the table's game until it ends or the person leaves.
pub fn play(table: Table, level: Level) -> anyhow::Result<()> {
    let mut game = Game { table, level, typed_ahead: None };
    game.welcome()?;
    let last_scene = loop {
        let scene = Scene::of(&mut game.table.session)?;
        if scene.outcome.is_none() && scene.setup.turn != PERSON {
            game.computer_moves()?;
            continue;
        }
        screen::draw(&scene, &game.table.terminal)?;
        if scene.outcome.is_some() || game.person_moves(&scene)? == Next::Leave {
            break scene;
        }
    };
    Ok(screen::say_goodbye(&last_scene, &game.table.terminal)?)
}

struct Game {
    table: Table,
    level: Level,
    /// What was entered in place of a bare Return.
    typed_ahead: Option<Input>,
}

impl Game {
    fn welcome(&mut self) -> anyhow::Result<()> {
        if self.table.is_resumed {
            return self.table.say_if_unsaved();
        }
        let (scene, terminal) = (Scene::of(&mut self.table.session)?, &self.table.terminal);
        terminal.say("Welcome to Scramble, where you and the computer take turns to build words.")?;
        screen::instruct(&scene, terminal)?;
        terminal.say(format_args!(
            "The computer's level is {}, and the deal is --seed {}.\n",
            self.level.name(),
            scene.seed
        ))?;
        self.typed_ahead = match terminal.prompt("Please press the return key to continue...", None)? {
            Input::Line(line) if line.is_empty() => None,
            other => Some(other),
        };
        Ok(())
    }

    fn computer_moves(&mut self) -> anyhow::Result<()> {
        let request = SearchRequest { level: Some(self.level), ..SearchRequest::default() };
        let announcement = match self.search(&Command::GenMove(request))? {
            Some((Notation::Word { square, direction, word }, _)) => {
                format!("Best computer word found was: {word}, played {direction} starting at {square}")
            }
            _ => "The computer passes.".to_owned(),
        };
        self.table.terminal.say(format_args!("\n{announcement}"))?;
        self.table.save()
    }

    /// The word that a search chose, with its points; none for a pass.
    fn search(&mut self, command: &Command<'_>) -> anyhow::Result<Option<(Notation, u32)>> {
        Ok(match self.table.ask(command)?.pop() {
            Some(Reply::BestMove(BestMove::Scramble { notation, points })) => Some(notation).zip(points),
            _ => None,
        })
    }

    fn has_legal_word(&mut self) -> anyhow::Result<bool> {
        Ok(self.table.ask(&Command::Moves(Some(0)))?.pop() != Some(Reply::Ok(Done::Count(0))))
    }

    /// Asks until the position changes or the person leaves.
    fn person_moves(&mut self, scene: &Scene) -> anyhow::Result<Next> {
        if !self.has_legal_word()? {
            self.table.terminal.say("No word of yours fits anywhere, so you can only pass.\n")?;
        }
        loop {
            let input =
                self.typed_ahead.take().map_or_else(|| self.table.terminal.prompt(PROMPT, None), Ok)?;
            let Input::Line(line) = input else { return Ok(Next::Leave) };
            match self.obey(&line, scene)? {
                Next::AskAgain => self.table.terminal.say("")?,
                next => return Ok(next),
            }
        }
    }

    fn obey(&mut self, line: &str, scene: &Scene) -> anyhow::Result<Next> {
        match line.to_lowercase().as_str() {
            "" => Ok(Next::AskAgain),
            "x" | "exit" | "q" | "quit" => Ok(Next::Leave),
            "h" | "help" => Ok(screen::instruct(scene, &self.table.terminal).map(|()| Next::ShowBoard)?),
            "?" | "hint" => self.hint(),
            "u" | "undo" => self.take_back(scene),
            "p" => self.attempt(Notation::Pass),
            _ => match parse_move(line) {
                Ok(notation) => self.attempt(notation),
                Err(error) if error.code != ErrorCode::Syntax => self.refuse(&error.message),
                Err(_) => self.refuse(&format!(
                    "{} is not a move. Give a square, a or d, and a word, as in {}",
                    Quoted(line),
                    screen::example(scene)
                )),
            },
        }
    }

    fn attempt(&mut self, notation: Notation) -> anyhow::Result<Next> {
        match self.table.ask(&Command::for_move(notation)) {
            Ok(_) => self.table.save().map(|()| Next::ShowBoard),
            Err(refusal) => self.refuse(&refusal.message),
        }
    }

    fn refuse(&self, reason: &str) -> anyhow::Result<Next> {
        self.table.terminal.say(format_args!("\nSorry, {reason}."))?;
        Ok(Next::AskAgain)
    }

    fn take_back(&mut self, scene: &Scene) -> anyhow::Result<Next> {
        if scene.history.len() < Player::BOTH.len() {
            return self.refuse("you have no move to take back");
        }
        for _ in Player::BOTH {
            self.table.ask(&Command::Undo)?;
        }
        self.table.terminal.say("\nTook back your last move and the computer's reply.")?;
        self.table.save().map(|()| Next::ShowBoard)
    }

    /// What the engine would play at full strength.
    fn hint(&mut self) -> anyhow::Result<Next> {
        let advice = match self.search(&Command::Go(SearchRequest::default()))? {
            Some((notation, points)) => format!("{notation}, for {}", counted(points, "point")),
            None => "pass".to_owned(),
        };
        self.table.terminal.say(format_args!("\nHint: {advice}."))?;
        Ok(Next::AskAgain)
    }
}
