//! The one judge of whether a word may be played.

use super::{Direction, Placement, Position, Rules, Square, Word};
use crate::lexicon::{Lexicon, SpellError, split_tiles};

/// Why a move is refused, in the order of the checks and in a player's terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Unspellable(#[from] SpellError),
    #[error("a word needs at least 2 letters")]
    TooShort,
    #[error("{square} is not on the board, which runs from A1 to {corner}")]
    NoSuchSquare { square: Square, corner: Square },
    #[error("{word} runs off the board: only {room} of its letters fit {direction} from {square}")]
    OffBoard { word: String, square: Square, direction: Direction, room: usize },
    #[error("the first word must begin on {0}")]
    WrongStart(Square),
    #[error("{0} is empty: a word must begin on a letter already on the board")]
    NoAnchor(Square),
    #[error("{square} holds {holds}, but {word} begins with another letter")]
    AnchorMismatch { square: Square, holds: String, word: String },
    #[error("{square} is taken by {holds}: every letter after the first needs an empty square")]
    Overlap { square: Square, holds: String },
    #[error("the rack {rack} has {} {letter} for {word}", if split_tiles(.rack).any(|tile| tile == .letter) { "too few of" } else { "no" })]
    NotInRack { letter: String, word: String, rack: String },
    #[error("{0} is not in the word list")]
    NotAWord(String),
}

pub(super) fn check_word(
    position: &Position,
    rules: &Rules,
    lexicon: &Lexicon,
    (square, direction): (Square, Direction),
    text: &str,
) -> Result<Placement, Illegal> {
    let alphabet = lexicon.alphabet();
    let letters = alphabet.spell(text)?;
    let word = || alphabet.text(&letters);
    if letters.len() < 2 {
        return Err(Illegal::TooShort);
    }

    let squares: Vec<_> = rules.squares_from(square, direction).take(letters.len()).collect();
    if squares.is_empty() {
        return Err(Illegal::NoSuchSquare { square, corner: rules.size.corner() });
    }
    if squares.len() < letters.len() {
        return Err(Illegal::OffBoard { word: word(), square, direction, room: squares.len() });
    }

    let from_rack = match (position.board.get(square), rules.start) {
        (Some(anchor), _) if anchor == letters[0] => &letters[1..],
        (Some(anchor), _) => {
            return Err(Illegal::AnchorMismatch {
                square,
                holds: alphabet.tile(anchor).into(),
                word: word(),
            });
        }
        (None, _) if !position.board.is_empty() => return Err(Illegal::NoAnchor(square)),
        (None, Some(start)) if start != square => return Err(Illegal::WrongStart(start)),
        (None, _) => &letters[..],
    };

    for &later in &squares[1..] {
        // On a wrapping board, a long word comes round to its own first letter.
        if let Some(held) = if later == square { Some(letters[0]) } else { position.board.get(later) } {
            return Err(Illegal::Overlap { square: later, holds: alphabet.tile(held).into() });
        }
    }

    let rack = &position.racks[position.turn.index()];
    if let Err(missing) = rack.slots_for(from_rack.iter().copied()) {
        let rack =
            if rack.tiles().is_empty() { "(empty)".to_owned() } else { alphabet.tiles_text(rack.tiles()) };
        return Err(Illegal::NotInRack { letter: alphabet.tile(missing).into(), word: word(), rack });
    }

    let known = lexicon.find(&letters).and(Word::new(&letters)).ok_or_else(|| Illegal::NotAWord(word()))?;
    let points = letters.iter().map(|&letter| u32::from(rules.scoring.points(lexicon.tiles(), letter))).sum();
    Ok(Placement { square, direction, word: known, points })
}
