//! A round of Boggle for one person.

mod screen;
mod sheet;

use std::time::{Duration, Instant};

use self::sheet::Sheet;
use super::terminal::Input;
use super::{ConsoleGame, counted};
use crate::text::Quoted;
use crate::wgi::{Attempt, BoggleCommand, Command, Done, Error, ErrorCode, Reply, Trace};

/// How a round is put to the person.
pub struct Settings {
    /// The seed that rolled the tray; none where the tray was given.
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
}

/// Plays the console's round until the person quits or time runs out.
pub fn play(mut console: ConsoleGame, settings: &Settings) -> anyhow::Result<()> {
    let mut round = Round { sheet: Sheet::of(&mut console.session)?, console, hinted: None };
    round.open(settings.seed)?;
    if !round.sheet.is_over {
        round.take_words(settings.time_limit.and_then(|limit| Instant::now().checked_add(limit)))?;
    }
    round.console.terminal.say("\nProgram Terminated...")?;
    Ok(screen::sum_up(&round.sheet, &round.console.terminal)?)
}

struct Round {
    console: ConsoleGame,
    sheet: Sheet,
    /// The word of the last hint, and how many of its letters were given.
    hinted: Option<(String, usize)>,
}

impl Round {
    fn open(&mut self, seed: Option<u64>) -> anyhow::Result<()> {
        self.console.say_if_unsaved()?;
        if !self.sheet.found.is_empty() {
            screen::list_found(&self.sheet, &self.console.terminal)?;
        }
        self.show_tray()?;
        if let Some(seed) = seed {
            self.console.terminal.say("")?;
            self.console.terminal.say_wrapped(&format!(
                "This tray (--seed {seed}) hides {} of {} or more. A word goes from cell to touching cell, \
                 diagonals too, and uses no cell twice. Q spells QU. Enter ? for a hint.",
                counted(self.sheet.words.len(), "word"),
                counted(self.sheet.min_length, "letter"),
            ))?;
        }
        Ok(())
    }

    fn take_words(&mut self, deadline: Option<Instant>) -> anyhow::Result<()> {
        let mut prompt = "\nEnter word (any number to quit): ";
        loop {
            if let Some(deadline) = deadline {
                let left = deadline.saturating_duration_since(Instant::now()).as_millis().div_ceil(1000);
                self.console.terminal.say(format_args!("\nTime left: {}:{:02}", left / 60, left % 60))?;
            }
            match self.console.terminal.prompt(prompt, deadline)? {
                Input::End => return Ok(()),
                Input::TimeUp => {
                    self.console.terminal.say("\nTime is up!")?;
                    self.console.ask(&Command::Pass)?;
                    return self.console.save();
                }
                Input::Line(line) if line.starts_with(|first: char| first.is_ascii_digit()) => return Ok(()),
                Input::Line(line) if line == "?" => self.hint()?,
                Input::Line(line) => self.attempt(&line)?,
            }
            prompt = "\nEnter another word (any number to quit): ";
        }
    }

    fn attempt(&mut self, word: &str) -> anyhow::Result<()> {
        let path =
            match self.console.ask(&Command::Play(Attempt::word(word))).map(|mut replies| replies.pop()) {
                Ok(Some(Reply::Ok(Done::Found { path, .. }))) => path,
                Ok(_) => anyhow::bail!("the game is not Boggle"),
                Err(refusal) => return Ok(self.console.terminal.say(self.explain(word, refusal))?),
            };
        self.console.save()?;
        self.sheet.update(&mut self.console.session)?;
        let drawing =
            self.picture(&Command::Boggle(BoggleCommand::Draw(Trace { word: word.into(), tray: None })))?;
        screen::list_found(&self.sheet, &self.console.terminal)?;
        screen::draw_path(&path, &drawing, &self.console.terminal)?;
        self.show_tray()
    }

    fn explain(&self, word: &str, refusal: Error) -> String {
        match refusal.code {
            ErrorCode::TooShort => {
                format!("Word must be at least {}", counted(self.sheet.min_length, "letter"))
            }
            ErrorCode::NotOnTray => format!("{} is not found on the tray", Quoted(word)),
            ErrorCode::NotAWord => format!("{} is not found in the dictionary", Quoted(word)),
            ErrorCode::AlreadyFound => format!("{} has already been found", Quoted(word)),
            _ => format!("Sorry, {refusal}"),
        }
    }

    fn picture(&mut self, command: &Command) -> Result<Vec<String>, Error> {
        let replies = self.console.ask(command)?.into_iter();
        Ok(replies
            .filter_map(|reply| if let Reply::Text(line) = reply { Some(line) } else { None })
            .collect())
    }

    fn show_tray(&mut self) -> anyhow::Result<()> {
        let tray = self.picture(&Command::Show)?;
        Ok(self.console.terminal.say(tray.join("\n"))?)
    }

    /// Points at the best word that a person might know. Each further hint gives one more of its letters.
    fn hint(&mut self) -> anyhow::Result<()> {
        let Some(word) = self.sheet.missed().into_iter().next() else {
            return Ok(self.console.terminal.say("No hint is left: you have found every word.")?);
        };
        let given =
            1 + self.hinted.take().filter(|(text, _)| *text == word.text).map_or(0, |(_, given)| given);
        let letters = word.text.chars().enumerate().map(|(at, letter)| if at < given { letter } else { '_' });
        let pattern: Vec<_> = letters.map(String::from).collect();
        let (start, points) = (word.path.0[0], counted(word.points, "point"));
        self.console
            .terminal
            .say(format_args!("Hint: {}, starting at {start}, for {points}", pattern.join(" ")))?;
        self.hinted = Some((word.text.clone(), given));
        Ok(())
    }
}
