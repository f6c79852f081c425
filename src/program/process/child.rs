//! A child process: lines in and out, each by a deadline, whatever the program does.

use std::io::{self, ErrorKind};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tilewright_core::text::Quoted;

use super::group::ProcessGroup;
use super::interrupt::Interrupt;
use super::pipes::{NativePipes, Pipes};
use super::stderr_tail::StderrTail;
use crate::process::lines::Lines;

const LONGEST_LINE: usize = 64 << 10;

/// How long a wait lasts before it looks for an interrupt or a dead process.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a process that has closed a pipe gets to exit.
const EXIT_GRACE: Duration = Duration::from_millis(200);

/// Why a line could not be sent or received.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PipeError {
    Timeout,
    Closed,
    Interrupted,
}

/// A running program. Dropping it kills the program and whatever that started.
pub struct Process {
    group: ProcessGroup,
    pipes: NativePipes,
    lines: Lines,
    stderr_tail: StderrTail,
    interrupt: Interrupt,
}

impl Process {
    pub fn start(mut command: Command, interrupt: &Interrupt) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::start(&mut command)?;
        let child = group.child();
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams were piped");
        };
        Ok(Self {
            pipes: NativePipes::new(input, output)?,
            stderr_tail: StderrTail::listen(errors)?,
            lines: Lines::new(LONGEST_LINE),
            interrupt: interrupt.clone(),
            group,
        })
    }

    pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> Result<(), PipeError> {
        tracing::trace!(pid = self.group.child().id(), sent = ?String::from_utf8_lossy(bytes));
        while !bytes.is_empty() {
            bytes = &bytes[self.retry(deadline, |process, wait| process.pipes.write(bytes, wait))?..];
        }
        Ok(())
    }

    /// The next line. Bytes that are not UTF-8 are replaced, and a very long line is cut short.
    pub fn receive(&mut self, deadline: Instant) -> Result<String, PipeError> {
        loop {
            if let Some(line) = self.lines.pop() {
                tracing::trace!(pid = self.group.child().id(), received = ?line);
                return Ok(line);
            }
            self.retry(deadline, |Self { pipes, lines, .. }, wait| {
                lines.fill(|room| pipes.read(room, wait))
            })?;
        }
    }

    /// Repeats a read or a write until it moves some bytes.
    fn retry(
        &mut self,
        deadline: Instant,
        mut transfer: impl FnMut(&mut Self, Duration) -> io::Result<usize>,
    ) -> Result<usize, PipeError> {
        let mut has_exited = false;
        loop {
            if self.interrupt.is_raised() {
                return Err(PipeError::Interrupted);
            }
            let left = deadline.checked_duration_since(Instant::now()).ok_or(PipeError::Timeout)?;
            match transfer(self, left.min(POLL_INTERVAL)).map_err(|error| error.kind()) {
                Ok(count @ 1..) => return Ok(count),
                // A dead engine's own children may hold its pipes open.
                Err(ErrorKind::WouldBlock | ErrorKind::Interrupted) if !has_exited => {
                    has_exited = self.exit_status(Duration::ZERO).is_some();
                }
                _ => return Err(PipeError::Closed),
            }
        }
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// How the process ended, if it does within `timeout`.
    pub fn exit_status(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            let status = self.group.child().try_wait().ok().flatten();
            if status.is_some() || start.elapsed() >= timeout || self.interrupt.is_raised() {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// What became of a process whose pipe has closed, to follow "it".
    pub fn describe_exit(&mut self) -> String {
        let fate = match self.exit_status(EXIT_GRACE) {
            Some(status) => format!("ended ({status})"),
            None => "closed its input or output".to_owned(),
        };
        match self.stderr_tail.last_line(EXIT_GRACE) {
            Some(line) => format!("{fate}, with {:.200} last on stderr", Quoted(&line)),
            None => fate,
        }
    }
}
