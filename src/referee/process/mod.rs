//! An engine's process: lines in and out, each by a deadline, whatever the program does.

mod family;
mod last_words;
mod lines;
mod pipes;

use std::io::{self, ErrorKind};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use self::family::Family;
use self::last_words::LastWords;
use self::lines::Lines;
use self::pipes::{NativePipes, Pipes};
use super::halt::Halt;
use crate::text::Quoted;

/// How long a wait lasts before it looks for a halt or a dead process.
const GLANCE: Duration = Duration::from_millis(50);
/// How long a process that has closed a pipe gets to finish dying.
const DYING_TIME: Duration = Duration::from_millis(200);

/// Why a line could not be sent or received.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Late,
    Closed,
    Halted,
}

/// A running program. Dropping it kills the program and whatever that started.
pub struct Process {
    family: Family,
    pipes: NativePipes,
    lines: Lines,
    last_words: LastWords,
    halt: Halt,
}

impl Process {
    pub fn start(mut command: Command, halt: &Halt) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = Family::start(&mut command)?;
        let child = family.parent();
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams were piped");
        };
        Ok(Self {
            pipes: NativePipes::new(input, output)?,
            last_words: LastWords::listen(errors)?,
            lines: Lines::default(),
            halt: halt.clone(),
            family,
        })
    }

    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> Result<(), Silence> {
        tracing::trace!(pid = self.family.parent().id(), sent = ?String::from_utf8_lossy(bytes));
        while !bytes.is_empty() {
            bytes = &bytes[self.persist(deadline, |process, wait| process.pipes.write(bytes, wait))?..];
        }
        Ok(())
    }

    /// The next line. Bytes that are not UTF-8 are replaced, and a very long line is cut short.
    pub fn receive(&mut self, deadline: Instant) -> Result<String, Silence> {
        loop {
            if let Some(line) = self.lines.pop() {
                tracing::trace!(pid = self.family.parent().id(), received = ?line);
                return Ok(line);
            }
            self.persist(deadline, |Self { pipes, lines, .. }, wait| {
                lines.fill(|room| pipes.read(room, wait))
            })?;
        }
    }

    /// Repeats a read or a write until it moves some bytes.
    fn persist(
        &mut self,
        deadline: Instant,
        mut transfer: impl FnMut(&mut Self, Duration) -> io::Result<usize>,
    ) -> Result<usize, Silence> {
        let mut has_exited = false;
        loop {
            if self.halt.is_raised() {
                return Err(Silence::Halted);
            }
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Late)?;
            match transfer(self, left.min(GLANCE)).map_err(|error| error.kind()) {
                Ok(count @ 1..) => return Ok(count),
                // A dead engine's own children may hold its pipes open.
                Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) if !has_exited => {
                    has_exited = self.exit_status(Duration::ZERO).is_some();
                }
                _ => return Err(Silence::Closed),
            }
        }
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// How the process ended, if it does within `patience`.
    pub fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.family.parent().try_wait().ok().flatten();
            if status.is_some() || start.elapsed() >= patience || self.halt.is_raised() {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What became of a process whose pipe has closed, to follow "it".
    pub fn obituary(&mut self) -> String {
        let fate = match self.exit_status(DYING_TIME) {
            Some(status) => format!("ended ({status})"),
            None => "closed its input or output".to_owned(),
        };
        match self.last_words.last_line(DYING_TIME) {
            Some(line) => format!("{fate}, with {:.200} last on stderr", Quoted(&line)),
            None => fate,
        }
    }
}
