//! The codes of Boggle's refusals.

use crate::game::{Error, ErrorCode};
use crate::games::boggle::{DiceError, OrderError, Refusal, SetupError, SolveError, TrayError};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NoSuchPlayer(_) => ErrorCode::BadValue,
            Refusal::RoundOver | Refusal::HasPassed(_) => ErrorCode::GameOver,
            Refusal::TooShort(_) => ErrorCode::TooShort,
            Refusal::NotOnTray(_) | Refusal::WrongPath(_) => ErrorCode::NotOnTray,
            Refusal::NotAWord(_) | Refusal::TooRare(_) => ErrorCode::NotAWord,
            Refusal::AlreadyFound(_) => ErrorCode::AlreadyFound,
            Refusal::Limit(_) => ErrorCode::Limit,
        };
        code.because(refusal)
    }
}

impl From<TrayError> for Error {
    fn from(error: TrayError) -> Self {
        let is_limit = matches!(error, TrayError::TooManyCells | TrayError::FaceTooLong);
        (if is_limit { ErrorCode::Limit } else { ErrorCode::BadValue }).because(error)
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooManySteps | SolveError::TooManyPrefixes | SolveError::WordTooLong => {
                ErrorCode::Limit.because(error)
            }
            SolveError::BonusSize { .. } => ErrorCode::BadValue.because(error),
            SolveError::Tray(fault) => fault.into(),
        }
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        use DiceError::*;
        let code = match error {
            WrongSize { .. } | MissingLetter { .. } | TooFewDice { .. } => ErrorCode::BadValue,
            ForeignFace { .. } | NotAFace { .. } | NoDice => ErrorCode::File,
            TooManyFaces { .. } | TooManyDice { .. } => ErrorCode::Limit,
        };
        code.because(error)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OrderForGivenTray | SetupError::WrongSize(_) => ErrorCode::BadValue.because(error),
            SetupError::Tray(fault) => fault.into(),
            SetupError::Dice(fault) => fault.into(),
            SetupError::Solve(fault) | SetupError::Order(OrderError::Solve(fault)) => fault.into(),
            SetupError::Order(_) => ErrorCode::Limit.because(error),
        }
    }
}
