//! A row of the table of commands: all that help, the GUI's gate and the transcripts know of one.

use super::{Error, ErrorCode};
use crate::syntax::{Arguments, KeyHelp, ParseError};

/// What is true of a command whatever its arguments. A new one does nothing, and only the host may send it.
#[derive(Clone, Copy, Debug)]
pub struct Verb {
    pub name: &'static str,
    pub purpose: &'static str,
    /// What comes before the keys, in each way that it can be written.
    forms: Forms,
    pub keys: fn() -> Vec<KeyHelp>,
    /// The first words of its data lines, and last that of its final line when it succeeds.
    pub replies: &'static [&'static str],
    pub reads: Reads,
    pub changes: Changes,
    /// Whether it can run long, so that `stop` cuts it short.
    pub is_search: bool,
    pub sender: Sender,
    pub stability: Stability,
}

#[derive(Clone, Copy, Debug)]
enum Forms {
    One(&'static str),
    /// Each has its keys in it.
    ByGame(fn() -> Vec<String>),
}

/// How a command's reply depends on the game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Reads {
    Nothing,
    /// It succeeds whatever the deal and the moves were.
    Game,
    /// Another deal or other moves might have it refused.
    Legality,
}

/// What a command changes when it succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Changes {
    Nothing,
    Options,
    /// It adds to the game's history, or moves within it.
    Moves,
    /// It starts the history again, with the same seed.
    Position,
    /// It starts another game.
    Game,
    Process,
}

/// The least trusted who may send a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sender {
    /// One player at a table, who must learn nothing that is hidden and change nothing but by a move.
    Seat,
    /// A page of the GUI, which must not reach the user's files.
    Page,
    /// Whoever started the engine.
    Host,
}

/// What of a successful reply is the same in every release. No `warning` line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stability {
    Stable,
    /// All its data lines may change.
    FinalLine,
    /// Only so many of the final line's first words stay.
    FirstWords(usize),
    /// As `FirstWords(1)`. At a level that the game calls stable, only `info` lines may change.
    ByLevel,
    /// As `FirstWords(1)`, unless the game calls its review stable.
    ByGame,
    /// Stable if the game calls these keys so. Otherwise the game is not, and only `ok seed` and a given seed stay.
    ByDeal,
}

impl Verb {
    pub const fn new(name: &'static str, purpose: &'static str) -> Self {
        Self {
            name,
            purpose,
            forms: Forms::One(""),
            keys: Vec::new,
            replies: &["ok"],
            reads: Reads::Nothing,
            changes: Changes::Nothing,
            is_search: false,
            sender: Sender::Host,
            stability: Stability::Stable,
        }
    }

    pub const fn takes(self, arguments: &'static str) -> Self {
        Self { forms: Forms::One(arguments), ..self }
    }

    pub const fn takes_by_game(self, forms: fn() -> Vec<String>) -> Self {
        Self { forms: Forms::ByGame(forms), ..self }
    }

    pub const fn keys(self, keys: fn() -> Vec<KeyHelp>) -> Self {
        Self { keys, ..self }
    }

    pub const fn replies(self, replies: &'static [&'static str]) -> Self {
        Self { replies, ..self }
    }

    pub const fn reads(self, reads: Reads) -> Self {
        Self { reads, ..self }
    }

    pub const fn changes(self, changes: Changes) -> Self {
        Self { changes, ..self }
    }

    pub const fn searches(self) -> Self {
        Self { is_search: true, ..self }
    }

    pub const fn sent_by(self, sender: Sender) -> Self {
        Self { sender, ..self }
    }

    pub const fn stability(self, stability: Stability) -> Self {
        Self { stability, ..self }
    }

    /// Each way that the command is written.
    pub fn usages(&self) -> Vec<String> {
        let forms = match self.forms {
            Forms::One(arguments) => vec![Self::form(arguments, &(self.keys)())],
            Forms::ByGame(forms) => forms(),
        };
        forms.iter().map(|form| format!("{} {form}", self.name).trim_end().into()).collect()
    }

    pub(crate) fn form(arguments: &str, keys: &[KeyHelp]) -> String {
        let keys = String::from_iter(keys.iter().map(|key| format!(" {key}")));
        format!("{arguments}{keys}").trim_start().into()
    }

    /// Reads all that follows the name. A line of the wrong shape is answered with the usage.
    pub(crate) fn read<T>(
        &self,
        rest: &str,
        read: impl FnOnce(&mut Arguments<'_>) -> Result<T, ParseError>,
    ) -> Result<T, Error> {
        Arguments::whole(self.name, rest, read).map_err(|fault| match fault {
            ParseError::Expected { .. } | ParseError::UnknownKey(_) => {
                ErrorCode::Syntax.because(format!("{fault}; usage: {}", self.usages().join(", or ")))
            }
            _ => fault.into(),
        })
    }
}
