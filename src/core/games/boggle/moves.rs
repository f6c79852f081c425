//! Moves as they are written.

use std::fmt;

use nom::combinator::verify;

use super::{Path, Player};
use crate::search::Notation;
use crate::syntax::{Arguments, OneWord, ParseError, token, write_key};

/// A word to find, or a pass. Only a [`Round`](super::Round) can say whether it counts.
///
/// ```
/// use tilewright::boggle::{Move, Player};
///
/// assert_eq!(Move::word("tear", Some(Player::TWO)).to_string(), "tear player 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Ends a player's part in the round. It is never read from text, where PASS is a word.
    Pass,
    /// Finds a word.
    #[non_exhaustive]
    Word {
        /// The word.
        word: String,
        /// The cells that must spell it, if they are given.
        path: Option<Path>,
        /// Who plays it, in a round of several players.
        player: Option<Player>,
    },
}

impl Move {
    /// A word by any path. Among several players it must name one.
    pub fn word(word: impl Into<String>, player: Option<Player>) -> Self {
        Self::Word { word: word.into(), path: None, player }
    }
}

impl Notation for Move {
    const PASS: Self = Self::Pass;

    fn of_word(word: &str, player: Option<Player>) -> Option<Self> {
        Some(Self::word(word, player))
    }

    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let is_square = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', ..]);
        arguments
            .expect("a word", verify(token, |word: &str| !is_square(word)))
            .map(|word| Self::word(word, None))
    }

    fn read_key(&mut self, key: &str, arguments: &mut Arguments<'_>) -> Result<bool, ParseError> {
        match (key, self) {
            ("path", Self::Word { path, .. }) => *path = Some(Path::read(arguments)?),
            ("player", Self::Word { player, .. }) => *player = Some(Player::read(arguments)?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Word { word, path, player } = self else { return f.write_str("pass") };
        OneWord(word).fmt(f)?;
        write_key(f, "path", path.as_ref())?;
        write_key(f, "player", *player)
    }
}
