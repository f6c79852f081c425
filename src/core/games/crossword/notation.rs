//! Racks and words as text. A lower-case letter is a blank; in a script without case, `[?X]` is.

use super::tile::is_lower_case;
use super::{BoardTile, Tile};
use crate::lexicon::{Alphabet, Letter, SpellError, TileSet, split_tiles, unbracketed};
use crate::text::composed;
use crate::tile_play::Tile as _;

/// One square of a word as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typed {
    /// From the rack, unless the square holds this letter.
    Tile(BoardTile),
    /// Already down: a dot, or a letter in parentheses.
    Through(Option<Letter>),
}

pub(super) fn read_word(text: &str, alphabet: &Alphabet) -> Result<Vec<Typed>, SpellError> {
    let (mut word, mut is_through) = (Vec::new(), false);
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '.' | '(' | ')' => 1,
            '[' => rest.find(']').ok_or(SpellError::Brackets)? + 1,
            _ => rest.find(ends_run(first)).unwrap_or(rest.len()),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        let tiles = match piece {
            "." => {
                word.push(Typed::Through(None));
                continue;
            }
            "(" | ")" if is_through == (piece == ")") => {
                is_through = !is_through;
                continue;
            }
            _ if first == '[' => vec![read_board_tile(piece, alphabet)?],
            _ => spell_run(piece, alphabet)?,
        };
        let typed = |tile: BoardTile| match is_through {
            true => Typed::Through(Some(tile.letter)),
            false => Typed::Tile(tile),
        };
        word.extend(tiles.into_iter().map(typed));
    }
    if is_through { Err(SpellError::Foreign('(')) } else { Ok(word) }
}

/// A run of letters that starts with `first` ends at a mark of the notation, or where the case changes.
fn ends_run(first: char) -> impl Fn(char) -> bool {
    move |next| ".()[".contains(next) || (next.is_alphabetic() && next.is_lowercase() != first.is_lowercase())
}

fn spell_run(run: &str, alphabet: &Alphabet) -> Result<Vec<BoardTile>, SpellError> {
    let is_blank = is_lower_case(run);
    Ok(alphabet.spell(run)?.into_iter().map(|letter| BoardTile { letter, is_blank }).collect())
}

fn read_board_tile(text: &str, alphabet: &Alphabet) -> Result<BoardTile, SpellError> {
    match unbracketed(text).strip_prefix('?').filter(|letter| !letter.is_empty()) {
        Some(letter) => Ok(BoardTile { letter: alphabet.letter(letter)?, is_blank: true }),
        None => Ok(BoardTile { letter: alphabet.letter(&composed(text))?, is_blank: is_lower_case(text) }),
    }
}

/// Reads tiles that lie side by side in a row of a position. Only brackets make a tile of several letters, unless
/// the text has no other reading: CGP asks for them only where there is doubt.
pub(super) fn read_row_tiles(text: &str, alphabet: &Alphabet) -> Result<Vec<BoardTile>, SpellError> {
    let text = composed(text);
    let singly: Result<_, _> = split_tiles(&text).map(|tile| read_board_tile(tile, alphabet)).collect();
    singly.or_else(|error| {
        let tile = |typed| if let Typed::Tile(tile) = typed { Some(tile) } else { None };
        let word = read_word(&text, alphabet).ok().filter(|_| is_unfolded(&text, alphabet));
        word.and_then(|word| word.into_iter().map(tile).collect()).ok_or(error)
    })
}

/// Whether every letter is the set's own. Another language's tile must not pass for one without its accent.
fn is_unfolded(text: &str, alphabet: &Alphabet) -> bool {
    text.chars().all(|glyph| "[]".contains(glyph) || alphabet.charset().letter(glyph).is_some())
}

pub(super) fn read_rack(text: &str, set: &TileSet) -> Result<Vec<Tile>, SpellError> {
    let text = composed(text);
    split_tiles(&text).map(|tile| Tile::read(tile, set)).collect::<Result<_, _>>().or_else(|_| {
        let letters = read_row_tiles(&text.replace('?', ""), set.alphabet())?;
        let blanks = text.matches('?').map(|_| Tile::Blank);
        Ok(letters.into_iter().map(BoardTile::tile).chain(blanks).collect())
    })
}

/// For a message about too many of `tile`, the likeliest cause if it is the blank.
pub(super) fn blank_hint(tile: &str) -> &'static str {
    if tile == "?" { "; a lower-case letter is a blank" } else { "" }
}

#[doc(hidden)]
pub fn rack_text(tiles: &[Tile], set: &TileSet) -> String {
    tiles.iter().map(|tile| tile.text(set)).collect()
}

/// One tile as a row of a position has it.
pub(super) fn tile_text(tile: BoardTile, alphabet: &Alphabet) -> String {
    let text = alphabet.tile(tile.letter);
    if !tile.is_blank {
        return text.into();
    }
    Some(lower_case(text, alphabet))
        .filter(|lower| lower != text)
        .unwrap_or_else(|| format!("[?{}]", unbracketed(text)))
}

/// Writes a word so that [`read_word`] gives it back, with a dot for `None`.
pub(super) fn word_text(word: impl IntoIterator<Item = Option<BoardTile>>, alphabet: &Alphabet) -> String {
    let word = Vec::from_iter(word);
    let case = |tile: &Option<BoardTile>| tile.map(|tile| tile.is_blank);
    let run_text = |run: &[Option<BoardTile>]| {
        let upper = alphabet.text(&Vec::from_iter(run.iter().flatten().map(|tile| tile.letter)));
        let has_case = |tile: &BoardTile| !tile_text(*tile, alphabet).contains('?');
        match case(&run[0]) {
            None => ".".repeat(run.len()),
            Some(false) => upper,
            Some(true) if run.iter().flatten().all(has_case) => lower_case(&upper, alphabet),
            Some(true) => run.iter().flatten().map(|&tile| tile_text(tile, alphabet)).collect(),
        }
    };
    word.chunk_by(|one, next| case(one) == case(next)).map(run_text).collect()
}

/// A character at a time, so that a Greek word does not end in a form of sigma that is no tile.
fn lower_case(text: &str, alphabet: &Alphabet) -> String {
    text.chars().map(|glyph| alphabet.charset().lower_case(glyph.encode_utf8(&mut [0; 4]))).collect()
}
