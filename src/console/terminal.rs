//! The person's keyboard and screen.

use std::env;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use anstyle::Style;

/// Far more than any move needs. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;
const TEXT_WIDTH: usize = 78;

/// What came of a prompt.
pub(super) enum Input {
    Line(String),
    End,
    TimeUp,
}

/// Standard input and output. Apart from colour, the output is the same on a terminal and in a pipe.
pub struct Terminal {
    lines: Receiver<String>,
    has_colour: bool,
}

impl Terminal {
    /// Starts a thread to read input, because a timed round must be able to stop waiting.
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            std::iter::from_fn(|| read_line(&mut io::stdin().lock())).try_for_each(|line| sender.send(line))
        })?;
        let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        Ok(Self { lines, has_colour: io::stdout().is_terminal() && !is_plain })
    }

    pub(super) fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    /// Says `text` on as many lines as it needs.
    pub(super) fn say_wrapped(&self, text: &str) -> io::Result<()> {
        let mut line = String::new();
        for word in text.split(' ') {
            if line.chars().count() + word.chars().count() > TEXT_WIDTH {
                self.say(std::mem::take(&mut line).trim_end())?;
            }
            line += word;
            line += " ";
        }
        self.say(line.trim_end())
    }

    pub(super) fn paint(&self, text: impl Display, style: Option<Style>) -> String {
        let style = style.filter(|_| self.has_colour).unwrap_or_default();
        format!("{style}{text}{style:#}")
    }

    /// Shows `prompt`, and waits for a line until `deadline`.
    pub(super) fn prompt(&self, prompt: &str, deadline: Option<Instant>) -> io::Result<Input> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let received = match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            None => self.lines.recv().map_err(RecvTimeoutError::from),
            Some(Some(left)) => self.lines.recv_timeout(left),
            Some(None) => Err(RecvTimeoutError::Timeout),
        };
        match received {
            Ok(line) => Ok(Input::Line(line)),
            // No Return was typed, so the prompt's line is still open.
            Err(RecvTimeoutError::Timeout) => self.say("").map(|()| Input::TimeUp),
            Err(RecvTimeoutError::Disconnected) => self.say("").map(|()| Input::End),
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
}
