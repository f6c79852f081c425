//! Keeping a board or a tray in view at a terminal, with messages, the clock and the prompt below it.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use terminal_size::{Height, Width, terminal_size};
use textwrap::core::display_width;

use super::input::{Input, Reader};

const CLEAR: &str = "\u{1b}[H\u{1b}[2J";
const GAP: usize = 3;

#[derive(Debug, Default)]
pub struct Window {
    /// What stays in view. While there is none, text scrolls as usual.
    pub frame: Vec<String>,
    /// What has been said since the last prompt.
    pub messages: Vec<String>,
}

/// Columns and rows.
pub fn size() -> (usize, usize) {
    terminal_size().map_or((80, 24), |(Width(columns), Height(rows))| (columns.into(), rows.into()))
}

/// Two blocks of text side by side, or one over the other if so many `columns` are too few.
pub fn beside(left: Vec<String>, right: Vec<String>, columns: usize) -> Vec<String> {
    let width = |lines: &[String]| lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
    let indent = width(&left) + GAP;
    if indent + width(&right) >= columns {
        return [left, right].concat();
    }
    let row = |at| {
        let [left, right] = [&left, &right].map(|lines| lines.get(at).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(indent - display_width(left))).trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(row).collect()
}

pub fn time_left(deadline: Instant) -> String {
    let left = deadline.saturating_duration_since(Instant::now()).as_millis().div_ceil(1000);
    format!("Time left: {}:{:02}", left / 60, left % 60)
}

/// Wipes the window, and its scrollback too, which keeps one player's words or tiles from the next.
pub fn wipe() -> io::Result<()> {
    // The line editor writes past our buffer, so its prompt would come first.
    write!(io::stdout(), "{CLEAR}\u{1b}[3J").and_then(|()| io::stdout().flush())
}

fn draw(lines: &[String]) -> io::Result<()> {
    write!(io::stdout(), "{CLEAR}")?;
    lines.iter().try_for_each(|line| writeln!(anstream::stdout(), "{line}"))
}

impl Window {
    /// The messages so far, cut to the window's width, with no empty lines at either end.
    fn take_messages(&mut self) -> Vec<String> {
        let text = std::mem::take(&mut self.messages).join("\n");
        let lines = textwrap::wrap(text.trim_matches('\n'), size().0.saturating_sub(1).max(1));
        lines.into_iter().skip_while(|line| line.is_empty()).map(String::from).collect()
    }

    /// Draws the frame a last time, and lets text scroll again.
    pub fn release(&mut self) -> io::Result<()> {
        let (frame, messages) = (std::mem::take(&mut self.frame), self.take_messages());
        if frame.is_empty() { Ok(()) } else { draw(&[frame, vec![String::new()], messages].concat()) }
    }

    pub fn prompt(&mut self, prompt: &str, deadline: Option<Instant>, reader: &Reader) -> io::Result<Input> {
        let (above, prompt) = prompt.trim_start().rsplit_once('\n').unwrap_or(("", prompt.trim_start()));
        let mut foot = Vec::from_iter(above.lines().map(String::from).chain(deadline.map(time_left)));
        let (rows, mut messages) = (size().1, self.take_messages());
        // Long messages get the window to themselves, unless the clock is running.
        let room = rows.saturating_sub(self.frame.len() + foot.len() + 2);
        if messages.len() > room.max(2) && deadline.is_none() {
            draw(&std::mem::take(&mut messages))?;
            reader.ask("Press Return to go on. ")?;
            reader.wait(None);
        }
        let mut lines = [self.frame.clone(), vec![String::new()], messages].concat();
        lines.append(&mut foot);
        draw(&lines)?;
        reader.ask(prompt)?;
        match deadline {
            Some(deadline) => run_clock(deadline, lines.len().min(rows.saturating_sub(1)), reader),
            None => Ok(reader.wait(None)),
        }
    }
}

/// Waits for a line, and meanwhile keeps the clock on `row` going.
fn run_clock(deadline: Instant, row: usize, reader: &Reader) -> io::Result<Input> {
    // The cursor is saved and put back, so that the line being typed is left alone.
    let show = |text: &str| {
        let mut output = io::stdout().lock();
        write!(output, "\u{1b}7\u{1b}[{row};1H{text}\u{1b}[K\u{1b}8").and_then(|()| output.flush())
    };
    while Instant::now() < deadline {
        match reader.wait(Some(deadline.min(Instant::now() + Duration::from_millis(200)))) {
            Input::TimeUp => show(&time_left(deadline))?,
            input => return Ok(input),
        }
    }
    // A word that was being typed must not answer the next question.
    show("Time is up! Press Return.")?;
    reader.wait(None);
    Ok(Input::TimeUp)
}
