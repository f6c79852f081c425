//! The one judge of whether a word may be played.

use super::{Direction, Placement, Position, Rules, Square, Word};
use crate::lexicon::{Lexicon, SpellError, split_tiles};

/// Why a move is refused, in the order of the checks. It displays in a player's terms.
///
/// ```
/// use tilewright::scramble::{Game, IllegalMove, Rules, Square};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// assert_eq!(game.play(&"B2 a daisy".parse()?), Err(IllegalMove::WrongStart(Square::A1)));
///
/// let refusal = game.play(&"A1 a dizzy".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "the rack AYSCDEI has no Z for DIZZY");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No move is legal any more.
    #[error("the game is over")]
    GameOver,
    /// The word is not made of this game's letters.
    #[error(transparent)]
    Unspellable(#[from] SpellError),
    /// The word has under two tiles.
    #[error("a word needs at least 2 letters")]
    TooShort,
    /// The word starts off the board.
    #[error("{square} is not on the board, which runs from A1 to {corner}")]
    #[non_exhaustive]
    NoSuchSquare {
        /// Where it starts.
        square: Square,
        /// The board's last square.
        corner: Square,
    },
    /// The word runs over an edge.
    #[error("{word} runs off the board: only {room} of its letters fit {direction} from {square}")]
    #[non_exhaustive]
    OffBoard {
        /// The word.
        word: String,
        /// Where it starts.
        square: Square,
        /// The way that it runs.
        direction: Direction,
        /// How many tiles would fit.
        room: usize,
    },
    /// The first word must begin on this square.
    #[error("the first word must begin on {0}")]
    WrongStart(Square),
    /// A later word starts on this empty square.
    #[error("{0} is empty: a word must begin on a letter already on the board")]
    NoAnchor(Square),
    /// The word's first letter is not the one on its square.
    #[error("{square} holds {holds}, but {word} begins with another letter")]
    #[non_exhaustive]
    AnchorMismatch {
        /// Where it starts.
        square: Square,
        /// The tile there.
        holds: String,
        /// The word.
        word: String,
    },
    /// A later letter falls on a taken square.
    #[error("{square} is taken by {holds}: every letter after the first needs an empty square")]
    #[non_exhaustive]
    Overlap {
        /// The first such square.
        square: Square,
        /// The tile there.
        holds: String,
    },
    /// The mover lacks a tile.
    #[error("the rack {rack} has {} {letter} for {word}", if split_tiles(.rack).any(|tile| tile == .letter) { "too few of" } else { "no" })]
    #[non_exhaustive]
    NotInRack {
        /// The first tile that is missing.
        letter: String,
        /// The word.
        word: String,
        /// The mover's tiles.
        rack: String,
    },
    /// The word list lacks this word.
    #[error("{0} is not in the word list")]
    NotAWord(String),
}

pub(super) fn check_word(
    position: &Position,
    rules: &Rules,
    lexicon: &Lexicon,
    (square, direction): (Square, Direction),
    text: &str,
) -> Result<Placement, IllegalMove> {
    let alphabet = lexicon.alphabet();
    let letters = alphabet.spell(text)?;
    let word = || alphabet.text(&letters);
    if letters.len() < 2 {
        return Err(IllegalMove::TooShort);
    }

    let squares: Vec<_> = rules.squares_from(square, direction).take(letters.len()).collect();
    if squares.is_empty() {
        return Err(IllegalMove::NoSuchSquare { square, corner: rules.size.corner() });
    }
    if squares.len() < letters.len() {
        return Err(IllegalMove::OffBoard { word: word(), square, direction, room: squares.len() });
    }

    let from_rack = match (position.board.get(square), rules.start) {
        (Some(anchor), _) if anchor == letters[0] => &letters[1..],
        (Some(anchor), _) => {
            return Err(IllegalMove::AnchorMismatch {
                square,
                holds: alphabet.tile(anchor).into(),
                word: word(),
            });
        }
        (None, _) if !position.board.is_empty() => return Err(IllegalMove::NoAnchor(square)),
        (None, Some(start)) if start != square => return Err(IllegalMove::WrongStart(start)),
        (None, _) => &letters[..],
    };

    for &later in &squares[1..] {
        // On a wrapping board, a long word comes round to its own first letter.
        if let Some(held) = if later == square { Some(letters[0]) } else { position.board.get(later) } {
            return Err(IllegalMove::Overlap { square: later, holds: alphabet.tile(held).into() });
        }
    }

    let rack = &position.racks[position.turn.index()];
    if let Err(missing) = rack.slots_for(from_rack.iter().copied()) {
        let rack =
            if rack.tiles().is_empty() { "(empty)".to_owned() } else { alphabet.tiles_text(rack.tiles()) };
        return Err(IllegalMove::NotInRack { letter: alphabet.tile(missing).into(), word: word(), rack });
    }

    let known =
        lexicon.find(&letters).and(Word::new(&letters)).ok_or_else(|| IllegalMove::NotAWord(word()))?;
    let points = letters.iter().map(|&letter| u32::from(rules.scoring.points(lexicon.tiles(), letter))).sum();
    Ok(Placement { square, direction, word: known, points })
}
