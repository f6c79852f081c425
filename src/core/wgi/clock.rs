//! What follows `clock`.

use std::fmt;

use nom::character::complete as character;
use nom::multi::separated_list1;

use crate::game::TimeControl;
use crate::syntax::{Arguments, ParseError, write_key};

/// A game's clocks: `M:SS+S [left MS/MS…]`. It is both a command and a line of `state`.
///
/// ```
/// use tilewright::wgi::{Clocks, Command};
///
/// let mut clocks = Clocks::new("25:00+0".parse()?);
/// clocks.left = vec![61_000, -500];
/// assert_eq!(Command::Clock(clocks).to_string(), "clock 25:00+0 left 61000/-500");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clocks {
    /// What they started with, and gain.
    pub control: TimeControl,
    /// Each seat's milliseconds, below zero in overtime. With none, each has its whole time.
    pub left: Vec<i64>,
}

impl Clocks {
    /// Clocks with their whole time.
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: Vec::new() }
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let (control, times) =
            (TimeControl::read(arguments)?, separated_list1(character::char('/'), character::i64));
        let left = arguments.skip("left").then(|| arguments.value("milliseconds, as in 9000/7500", times));
        Ok(Self { control, left: left.transpose()?.unwrap_or_default() })
    }
}

impl fmt::Display for Clocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = Vec::from_iter(self.left.iter().map(i64::to_string)).join("/");
        self.control.fmt(f).and_then(|()| write_key(f, "left", Some(left).filter(|left| !left.is_empty())))
    }
}
