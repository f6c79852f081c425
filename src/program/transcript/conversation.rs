//! Sending a transcript's commands, and collecting the reply to each.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tilewright_core::text::{Quoted, is_disruptive};

use super::engine::Engine;
use super::queue::owner;
use super::request::is_final;
use super::script::Step;
use crate::process::PipeError;

const MOST_LINES: usize = 1_000_000;
const MOST_BYTES: usize = 64 << 20;
/// How long an engine whose input has ended is watched for a line too many.
const EXIT_TIME: Duration = Duration::from_millis(500);

/// Why a conversation did not come to a proper end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the engine hung: no final line came within {0:?}")]
    Hung(Duration),
    #[error("the engine died: it {0}")]
    Died(String),
    #[error("the engine wrote more than {MOST_LINES} lines or {} MiB", MOST_BYTES >> 20)]
    Flooded,
    #[error("the engine wrote {:.200} after its last final line; a command gets only one", Quoted(.0))]
    Surplus(String),
}

#[derive(Debug)]
pub struct Replies {
    /// The lines that came for each step.
    pub lines: Vec<Vec<String>>,
    /// With the step that met it. Only the steps before that one are sure to be whole.
    pub fault: Option<(usize, Fault)>,
}

pub fn converse(engine: &mut dyn Engine, steps: &[Step<'_>], timeout: Duration) -> Replies {
    let lines = vec![Vec::new(); steps.len()];
    let mut talk = Conversation { engine, steps, timeout, lines, waiting: VecDeque::new(), size: (0, 0) };
    let fault = talk.run().err();
    Replies { lines: talk.lines, fault }
}

struct Conversation<'a> {
    engine: &'a mut dyn Engine,
    steps: &'a [Step<'a>],
    timeout: Duration,
    lines: Vec<Vec<String>>,
    /// The steps that were sent and have no final line yet.
    waiting: VecDeque<usize>,
    /// The lines and bytes so far.
    size: (usize, usize),
}

impl Conversation<'_> {
    fn run(&mut self) -> Result<(), (usize, Fault)> {
        for (index, step) in self.steps.iter().enumerate() {
            self.waiting.extend(step.request.is_answered().then_some(index));
            let sent =
                self.engine.send(format!("{}\n", step.request.0).as_bytes(), Instant::now() + self.timeout);
            sent.map_err(|error| (index, self.explain(error, self.timeout)))?;
            if !step.is_stopped && !step.request.is_infinite() {
                self.await_reply(index)?;
            }
        }
        self.engine.close_input();
        while let Some(&index) = self.waiting.front() {
            self.await_reply(index)?;
        }
        match self.receive(Instant::now() + EXIT_TIME) {
            Ok(line) => Err((self.steps.len() - 1, Fault::Surplus(line))),
            Err(_) => Ok(()),
        }
    }

    fn await_reply(&mut self, index: usize) -> Result<(), (usize, Fault)> {
        let request = |&step: &usize| self.steps[step].request;
        let allowed = self.timeout + self.waiting.iter().map(|step| request(step).thinking_time()).sum();
        let deadline = Instant::now() + allowed;
        while self.waiting.contains(&index) {
            let oldest = self.waiting[0];
            let line = self.receive(deadline).map_err(|error| (oldest, self.explain(error, allowed)))?;
            self.size = (self.size.0 + 1, self.size.1 + line.len());
            if self.size.0 > MOST_LINES || self.size.1 > MOST_BYTES {
                return Err((oldest, Fault::Flooded));
            }
            let place = owner(self.waiting.iter().map(|&step| self.steps[step].request), &line).unwrap_or(0);
            let step = self.waiting[place];
            if is_final(&line) {
                self.waiting.remove(place);
            }
            self.lines[step].push(line);
        }
        Ok(())
    }

    /// The next line that is not blank, in a form that a file and a terminal can hold.
    fn receive(&mut self, deadline: Instant) -> Result<String, PipeError> {
        loop {
            let line = self.engine.receive(deadline)?;
            if !line.trim().is_empty() {
                return Ok(line
                    .trim()
                    .replace(|character| character != '\t' && is_disruptive(character), "\u{fffd}"));
            }
        }
    }

    fn explain(&mut self, error: PipeError, allowed: Duration) -> Fault {
        match error {
            PipeError::Timeout => Fault::Hung(allowed),
            PipeError::Closed | PipeError::Interrupted => Fault::Died(self.engine.describe_exit()),
        }
    }
}
