//! Refusals: a code for programs and a message for people.

use std::fmt::Display;

use crate::lexicon::{LoadError, SpellError};
use crate::syntax::{ParseError, keyword_from_str};

/// Why a command failed, for programs. It is written as in the protocol.
///
/// ```
/// use tilewright::Session;
/// use tilewright::wgi::{Command, ErrorCode};
///
/// let code = Session::new().execute(&Command::Undo).unwrap_err().code;
/// assert_eq!((code, code.to_string()), (ErrorCode::NoGame, "no-game".into()));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The first word is no command.
    UnknownCommand,
    /// A part is missing, a key is unknown or repeated, or the line is not UTF-8.
    Syntax,
    /// A value, option name, tray or letter cannot be used.
    BadValue,
    /// The game cannot have this position.
    BadPosition,
    /// A file cannot be read, or holds nothing usable.
    File,
    /// Something passes one of the engine's limits.
    Limit,
    /// `stop` cut a count short.
    Stopped,
    /// The command needs a game.
    NoGame,
    /// The command is for another game.
    WrongGame,
    /// The game has ended.
    GameOver,
    /// A seat may not send the command.
    Forbidden,
    /// A seat tried to move while another is to move.
    NotYourTurn,
    /// No move has been played.
    NothingToUndo,
    /// The word is too short.
    TooShort,
    /// The word starts off the board, or runs over an edge.
    OffBoard,
    /// The first word is not on the `start` square.
    WrongStart,
    /// A later word starts on an empty square.
    NoAnchor,
    /// The word's first letter is not the one on its square.
    AnchorMismatch,
    /// A later letter falls on a taken square.
    Overlap,
    /// The mover lacks a tile.
    NotInRack,
    /// The word list lacks the word, or it is too rare.
    NotAWord,
    /// The tray, or the given path, does not spell the word.
    NotOnTray,
    /// The player has found the word before.
    AlreadyFound,
    /// The bag is too low for an exchange.
    NoExchange,
    /// There is no play to challenge.
    NoChallenge,
}

keyword_from_str!(ErrorCode, "error");

impl ErrorCode {
    pub(crate) fn because(self, cause: impl Display) -> Error {
        Error { code: self, message: cause.to_string() }
    }
}

/// A command that failed, and so changed nothing. It displays as its message.
///
/// ```
/// use tilewright::wgi::{Command, ErrorCode};
///
/// let error = "plya E3 d rap".parse::<Command>().unwrap_err();
/// assert_eq!(error.code, ErrorCode::UnknownCommand);
/// assert!(error.to_string().ends_with("did you mean play?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// For programs.
    pub code: ErrorCode,
    /// For people. Its wording may change.
    pub message: String,
}

impl Error {
    /// The line that says it.
    pub(crate) fn line(&self) -> impl Display {
        format!("error {} {}", self.code, self.message)
    }
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        let code = match error {
            ParseError::Expected { .. } | ParseError::UnknownKey(_) | ParseError::RepeatedKey(_) => {
                ErrorCode::Syntax
            }
            ParseError::BadValue { .. } | ParseError::NotOneOf { .. } | ParseError::Unusable(_) => {
                ErrorCode::BadValue
            }
            ParseError::TooLarge(_) => ErrorCode::Limit,
            ParseError::NoSuchSquare(_) => ErrorCode::OffBoard,
        };
        code.because(error)
    }
}

impl From<SpellError> for Error {
    fn from(error: SpellError) -> Self {
        (if error == SpellError::TooLong { ErrorCode::Limit } else { ErrorCode::BadValue }).because(error)
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        (if error.is_limit() { ErrorCode::Limit } else { ErrorCode::File }).because(error)
    }
}
