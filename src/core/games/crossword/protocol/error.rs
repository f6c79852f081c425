//! The codes of crossword's refusals.

use crate::game::{Error, ErrorCode};
use crate::games::crossword::{AnnotationError, GcgError, IllegalMove, SetupError};

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        let code = match illegal {
            IllegalMove::Unspellable(fault) => return fault.into(),
            IllegalMove::GameOver | IllegalMove::LastPlayMade => ErrorCode::GameOver,
            IllegalMove::OffBoard { .. } => ErrorCode::OffBoard,
            IllegalMove::Overlap { .. } => ErrorCode::Overlap,
            IllegalMove::NotInRack { .. } | IllegalMove::ExchangeCount(_) => ErrorCode::NotInRack,
            IllegalMove::MissesCentre(_) | IllegalMove::NoAnchor => ErrorCode::NoAnchor,
            IllegalMove::TooShort => ErrorCode::TooShort,
            IllegalMove::NotAWord(_) => ErrorCode::NotAWord,
            IllegalMove::NoExchange { .. } => ErrorCode::NoExchange,
            IllegalMove::NoChallenge => ErrorCode::NoChallenge,
        };
        code.because(illegal)
    }
}

impl From<SetupError> for Error {
    fn from(fault: SetupError) -> Self {
        ErrorCode::BadPosition.because(fault)
    }
}

impl From<GcgError> for Error {
    fn from(fault: GcgError) -> Self {
        ErrorCode::File.because(fault)
    }
}

impl From<AnnotationError> for Error {
    fn from(fault: AnnotationError) -> Self {
        ErrorCode::BadValue.because(fault)
    }
}
