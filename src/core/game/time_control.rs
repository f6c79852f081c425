//! The value of `clock`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::character::complete::{char, u16, u32};
use nom::combinator::{opt, verify};
use nom::sequence::preceded;

use crate::syntax::{Arguments, ParseError};

/// Each player's time for a game, and what each move adds to it. It is written `MINUTES:SECONDS+SECONDS`.
///
/// ```
/// use tilewright::wgi::TimeControl;
///
/// let control: TimeControl = "3:30+2".parse()?;
/// assert_eq!((control.time().as_secs(), control.increment().as_secs()), (210, 2));
/// assert_eq!("25:00".parse::<TimeControl>()?.to_string(), "25:00+0");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    // In seconds.
    time: u32,
    increment: u32,
}

impl TimeControl {
    pub(crate) const VALUES: &str = "M:SS+S";
    pub(crate) const MEANING: &str = "Each player's time, and the seconds that a move adds, as in 25:00+0";

    /// What a clock starts with.
    pub fn time(self) -> Duration {
        Duration::from_secs(self.time.into())
    }

    /// What a clock gains with each of its player's moves.
    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let seconds = preceded(char(':'), verify(u32, |&seconds| seconds < 60));
        let control = (u16, seconds, opt(preceded(char('+'), u32))).map(|(minutes, seconds, increment)| {
            Self { time: u32::from(minutes) * 60 + seconds, increment: increment.unwrap_or(0) }
        });
        arguments.value("a time and an increment, as in 25:00+0", verify(control, |it: &Self| it.time > 0))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}+{}", self.time / 60, self.time % 60, self.increment)
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("clock", text, Self::read)
    }
}

/// How long a game lets a player go on once the clock has run out, and at what cost.
#[derive(Clone, Copy, Debug)]
pub struct Overtime {
    pub minutes: u8,
    /// For each minute that is begun.
    pub points: u8,
}

impl Overtime {
    pub const NONE: Self = Self { minutes: 0, points: 0 };
    const MINUTE: i64 = 60_000;

    /// The milliseconds, below zero or at it, with which a clock has run out.
    pub fn least_left(self) -> i64 {
        -Self::MINUTE * i64::from(self.minutes)
    }

    /// The points lost with so many milliseconds left.
    pub fn penalty(self, left: i64) -> u32 {
        ((Self::MINUTE - 1 - left.clamp(self.least_left(), 0)) / Self::MINUTE) as u32 * u32::from(self.points)
    }
}
