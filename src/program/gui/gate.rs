//! Which lines a page may send to an engine.

use thiserror::Error;
use tilewright_core::game::{OptionKind, Sender};
use tilewright_core::session::options;
use tilewright_core::text::is_disruptive;
use tilewright_core::wgi::rows_named;

use super::engine::EngineCommand;
use super::uploads::Uploads;

/// Why a line may not pass.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Refusal {
    #[error("a command is one line, without control characters")]
    ControlCharacter,
    #[error("the page can use only built-in names, the command line's files, and files opened in the page")]
    File,
    #[error("the page cannot set that option")]
    Option,
    #[error("the page cannot send that command; help lists the engine's commands")]
    Command,
}

#[derive(Debug)]
pub struct Gate {
    /// The options whose value cannot be a path, in lower case.
    harmless_options: Vec<String>,
    command: EngineCommand,
}

impl Gate {
    /// `greeting` is the engine's reply to `wgi`.
    pub fn new(greeting: &[String], command: EngineCommand) -> Self {
        let harmless = |line: &String| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["option", "name", name, "type", "check" | "spin" | "combo", ..] => Some(name.to_lowercase()),
            _ => None,
        };
        Self { harmless_options: greeting.iter().filter_map(harmless).collect(), command }
    }

    /// The line as the engine should get it, with an upload's name replaced by its path.
    pub fn admit(&self, line: &str, uploads: &Uploads) -> Result<String, Refusal> {
        if line.chars().any(|character| character != '\t' && is_disruptive(character)) {
            return Err(Refusal::ControlCharacter);
        }
        let lowered = line.to_ascii_lowercase();
        match lowered.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["setoption", "name", name, "value", _] if self.harmless_options.iter().any(|it| it == name) => {
                Ok(line.into())
            }
            ["setoption", "name", name, "value", _, ..] => self.admit_file(line, name, uploads),
            ["setoption", ..] => Err(Refusal::Option),
            [name, ..] if is_for_pages(name) => Ok(line.into()),
            _ => Err(Refusal::Command),
        }
    }

    fn admit_file(&self, line: &str, name: &str, uploads: &Uploads) -> Result<String, Refusal> {
        let option = options()
            .find(|it| it.name.eq_ignore_ascii_case(name) && matches!(it.kind, OptionKind::String { .. }))
            .ok_or(Refusal::Option)?;
        let value = after_words(line, 4);
        let (file, reading) = split_reading(value);
        let is_flag =
            |(flag, given): &(&str, String)| *flag == option.name && (given == value || given == file);
        match uploads.path(file) {
            Some(path) => Ok(format!("setoption name {name} value {}{reading}", path.display())),
            None if !option.opens_file(value) || self.command.options.iter().any(is_flag) => Ok(line.into()),
            None => Err(Refusal::File),
        }
    }
}

/// A row must say so, so that a command added later cannot open a file unnoticed.
fn is_for_pages(name: &str) -> bool {
    rows_named(name).is_ok_and(|rows| rows.iter().all(|verb| verb.sender <= Sender::Page))
}

/// A word list's or tile set's name may end in a mark that says how to read it.
fn split_reading(value: &str) -> (&str, &str) {
    let name =
        ["#stems", "#anycase", "#unranked", "#countfirst"].iter().find_map(|mark| value.strip_suffix(mark));
    value.split_at(name.unwrap_or(value).len())
}

fn after_words(line: &str, count: usize) -> &str {
    (0..count).fold(line.trim_ascii(), |rest, _| {
        rest.trim_start_matches(|character: char| !character.is_ascii_whitespace()).trim_ascii_start()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gate() -> Gate {
        let greeting = ["option name Threads type spin default 1", "option name Book type string default x"];
        let command =
            EngineCommand { program: "x".into(), options: vec![("Lexicon", "my Words.txt".into())] };
        Gate::new(&greeting.map(String::from), command)
    }

    #[test]
    fn known_commands_and_values_pass_as_they_are() {
        for line in [
            "Play\tA1 a cat",
            "setoption name THREADS value 2",
            "setoption name Tiles value German",
            "setoption name Dice value derived",
            "setoption name Lexicon value english",
            "setoption name Lexicon value my Words.txt#unranked",
            " setoption  name Lexicon value  my Words.txt ",
        ] {
            assert_eq!(gate().admit(line, &Uploads::default()).as_deref(), Ok(line));
        }
    }

    #[test]
    fn other_files_options_and_commands_are_refused() {
        for (line, refusal) in [
            ("setoption name Lexicon value my words.txt", Refusal::File),
            ("setoption name Lexicon value french", Refusal::File),
            ("setoption name Tiles value my Words.txt", Refusal::File),
            ("setoption name Dice value dice.txt", Refusal::File),
            ("setoption name Weights value x", Refusal::File),
            ("setoption name Book value x", Refusal::Option),
            ("setoption name Threads value 2 name Lexicon value x", Refusal::Option),
            ("dance", Refusal::Command),
            ("isready\rquit", Refusal::ControlCharacter),
            ("\u{feff}isready", Refusal::Command),
            ("quit", Refusal::Command),
            ("", Refusal::Command),
        ] {
            assert_eq!(gate().admit(line, &Uploads::default()), Err(refusal), "{line}");
        }
    }
}
