//! Why dice cannot be used.

use super::DiceKind;
use crate::games::boggle::Size;
use crate::text::Quoted;

pub(super) const MOST_DICE: usize = 4096;
pub(super) const MOST_FACES: usize = 255;
/// In characters, as for a tile.
pub(super) const LONGEST_FACE: usize = 4;

/// Why dice cannot be used. A `line` counts from 1.
///
/// ```
/// use tilewright::TileSet;
/// use tilewright::boggle::{Dice, DiceError, Size};
///
/// let refusal = Dice::parse("AAEEGN\nABBJÖÖ", Size::default(), &TileSet::english());
/// assert!(matches!(refusal, Err(DiceError::ForeignFace { line: 2, .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum DiceError {
    #[error("the {kind} dice fill a {own} tray, not {asked}; leave out the size, or use dice tiles")]
    WrongSize { kind: DiceKind, own: Size, asked: Size },
    #[error("the {kind} dice show {letter}, which the tile set lacks; use dice tiles")]
    MissingLetter { kind: DiceKind, letter: char },
    #[error(
        "line {line} of the dice has {}, which is not a letter of the tile set",
        Quoted(&.letter.to_string())
    )]
    ForeignFace { line: usize, letter: char },
    #[error(
        "line {line} of the dice has {}, but a face is 1 to {LONGEST_FACE} letters; \
         write one die a line, as AAEEGN or as Qu,H,I,M,N,U",
        Quoted(.text)
    )]
    NotAFace { line: usize, text: String },
    #[error("there are no dice; write one die a line, as AAEEGN or as Qu,H,I,M,N,U")]
    NoDice,
    #[error("the dice end at line {line} with {dice} of the {} that a {size} tray needs", .size.cells())]
    TooFewDice { line: usize, dice: usize, size: Size },
    #[error("line {line} of the dice has more than the {MOST_FACES} faces that a die may have")]
    TooManyFaces { line: usize },
    #[error("line {line} of the dice is past the {MOST_DICE} dice that a set may have")]
    TooManyDice { line: usize },
}
