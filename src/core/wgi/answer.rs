//! Final lines, as a referee reads them from any engine.

use crate::syntax::token;

/// A kind of final line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[doc(hidden)]
pub enum Answer {
    Ok,
    Error,
    BestMove,
    WgiOk,
    ReadyOk,
}

impl Answer {
    /// With the rest of the line; `None` for a data line.
    pub fn parse(line: &str) -> Option<(Self, &str)> {
        let (rest, first) = token(line.trim_start_matches('\u{feff}').trim_ascii()).ok()?;
        Some((first.parse().ok()?, rest))
    }
}
