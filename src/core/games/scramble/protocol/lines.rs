//! The commands and the data lines that only Scramble has.

use std::fmt;

use crate::game::{Changes, CommandRow, OwnCommand, OwnLine, Sender, Verb};
use crate::games::scramble::{Rules, Setup};
use crate::syntax::{Arguments, Keys, ParseError};

pub(super) const COMMANDS: &[CommandRow<ScrambleCommand>] = &[CommandRow {
    verb: Verb::new("position", "Set up a position")
        .takes("board ROWS racks R1/R2 [scores S1/S2] [turn 1|2] [passes N]")
        .replies(&["gameover", "ok"])
        .changes(Changes::Position)
        .sent_by(Sender::Page),
    read: |arguments| Setup::read(arguments).map(ScrambleCommand::Position),
}];

/// A command that only Scramble has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScrambleCommand {
    /// `position board …`.
    Position(Setup),
}

impl OwnCommand for ScrambleCommand {
    fn name(&self) -> &'static str {
        match self {
            Self::Position(_) => "position",
        }
    }
}

/// What follows the command's name.
impl fmt::Display for ScrambleCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Position(setup) => write!(f, " {setup}"),
        }
    }
}

/// A data line that only Scramble has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScrambleReply {
    /// `rules scramble …`.
    Rules(Rules),
    /// `position board …`.
    Position(Setup),
}

impl OwnLine for ScrambleReply {
    fn read(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        Ok(if arguments.skip("position") {
            Some(Self::Position(Setup::read(arguments)?))
        } else if arguments.skip("rules") && arguments.skip("scramble") {
            Some(Self::Rules(Rules::default().read_keys(arguments)?.checked()?))
        } else {
            None
        })
    }
}

impl fmt::Display for ScrambleReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => write!(f, "rules scramble {rules}"),
            Self::Position(setup) => write!(f, "position {setup}"),
        }
    }
}
