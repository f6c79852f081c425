//! The referee's side of a conversation with one engine.

use std::collections::VecDeque;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Answer, Command};

use super::context::Context;
use super::match_file::ForfeitReason;
use super::setup::{MoveLimits, Program};
use crate::process::{PipeError, Process};

/// Loading words and indexing them may take so many times the hang time.
const LOADING_FACTOR: u32 = 3;
/// A search gets the hang time once more for each so many nodes.
const NODES_A_HANG_TIME: u32 = 1_000_000;
const LINES_KEPT: usize = 4;
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum Failure {
    Interrupted,
    /// The text is a clause about the engine: "it ended before it answered …".
    Fault(ForfeitReason, String),
}

/// The time that an engine has for an answer.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    start: Instant,
    length: Duration,
    lateness: ForfeitReason,
}

impl Deadline {
    /// Starts now, and is a hang when it runs out.
    pub fn hang_after(length: Duration) -> Self {
        Self { start: Instant::now(), length, lateness: ForfeitReason::Hang }
    }

    pub fn overrun_after(length: Duration) -> Self {
        Self { lateness: ForfeitReason::Overrun, ..Self::hang_after(length) }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }
}

/// A running engine.
pub struct Client {
    process: Process,
    hang_time: Duration,
    /// The last few lines that it was sent, if they are being kept.
    sent: Option<VecDeque<String>>,
}

impl Client {
    pub fn start(program: &Program, context: &Context) -> Result<Self, Failure> {
        match program.command().and_then(|command| Process::start(command, context.interrupt)) {
            Ok(process) => Ok(Self { process, hang_time: context.hang_time, sent: None }),
            Err(error) => {
                Err(Failure::Fault(ForfeitReason::Crash, format!("{program} did not start: {error}")))
            }
        }
    }

    /// Returns the engine's `id name`.
    pub fn handshake(&mut self) -> Result<Option<String>, Failure> {
        let (wait, command, mut id) = (Deadline::hang_after(self.hang_time), Command::Wgi.to_string(), None);
        self.send(&command, wait)?;
        let answer = self.answer(&command, wait, |line| {
            id = line.strip_prefix("id name ").map(str::to_owned).or(id.take());
        })?;
        demand(Answer::WgiOk, &command, answer).map(|()| id)
    }

    pub fn set_options(&mut self, context: &Context, options: &[(String, String)]) -> Result<(), Failure> {
        let Context { files, game_type, .. } = *context;
        let paths = [("Tiles", &files.tiles(game_type).path), ("Lexicon", &files.words.path)];
        let mut settings =
            paths.into_iter().chain(options.iter().map(|(name, value)| (name.as_str(), value)));
        settings.try_for_each(|(name, value)| self.prepare(Command::set_option(name, value), Answer::Ok))
    }

    pub fn synchronise(&mut self) -> Result<(), Failure> {
        self.prepare(Command::IsReady, Answer::ReadyOk)
    }

    /// Runs a command that may load or index the words.
    pub fn prepare(&mut self, command: impl ToString, expected: Answer) -> Result<(), Failure> {
        let (wait, command) = (Deadline::hang_after(self.hang_time * LOADING_FACTOR), command.to_string());
        self.send(&command, wait)?;
        self.expect(expected, &command, wait)
    }

    /// How long a search may take when no time limits it.
    pub fn untimed_wait(&self, limits: MoveLimits) -> Duration {
        self.hang_time * (1 + limits.nodes.unwrap_or(0) / NODES_A_HANG_TIME)
    }

    /// Asks engines to quit, and kills any that linger.
    pub fn quit_all(clients: impl IntoIterator<Item = Self>) {
        let (mut leaving, wait) = (Vec::from_iter(clients), Deadline::hang_after(QUIT_TIMEOUT));
        for client in &mut leaving {
            let _ = client.process.send(format!("{}\n", Command::Quit).as_bytes(), wait.start + wait.length);
            client.close_input();
        }
        for client in &mut leaving {
            client.exit_status(wait.length.saturating_sub(wait.start.elapsed()));
        }
    }

    /// Sends one or more lines.
    pub fn send(&mut self, lines: impl AsRef<[u8]>, wait: Deadline) -> Result<(), Failure> {
        let lines = lines.as_ref();
        if let Some(sent) = &mut self.sent {
            sent.extend(String::from_utf8_lossy(lines).split('\n').map(str::to_owned));
            sent.drain(..sent.len().saturating_sub(LINES_KEPT));
        }
        self.process.send(&[lines, b"\n"].concat(), wait.start + wait.length).map_err(|error| {
            self.explain(error, String::from_utf8_lossy(lines).lines().next_back().unwrap_or_default(), wait)
        })
    }

    /// The final line that answers `command`, parsed and as it came. Earlier lines go to `on_data`.
    pub fn answer(
        &mut self,
        command: &str,
        wait: Deadline,
        mut on_data: impl FnMut(&str),
    ) -> Result<(Answer, String), Failure> {
        loop {
            let line = self.process.receive(wait.start + wait.length);
            let line = line.map_err(|error| self.explain(error, command, wait))?;
            match Answer::parse(&line) {
                Some((answer, _)) => return Ok((answer, line)),
                None => on_data(&line),
            }
        }
    }

    pub fn expect(&mut self, expected: Answer, command: &str, wait: Deadline) -> Result<(), Failure> {
        demand(expected, command, self.answer(command, wait, |_| {})?)
    }

    /// The last few lines that were sent since the call before this one.
    pub fn take_sent_lines(&mut self) -> VecDeque<String> {
        self.sent.replace(VecDeque::new()).unwrap_or_default()
    }

    /// Fails if an answer that has just come to `command` is late.
    pub fn check_time(&mut self, command: &str, wait: Deadline) -> Result<Duration, Failure> {
        let time = wait.elapsed();
        if time > wait.length { Err(self.explain(PipeError::Timeout, command, wait)) } else { Ok(time) }
    }

    pub fn close_input(&mut self) {
        self.process.close_input();
    }

    pub fn exit_status(&mut self, timeout: Duration) -> Option<ExitStatus> {
        self.process.exit_status(timeout)
    }

    fn explain(&mut self, error: PipeError, command: &str, wait: Deadline) -> Failure {
        let (command, length) = (Quoted(command), Duration::from_millis(wait.length.as_millis() as u64));
        match error {
            PipeError::Interrupted => Failure::Interrupted,
            PipeError::Timeout => {
                Failure::Fault(wait.lateness, format!("it did not answer {command} within {length:?}"))
            }
            PipeError::Closed => Failure::Fault(
                ForfeitReason::Crash,
                format!("before answering {command} it {}", self.process.describe_exit()),
            ),
        }
    }
}

fn demand(expected: Answer, command: &str, (answer, line): (Answer, String)) -> Result<(), Failure> {
    if answer == expected { Ok(()) } else { Err(wrong_answer(command, &line, &expected.to_string())) }
}

pub fn wrong_answer(command: &str, line: &str, due: &str) -> Failure {
    let detail = format!("it answered {} with {:.200}, not {due}", Quoted(command), Quoted(line));
    Failure::Fault(ForfeitReason::Unreadable, detail)
}
