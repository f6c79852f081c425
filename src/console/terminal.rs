//! The person's keyboard and screen.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use anstyle::Style;
use textwrap::WordSplitter;

use crate::lines::Lines;

/// Far more than any move needs. The rest of a longer line is dropped.
const LONGEST_LINE: usize = 4096;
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
}

impl Terminal {
    /// Starts a thread to read input, because a timed round must be able to stop waiting.
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let (mut lines, mut has_more) = (Lines::new(LONGEST_LINE), true);
            while has_more {
                has_more = lines.read_from(&mut io::stdin()).unwrap_or(false);
                has_more &= std::iter::from_fn(|| lines.pop()).all(|line| sender.send(line).is_ok());
            }
        })?;
        Ok(Self { lines })
    }

    /// Colours are dropped where the output cannot show them, or `NO_COLOR` is set.
    pub(super) fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(anstream::stdout(), "{line}")
    }

    /// Says `text` on as many lines as it needs.
    pub(super) fn say_wrapped(&self, text: &str) -> io::Result<()> {
        let options =
            textwrap::Options::new(TEXT_WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        self.say(textwrap::fill(text, options))
    }

    pub(super) fn paint(&self, text: impl Display, style: Option<Style>) -> String {
        let style = style.unwrap_or_default();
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

/// `1 point`, `2 points`.
pub(super) fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
