//! The referee's side of a conversation with one engine.

use std::fmt::Display;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use tilewright_core::games::scramble::{Game, Move, Rules};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{self, Command, NewScramble, ScrambleCommand, SearchRequest};

use super::context::Context;
use super::lexicon_files::LexiconFiles;
use super::match_file::ForfeitReason;
use super::setup::{Clock, MoveLimits, Program};
use crate::process::{PipeError, Process};

pub type Answer = wgi::Answer<Move>;

/// Loading words and indexing them may take so many times the hang time.
const LOADING_FACTOR: u32 = 3;
/// A search gets the hang time once more for each so many nodes.
const NODES_A_HANG_TIME: u32 = 1_000_000;
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum Failure {
    Interrupted,
    /// The text is a clause about the engine: "it ended before it answered …".
    Fault(ForfeitReason, String),
}

impl Failure {
    pub fn with_context(self, context: impl Display) -> Self {
        match self {
            Self::Fault(reason, detail) => Self::Fault(reason, format!("{detail}, {context}")),
            Self::Interrupted => self,
        }
    }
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
}

/// A running engine.
pub struct Client {
    process: Process,
    hang_time: Duration,
}

impl Client {
    pub fn start(program: &Program, context: &Context) -> Result<Self, Failure> {
        match program.command().and_then(|command| Process::start(command, context.interrupt)) {
            Ok(process) => Ok(Self { process, hang_time: context.hang_time }),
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
        demand(&Answer::WgiOk, &command, answer).map(|()| id)
    }

    pub fn set_options(&mut self, files: &LexiconFiles, options: &[(String, String)]) -> Result<(), Failure> {
        let paths = [("Tiles", &files.tiles.path), ("Lexicon", &files.words.path)];
        let mut settings =
            paths.into_iter().chain(options.iter().map(|(name, value)| (name.as_str(), value)));
        settings.try_for_each(|(name, value)| {
            self.prepare(format!("setoption name {name} value {value}").trim_end(), &Answer::Ok)
        })
    }

    pub fn synchronise(&mut self) -> Result<(), Failure> {
        self.prepare(Command::IsReady, &Answer::ReadyOk)
    }

    pub fn new_game(&mut self, rules: Rules) -> Result<(), Failure> {
        let mut keys = NewScramble::default();
        keys.rules = rules;
        self.prepare(Command::NewScramble(keys), &Answer::Ok)
    }

    /// Runs a command that may load or index the words.
    pub fn prepare(&mut self, command: impl ToString, expected: &Answer) -> Result<(), Failure> {
        let (wait, command) = (Deadline::hang_after(self.hang_time * LOADING_FACTOR), command.to_string());
        self.send(&command, wait)?;
        self.expect(expected, &command, wait)
    }

    /// How long a search may take when no time limits it.
    pub fn untimed_wait(&self, limits: MoveLimits) -> Duration {
        self.hang_time * (1 + limits.nodes.unwrap_or(0) / NODES_A_HANG_TIME)
    }

    /// Has the engine make the mover's move. Returns the time that it took.
    pub fn take_turn(&mut self, game: &mut Game, clock: &mut Clock) -> Result<Duration, Failure> {
        let go = go_command(clock);
        let both = format!("{}\n{go}", position_command(game));
        let untimed = self.untimed_wait(clock.limits);
        let wait = clock.allowance().map_or_else(|| Deadline::hang_after(untimed), Deadline::overrun_after);
        // One write for both commands halves the wake-ups that a move costs.
        self.send(&both, wait)?;
        self.expect(&Answer::Ok, "position", wait)?;
        let (answer, line) = self.answer(&go, wait, |_| {})?;
        let time = wait.start.elapsed();
        let notation = match answer {
            _ if time > wait.length => return Err(self.explain(PipeError::Timeout, &go, wait)),
            Answer::BestMove(Ok(notation)) => notation,
            _ => return Err(wrong_answer(&go, &line, "a move such as \"bestmove E3 d RAP\"")),
        };
        game.play(&notation).map_err(|illegal| {
            Failure::Fault(
                ForfeitReason::Illegal,
                format!("its move {} is illegal: {illegal}", Quoted(&notation.to_string())),
            )
        })?;
        clock.spend(time);
        Ok(time)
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
                Some(answer) => return Ok((answer, line)),
                None => on_data(&line),
            }
        }
    }

    pub fn expect(&mut self, expected: &Answer, command: &str, wait: Deadline) -> Result<(), Failure> {
        demand(expected, command, self.answer(command, wait, |_| {})?)
    }

    pub fn close_input(&mut self) {
        self.process.close_input();
    }

    pub fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        self.process.exit_status(patience)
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

/// What the mover may know, and no more.
pub fn position_command(game: &Game) -> Command {
    Command::Scramble(ScrambleCommand::Position(game.setup(Some(game.turn()))))
}

fn go_command(clock: &Clock) -> String {
    let mut request = SearchRequest::default();
    request.limits.nodes = clock.limits.nodes.map(u64::from);
    request.limits.movetime = clock.limits.movetime.map(u64::from);
    request.limits.time = clock.left().map(|left| left.as_millis() as u64);
    request.limits.inc = clock.limits.tc.map(|tc| tc.inc.into());
    Command::Go(request).to_string()
}

fn demand(expected: &Answer, command: &str, (answer, line): (Answer, String)) -> Result<(), Failure> {
    let due = match expected {
        _ if answer == *expected => return Ok(()),
        Answer::WgiOk => "wgiok",
        Answer::ReadyOk => "readyok",
        _ => "ok",
    };
    Err(wrong_answer(command, &line, due))
}

pub fn wrong_answer(command: &str, line: &str, due: &str) -> Failure {
    let detail = format!("it answered {} with {:.200}, not {due}", Quoted(command), Quoted(line));
    Failure::Fault(ForfeitReason::Unreadable, detail)
}
