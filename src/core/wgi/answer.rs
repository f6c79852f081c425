//! Final lines, as a referee reads them from any engine.

use crate::search::Notation;
use crate::syntax::{Arguments, ParseError, token};

/// A final line in a game whose moves are `M`. Pairs at its end that a referee has no use for are skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<M> {
    Ok,
    Error {
        code: String,
        message: String,
    },
    /// The move, or why it cannot be read.
    BestMove(Result<M, ParseError>),
    WgiOk,
    ReadyOk,
}

impl<M: Notation> Answer<M> {
    /// `None` for a data line.
    pub fn parse(line: &str) -> Option<Self> {
        let (rest, first) = token(line.trim_start_matches('\u{feff}').trim_ascii()).ok()?;
        let mut arguments = Arguments::new("bestmove", rest);
        Some(match first.to_ascii_lowercase().as_str() {
            "ok" => Self::Ok,
            "error" => {
                let code = arguments.optional(token).unwrap_or_default().into();
                Self::Error { code, message: arguments.take_rest().into() }
            }
            "bestmove" => Self::BestMove(M::read(&mut arguments)),
            "wgiok" => Self::WgiOk,
            "readyok" => Self::ReadyOk,
            _ => return None,
        })
    }
}
