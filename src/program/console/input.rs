//! Lines from the keyboard or a pipe. A thread reads them, because a timed round must be able to stop waiting.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use crate::process::lines::Lines;

/// Far more than any move needs. The rest of a longer line is dropped.
const LONGEST_LINE: usize = 4096;

/// What came of a prompt.
pub enum Input {
    Line(String),
    End,
    TimeUp,
}

pub struct Reader {
    lines: Receiver<String>,
    /// To the line editor, if there is one.
    prompts: Option<Sender<String>>,
}

impl Reader {
    pub fn plain() -> io::Result<Self> {
        let (sender, received) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            let (mut lines, mut has_more) = (Lines::new(LONGEST_LINE), true);
            while has_more {
                has_more = lines.read_from(&mut io::stdin()).unwrap_or(false);
                has_more &= std::iter::from_fn(|| lines.pop()).all(|line| sender.send(line).is_ok());
            }
        })?;
        Ok(Self { lines: received, prompts: None })
    }

    /// With line editing and history. It holds the terminal from each [`Reader::ask`] until the line has come.
    pub fn editing() -> io::Result<Self> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let mut editor = rustyline::DefaultEditor::with_config(config).map_err(io::Error::other)?;
        let ((sender, lines), (prompts, asked)) = (mpsc::channel(), mpsc::channel::<String>());
        thread::Builder::new().spawn(move || {
            let mut typed = asked.iter().map_while(|prompt| editor.readline(&prompt).ok());
            typed.try_for_each(|line| sender.send(line.trim().to_owned()))
        })?;
        Ok(Self { lines, prompts: Some(prompts) })
    }

    pub fn ask(&self, prompt: &str) -> io::Result<()> {
        match &self.prompts {
            // An editor that has ended gives `Input::End`.
            Some(prompts) => drop(prompts.send(prompt.into())),
            None => write!(io::stdout(), "{prompt}").and_then(|()| io::stdout().flush())?,
        }
        Ok(())
    }

    pub fn wait(&self, deadline: Option<Instant>) -> Input {
        let received = match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            None => self.lines.recv().map_err(RecvTimeoutError::from),
            Some(Some(left)) => self.lines.recv_timeout(left),
            Some(None) => Err(RecvTimeoutError::Timeout),
        };
        match received {
            Ok(line) => Input::Line(line),
            Err(RecvTimeoutError::Timeout) => Input::TimeUp,
            Err(RecvTimeoutError::Disconnected) => Input::End,
        }
    }
}
