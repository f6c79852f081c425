//! One step of the check, and the engine that it runs on.

use tilewright_core::lexicon::Lexicon;
use tilewright_core::text::Quoted;

use crate::referee::client::{Client, Deadline, Failure, wrong_answer};
use crate::referee::context::Context;
use crate::referee::match_file::ForfeitReason;
use crate::referee::setup::MoveLimits;

/// These commands need no thought, so an engine that ignores them is not waited for at length.
const QUICK_REPLY_DIVISOR: u32 = 4;
/// More than any step looks through; it keeps a flood out of memory.
const MOST_DATA_LINES: usize = 200;

#[derive(Clone, Copy)]
pub struct Step {
    pub name: &'static str,
    /// Shown when the step fails.
    pub requirement: &'static str,
    pub check: fn(&mut EngineUnderTest) -> Result<(), Failure>,
}

/// A game's steps. Each starts with an engine that has the words, and has passed `new_game`.
pub struct Steps {
    pub new_game: Step,
    /// Playing legal moves at all, without which the others would fail for the same reason.
    pub legal_play: Step,
    /// What else a match needs.
    pub matches: Vec<Step>,
    /// What the full protocol also asks.
    pub protocol: Vec<Step>,
}

/// A running engine, and what it is tested with.
pub struct EngineUnderTest<'a> {
    pub engine: Client,
    pub(super) context: Context<'a>,
    pub(super) time_margin: u32,
}

pub fn fault(detail: impl ToString) -> Failure {
    Failure::Fault(ForfeitReason::Unreadable, detail.to_string())
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(fault(otherwise())) }
}

impl<'a> EngineUnderTest<'a> {
    pub fn lexicon(&self) -> &'a Lexicon {
        self.context.files.lexicon()
    }

    /// Three of the alphabet's first tile.
    pub fn some_letters(&self) -> String {
        let alphabet = self.lexicon().alphabet();
        String::from_iter(alphabet.letters().take(1).map(|letter| alphabet.tile(letter))).repeat(3)
    }

    pub fn with_margin(&self, limits: MoveLimits) -> MoveLimits {
        MoveLimits { timemargin: Some(self.time_margin), ..limits }
    }

    pub fn wait(&self) -> Deadline {
        Deadline::hang_after(self.context.hang_time / QUICK_REPLY_DIVISOR)
    }

    /// Requires a final line that starts with the words `due`. Returns the data lines before it.
    pub fn await_reply(&mut self, command: &str, due: &str) -> Result<Vec<String>, Failure> {
        let (mut data, command) = (Vec::new(), command.lines().next_back().unwrap_or_default().trim());
        let (_, line) = self.engine.answer(command, self.wait(), |line| {
            data.extend((data.len() < MOST_DATA_LINES).then(|| line.to_owned()));
        })?;
        if starts_with_words(&line, due) { Ok(data) } else { Err(wrong_answer(command, &line, due)) }
    }

    pub fn ask(&mut self, command: &str, due: &str) -> Result<Vec<String>, Failure> {
        self.engine.send(command, self.wait())?;
        self.await_reply(command, due)
    }

    pub fn exchange(&mut self, script: &[(&str, &str)]) -> Result<(), Failure> {
        script.iter().try_for_each(|(command, due)| self.ask(command, due).map(drop))
    }

    /// Requires data lines that start with each of `lines`.
    pub fn ask_for_data(&mut self, command: &str, due: &str, lines: &[&str]) -> Result<(), Failure> {
        let data = self.ask(command, due)?;
        lines.iter().try_for_each(|start| {
            let is_there = data.iter().any(|line| starts_with_words(line, start));
            require(is_there, || format!("its answer to {} had no line \"{start}\"", Quoted(command)))
        })
    }
}

/// A line may grow by pairs at its end.
fn starts_with_words(line: &str, start: &str) -> bool {
    line.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}
