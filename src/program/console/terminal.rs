//! The person's keyboard and screen.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anstyle::Style;
use textwrap::WordSplitter;

use super::input::{Input, Reader};
use super::window::{self, Window};

const TEXT_WIDTH: usize = 78;

/// Standard input and output.
pub struct Terminal {
    reader: Reader,
    /// `None` where text only scrolls, as in a pipe.
    window: Option<RefCell<Window>>,
}

impl Terminal {
    /// At a real terminal lines can be edited and the game stays in view, unless `is_plain` asks for what a pipe gets.
    pub fn open(is_plain: bool) -> io::Result<Self> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        // A Windows console obeys escape sequences only once it is asked to, and an old one never.
        let is_dumb = is_dumb || anstyle_query::windows::enable_ansi_colors() == Some(false);
        if is_plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self { reader: Reader::plain()?, window: None });
        }
        Ok(Self { reader: Reader::editing()?, window: Some(RefCell::default()) })
    }

    pub fn has_window(&self) -> bool {
        self.window.is_some()
    }

    /// In columns. Text that only scrolls is laid out the same everywhere.
    pub fn width(&self) -> usize {
        if self.has_window() { window::size().0 } else { 80 }
    }

    /// The window, while it keeps a frame in view.
    fn pinned(&self) -> Option<&RefCell<Window>> {
        self.window.as_ref().filter(|window| !window.borrow().frame.is_empty())
    }

    /// Keeps these lines in view at each prompt from now on, if there is a window.
    pub fn pin(&self, frame: Vec<String>) {
        if let Some(window) = &self.window {
            window.borrow_mut().frame = frame;
        }
    }

    pub fn unpin(&self) -> io::Result<()> {
        self.pinned().map_or(Ok(()), |window| window.borrow_mut().release())
    }

    /// Leaves nothing on the screen. What has been said and not yet shown waits for the next frame.
    pub fn wipe(&self) -> io::Result<()> {
        self.pin(Vec::new());
        if self.has_window() { window::wipe() } else { self.say("") }
    }

    /// Colours are dropped where the output cannot show them, or `NO_COLOR` is set.
    pub fn say(&self, line: impl Display) -> io::Result<()> {
        match self.pinned() {
            Some(window) => window.borrow_mut().messages.push(line.to_string()),
            None => writeln!(anstream::stdout(), "{line}")?,
        }
        Ok(())
    }

    /// Says what must not be wiped off the window unread, so it waits there for the next frame.
    pub fn note(&self, line: impl Display) -> io::Result<()> {
        match &self.window {
            Some(window) => window.borrow_mut().messages.push(line.to_string()),
            None => self.say(line)?,
        }
        Ok(())
    }

    /// Says `text` on as many lines as it needs.
    pub fn say_wrapped(&self, text: &str) -> io::Result<()> {
        let options =
            textwrap::Options::new(TEXT_WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
        self.say(textwrap::fill(text, options))
    }

    pub fn paint(&self, text: impl Display, style: Option<Style>) -> String {
        let style = style.unwrap_or_default();
        format!("{style}{text}{style:#}")
    }

    /// Shows the time left, if there is a deadline, and `prompt`; then waits for a line.
    pub fn prompt(&self, prompt: &str, deadline: Option<Instant>) -> io::Result<Input> {
        if let Some(window) = self.pinned() {
            return window.borrow_mut().prompt(prompt, deadline, &self.reader);
        }
        deadline.map_or(Ok(()), |deadline| self.say(format_args!("\n{}", window::time_left(deadline))))?;
        self.reader.ask(prompt)?;
        match self.reader.wait(deadline) {
            Input::Line(line) => Ok(Input::Line(line)),
            // No Return was typed, so the prompt's line is still open.
            other => self.say("").map(|()| other),
        }
    }
}

impl Drop for Terminal {
    /// A note that no frame came to show.
    fn drop(&mut self) {
        for note in self.window.take().into_iter().flat_map(|window| window.into_inner().messages) {
            self.say(note).ok();
        }
    }
}

/// `1 point`, `2 points`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
