//! A fresh engine for a transcript: a program, or this crate's own on a thread.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use tilewright_core::host::{Disk, Files, Host};
use tilewright_core::session::Session;

use super::error::Error;
use crate::process::{Interrupt, PipeError, Process};
use crate::serve::serve;

pub trait Engine {
    fn send(&mut self, line: &[u8], deadline: Instant) -> Result<(), PipeError>;
    fn receive(&mut self, deadline: Instant) -> Result<String, PipeError>;
    fn close_input(&mut self);
    /// What became of an engine whose pipe has closed, to follow "it".
    fn describe_exit(&mut self) -> String;
}

/// Starts `command`, or else the built-in engine, with `folder` as the start of its relative paths.
pub fn start(command: &[OsString], folder: &Path) -> Result<Box<dyn Engine>, Error> {
    let started = || -> io::Result<Box<dyn Engine>> {
        let Some((program, arguments)) = command.split_first() else {
            return Ok(Box::new(InProcess::start(folder)?));
        };
        // The engine runs in the transcript's folder, but its caller named it from another.
        let has_a_folder = Path::new(program).components().count() > 1;
        let mut command = Command::new(if has_a_folder { path::absolute(program)? } else { program.into() });
        for argument in arguments {
            let is_file = Path::new(argument).is_file();
            command.arg(if is_file { path::absolute(argument)? } else { argument.into() });
        }
        command.current_dir(folder);
        Ok(Box::new(Process::start(command, &Interrupt::default())?))
    };
    let program = || command.first().map_or("tilewright".into(), |program| program.to_string_lossy().into());
    started().map_err(|cause| Error::Start { program: program(), cause })
}

impl Engine for Process {
    fn send(&mut self, line: &[u8], deadline: Instant) -> Result<(), PipeError> {
        self.send(line, deadline)
    }

    fn receive(&mut self, deadline: Instant) -> Result<String, PipeError> {
        self.receive(deadline)
    }

    fn close_input(&mut self) {
        self.close_input();
    }

    fn describe_exit(&mut self) -> String {
        self.describe_exit()
    }
}

/// The disk as a program started in this folder sees it.
struct Folder(PathBuf);

impl Files for Folder {
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
        Disk::read_path(&self.0.join(name), most_bytes)
    }
}

/// The loop that serves the program's stdin and stdout, here on two pipes.
struct InProcess {
    input: Option<PipeWriter>,
    lines: Receiver<String>,
    server: Option<JoinHandle<io::Result<()>>>,
}

impl InProcess {
    fn start(folder: &Path) -> io::Result<Self> {
        let ((commands, input), (output, replies)) = (io::pipe()?, io::pipe()?);
        let (sender, lines) = mpsc::channel();
        let mut session = Session::with_host(Host::default().with_files(Folder(folder.into())));
        let server = thread::Builder::new().spawn(move || serve(&mut session, commands, replies))?;
        let mut replies = BufReader::new(output).lines().map_while(Result::ok);
        thread::Builder::new().spawn(move || replies.try_for_each(|line| sender.send(line)))?;
        Ok(Self { input: Some(input), lines, server: Some(server) })
    }
}

impl Engine for InProcess {
    fn send(&mut self, line: &[u8], _: Instant) -> Result<(), PipeError> {
        // The engine reads ahead on a thread of its own, so this does not block.
        self.input.as_ref().and_then(|mut input| input.write_all(line).ok()).ok_or(PipeError::Closed)
    }

    fn receive(&mut self, deadline: Instant) -> Result<String, PipeError> {
        self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(|error| {
            match error {
                RecvTimeoutError::Timeout => PipeError::Timeout,
                RecvTimeoutError::Disconnected => PipeError::Closed,
            }
        })
    }

    fn close_input(&mut self) {
        self.input = None;
    }

    fn describe_exit(&mut self) -> String {
        let has_panicked = self.server.take().is_some_and(|server| server.join().is_err());
        if has_panicked { "panicked" } else { "ended" }.into()
    }
}

impl Drop for InProcess {
    /// A thread cannot be killed, so a search that outlasted its time is stopped.
    fn drop(&mut self) {
        self.send(b"stop\n", Instant::now()).ok();
    }
}
