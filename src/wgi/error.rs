//! Refusals: a code for programs and a message for people.

use std::fmt::Display;

use super::Keyword;
use crate::lexicon::{LoadError, SpellError};
use crate::scramble::{DealError, Illegal, RulesError, SetupError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    UnknownCommand,
    Syntax,
    BadValue,
    BadPosition,
    File,
    Limit,
    Stopped,
    NoGame,
    WrongGame,
    GameOver,
    NothingToUndo,
    TooShort,
    OffBoard,
    WrongStart,
    NoAnchor,
    AnchorMismatch,
    Overlap,
    NotInRack,
    NotAWord,
    NotOnTray,
    AlreadyFound,
}

impl Keyword for ErrorCode {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("unknown-command", Self::UnknownCommand),
        ("syntax", Self::Syntax),
        ("bad-value", Self::BadValue),
        ("bad-position", Self::BadPosition),
        ("file", Self::File),
        ("limit", Self::Limit),
        ("stopped", Self::Stopped),
        ("no-game", Self::NoGame),
        ("wrong-game", Self::WrongGame),
        ("game-over", Self::GameOver),
        ("nothing-to-undo", Self::NothingToUndo),
        ("too-short", Self::TooShort),
        ("off-board", Self::OffBoard),
        ("wrong-start", Self::WrongStart),
        ("no-anchor", Self::NoAnchor),
        ("anchor-mismatch", Self::AnchorMismatch),
        ("overlap", Self::Overlap),
        ("not-in-rack", Self::NotInRack),
        ("not-a-word", Self::NotAWord),
        ("not-on-tray", Self::NotOnTray),
        ("already-found", Self::AlreadyFound),
    ];
}

impl ErrorCode {
    pub fn because(self, cause: impl Display) -> Error {
        Error { code: self, message: cause.to_string() }
    }
}

/// A command that failed, and so changed nothing. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
}

impl From<Illegal> for Error {
    fn from(illegal: Illegal) -> Self {
        let code = match illegal {
            Illegal::GameOver => ErrorCode::GameOver,
            Illegal::Unspellable(SpellError::TooLong) => ErrorCode::Limit,
            Illegal::Unspellable(_) => ErrorCode::BadValue,
            Illegal::TooShort => ErrorCode::TooShort,
            Illegal::NoSuchSquare { .. } | Illegal::OffBoard { .. } => ErrorCode::OffBoard,
            Illegal::WrongStart(_) => ErrorCode::WrongStart,
            Illegal::NoAnchor(_) => ErrorCode::NoAnchor,
            Illegal::AnchorMismatch { .. } => ErrorCode::AnchorMismatch,
            Illegal::Overlap { .. } => ErrorCode::Overlap,
            Illegal::NotInRack { .. } => ErrorCode::NotInRack,
            Illegal::NotAWord(_) => ErrorCode::NotAWord,
        };
        code.because(illegal)
    }
}

impl From<LoadError> for Error {
    fn from(error: LoadError) -> Self {
        (if error.is_limit() { ErrorCode::Limit } else { ErrorCode::File }).because(error)
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        ErrorCode::BadValue.because(error)
    }
}

impl From<DealError> for Error {
    fn from(error: DealError) -> Self {
        ErrorCode::BadValue.because(error)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        ErrorCode::BadPosition.because(error)
    }
}
