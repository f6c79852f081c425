//! The seats of a game.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete as character;

use crate::syntax::{Arguments, ParseError};

/// One of a game's players, numbered from 1.
///
/// ```
/// use tilewright::boggle::Player;
///
/// assert_eq!("2".parse(), Ok(Player::TWO));
/// assert_eq!(Player::new(8).map(Player::number), Some(8));
/// assert_eq!(Player::new(9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// The first player.
    pub const ONE: Self = Self(1);
    /// The second player.
    pub const TWO: Self = Self(2);
    /// The most players that a game may have.
    pub const MAX: usize = 8;

    /// `None` unless `number` is from 1 to [`Player::MAX`].
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&number).then_some(Self(number as u8))
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Counted from 0, for arrays by seat.
    pub fn index(self) -> usize {
        self.number() - 1
    }

    /// The first so many.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> {
        (1..=count).filter_map(Self::new)
    }

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        arguments.value("a number from 1 to 8", character::usize.map_opt(Self::new))
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("player", text, Self::read)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
