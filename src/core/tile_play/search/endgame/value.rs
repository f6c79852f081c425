//! What alpha-beta search is asked, and what it answers.

use std::ops::Range;

/// Beyond any value.
pub(super) const UNBOUNDED: i32 = 1 << 30;

/// What a position is worth to the mover: the lead plus its edge or, at the game's end, plus the win's bonus.
/// Final values therefore compare as final leads do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub hundredths: i32,
    /// Whether every line that this rests on ran to the game's end.
    pub is_final: bool,
}

/// How deep to look, and between which values the answer must be exact. Outside them it is a bound.
#[derive(Clone, Debug)]
pub(super) struct Window {
    pub depth: u8,
    pub bounds: Range<i32>,
}
