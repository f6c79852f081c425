//! The codes of Scramble's refusals.

use crate::game::{Error, ErrorCode};
use crate::games::scramble::{DealError, IllegalMove, SetupError};

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        let code = match illegal {
            IllegalMove::GameOver => ErrorCode::GameOver,
            IllegalMove::Unspellable(fault) => return fault.into(),
            IllegalMove::TooShort => ErrorCode::TooShort,
            IllegalMove::NoSuchSquare { .. } | IllegalMove::OffBoard { .. } => ErrorCode::OffBoard,
            IllegalMove::WrongStart(_) => ErrorCode::WrongStart,
            IllegalMove::NoAnchor(_) => ErrorCode::NoAnchor,
            IllegalMove::AnchorMismatch { .. } => ErrorCode::AnchorMismatch,
            IllegalMove::Overlap { .. } => ErrorCode::Overlap,
            IllegalMove::NotInRack { .. } => ErrorCode::NotInRack,
            IllegalMove::NotAWord(_) => ErrorCode::NotAWord,
        };
        code.because(illegal)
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
