//! What running a file's transcripts showed.

use std::fmt;
use std::time::Duration;

use tilewright_core::text::is_disruptive;

use super::compare::Change;
use super::document::Line;
use super::error::Error;

/// A long diff shows so many of its lines, and a line so many of its characters.
const SHOWN_LINES: usize = 40;
const SHOWN_CHARACTERS: usize = 1000;
const CONTEXT_LINES: usize = 2;
/// After the first difference in a game, the later ones seldom say more.
const SHOWN_PROBLEMS: usize = 5;

/// What running a text showed. It displays as a diff for each reply that differs.
///
/// ```
/// let report = tilewright::transcript::Runner::new().run("> check tea\nok valid no\n", ".")?;
/// assert!(!report.holds());
/// assert!(report.to_string().ends_with("- ok valid no\n+ ok valid yes\n"));
/// assert_eq!(report.updated()?, "> check tea\nok valid yes\n");
/// # Ok::<(), tilewright::transcript::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    /// What to call the text.
    pub(super) name: String,
    pub(super) outcomes: Vec<Outcome>,
    pub(super) updated: String,
}

/// What one transcript showed.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The Markdown heading above it, if any.
    pub heading: String,
    pub time: Duration,
    pub problems: Vec<Problem>,
    /// It came to a proper end, so it can be updated.
    pub is_finished: bool,
    /// Its problems are errors that an update does not write down.
    pub has_typos: bool,
    /// The first command whose reply an update masks whole, because an earlier one made the game unstable.
    pub unchecked_from: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    /// The index of the line.
    pub line: usize,
    pub message: String,
    pub diff: String,
}

impl Report {
    /// Whether there is a transcript, and every reply is as written.
    pub fn holds(&self) -> bool {
        !self.outcomes.is_empty() && self.outcomes.iter().all(|outcome| outcome.problems.is_empty())
    }

    /// How many transcripts the text has: one, or for Markdown its `wgi` blocks.
    pub fn transcripts(&self) -> usize {
        self.outcomes.len()
    }

    /// The text with the engine's replies in place of those that differ or are missing.
    ///
    /// # Errors
    ///
    /// [`Error::Unfinished`], if the text is no transcript, the engine hung or died, or a reply cannot be checked.
    pub fn updated(&self) -> Result<&str, Error> {
        let is_finished = self.outcomes.iter().all(|outcome| outcome.is_finished);
        if is_finished { Ok(&self.updated) } else { Err(Error::Unfinished(self.to_string())) }
    }

    /// `FILE:LINE`, which an editor can open.
    pub(super) fn place(&self, line: usize) -> String {
        format!("{}:{}", printable(&self.name), line + 1)
    }

    pub(super) fn describe(&self, outcome: &Outcome) -> String {
        // The last is shown too, since it may say that the engine hung or died.
        let hidden = SHOWN_PROBLEMS..outcome.problems.len().saturating_sub(1);
        let mut text = String::new();
        for (at, Problem { line, message, diff }) in outcome.problems.iter().enumerate() {
            if outcome.has_typos || !hidden.contains(&at) {
                text += &format!("{}: {message}\n{diff}", self.place(*line));
            } else if at == hidden.start {
                text +=
                    &format!("{}: {} more differ, which are not shown\n", self.place(*line), hidden.len());
            }
        }
        text
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.outcomes.is_empty() {
            return writeln!(f, "{}: there is no wgi block", printable(&self.name));
        }
        self.outcomes.iter().try_for_each(|outcome| f.write_str(&self.describe(outcome)))
    }
}

/// A command, and the changes to its reply with a little around them.
pub fn draw_diff(command: &str, changes: &[Change<'_>], lines: &[Line<'_>]) -> String {
    let is_near_a_change = |&at: &usize| {
        let near = &changes[at.saturating_sub(CONTEXT_LINES)..changes.len().min(at + CONTEXT_LINES + 1)];
        near.iter().any(|change| !matches!(change, Change::Keep(..)))
    };
    let shown: Vec<_> = (0..changes.len()).filter(is_near_a_change).collect();
    let (mut text, mut next) = (format!("  > {}\n", printable(command)), 0);
    for &at in shown.iter().take(SHOWN_LINES) {
        if at > next {
            text += &format!("  ({} lines hold)\n", at - next);
        }
        let (sign, line) = match changes[at] {
            Change::Keep(index, _) => (' ', lines[index].text),
            Change::Remove(index, _) => ('-', lines[index].text),
            Change::Add(line) => ('+', line),
        };
        text += &format!("{sign} {}\n", printable(line.trim()));
        next = at + 1;
    }
    if shown.len() > SHOWN_LINES {
        text += &format!("  ({} more lines)\n", changes.len() - next);
    }
    text
}

/// Text that cannot steer a terminal. A space that only looks like one shows as `?` too.
pub fn printable(text: &str) -> String {
    let is_odd = |character: char| is_disruptive(character) || character.is_whitespace();
    let is_unsafe = |character| !" \t".contains(character) && is_odd(character);
    let mut characters = text.chars().map(|character| if is_unsafe(character) { '?' } else { character });
    let shown: String = characters.by_ref().take(SHOWN_CHARACTERS).collect();
    if characters.next().is_some() { shown + " (and more)" } else { shown }
}
