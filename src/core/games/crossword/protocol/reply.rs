//! The replies that only crossword has.

use std::fmt;

use crate::game::OwnLine;
use crate::games::crossword::{Cgp, Player, Rules};
use crate::syntax::{Arguments, Keys, ParseError, yes_or_no};

/// A data line that only crossword has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrosswordReply {
    /// `rules crossword …`.
    Rules(Box<Rules>),
    /// `position cgp …`.
    Position(Cgp),
    /// `turn P`: the mover, whose rack and score come first in the position.
    Turn(Player),
}

impl OwnLine for CrosswordReply {
    fn read(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        let line = match arguments.word("a reply").unwrap_or_default().to_ascii_lowercase().as_str() {
            "rules" if arguments.skip("crossword") => {
                Self::Rules(Rules::default().read_keys(arguments)?.checked()?.into())
            }
            "position" if arguments.skip("cgp") => Self::Position(Cgp::read(arguments)?),
            "turn" => Self::Turn(Player::read(arguments)?),
            _ => return Ok(None),
        };
        Ok(Some(line))
    }
}

impl fmt::Display for CrosswordReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => write!(f, "rules crossword {rules}"),
            Self::Position(cgp) => write!(f, "position cgp {cgp}"),
            Self::Turn(mover) => write!(f, "turn {mover}"),
        }
    }
}

/// What only crossword says after `ok`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrosswordDone {
    /// `phony yes` or `phony no`, for a challenge.
    Phony(bool),
}

impl OwnLine for CrosswordDone {
    fn read(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        arguments.skip("phony").then(|| arguments.yes_or_no().map(Self::Phony)).transpose()
    }
}

impl fmt::Display for CrosswordDone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self::Phony(is_phony) = self;
        write!(f, "phony {}", yes_or_no(is_phony))
    }
}
