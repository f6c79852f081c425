//! Why a GCG file is no game, or a game no GCG file.

use std::fmt;

use super::Gcg;
use crate::games::crossword::{AnnotationError, IllegalMove};

/// Why GCG could not be read or written. It displays as `line N: cause`.
///
/// ```
/// use tilewright::crossword::{Gcg, GcgErrorKind};
///
/// let gcg: Gcg = "#player1 a Ann\n#player2 b Bo\n>a: DINNVWY 8D WINDY +30 30\n".parse()?;
/// let error = gcg.replay(&tilewright::Lexicon::english()).unwrap_err();
/// assert_eq!((error.line, error.kind), (Some(3), GcgErrorKind::Points { stated: 30, actual: 32 }));
/// # Ok::<(), tilewright::crossword::GcgError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct GcgError {
    /// Counted from 1, if one line is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub kind: GcgErrorKind,
}

/// The cause of a [`GcgError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum GcgErrorKind {
    #[error("a GCG file has at most {} MiB, and {} lines that are not blank", Gcg::MAX_BYTES >> 20, Gcg::MAX_LINES)]
    TooLarge,
    #[error("a line of GCG has at most {} KiB", Gcg::MAX_LINE_BYTES >> 10)]
    LineTooLong,
    #[error("it holds no GCG game")]
    NoGame,
    /// The text is not GCG, or its lines make no game, for the reason given.
    #[error("{0}")]
    Malformed(String),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error(transparent)]
    Rack(#[from] AnnotationError),
    #[error("the file gives {stated:+} points, but they come to {actual:+}")]
    Points { stated: i64, actual: i64 },
    #[error("the file gives a total of {stated}, but the scores add up to {actual}")]
    Total { stated: i64, actual: i64 },
    #[error("GCG cannot hold a game that starts from a set position; use CGP or a saved game")]
    SetPosition,
}

impl GcgErrorKind {
    pub(super) fn at(self, line: usize) -> GcgError {
        GcgError { line: Some(line), kind: self }
    }
}

pub(super) fn malformed(why: impl fmt::Display) -> GcgErrorKind {
    GcgErrorKind::Malformed(why.to_string())
}

impl From<GcgErrorKind> for GcgError {
    fn from(kind: GcgErrorKind) -> Self {
        Self { line: None, kind }
    }
}

impl fmt::Display for GcgError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.kind.fmt(f)
    }
}
