//! The value of `seed`.

use std::fmt;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete as character;

use crate::syntax::{Arguments, ParseError};

/// What a deal or a tray is made from.
///
/// ```
/// use tilewright::wgi::{Command, NewScramble, Seed};
///
/// let mut keys = NewScramble::default();
/// keys.seed = Some(Seed::Random);
/// assert!(Command::NewScramble(keys).to_string().ends_with("seed random"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// This number.
    Fixed(u64),
    /// A new number from the engine's [`Host`](crate::host::Host).
    Random,
}

impl Seed {
    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let seed = character::u64.map(Self::Fixed).or(tag_no_case("random").map(|_| Self::Random));
        arguments.value("random or a whole number that fits 64 bits", seed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(seed) => seed.fmt(f),
            Self::Random => f.write_str("random"),
        }
    }
}
