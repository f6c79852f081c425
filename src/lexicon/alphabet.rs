//! Turning text into letters and back.

use super::{Letter, MAX_WORD_LENGTH};
use crate::text::Quoted;

/// Why some text is not a row of letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpellError {
    #[error("{} is not a letter of the tile set", Quoted(&.0.to_string()))]
    Foreign(char),
    #[error("a word has at most {MAX_WORD_LENGTH} letters")]
    TooLong,
}

/// The letters of a tile set, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    glyphs: Vec<char>,
    ascii: [Option<Letter>; 128],
}

impl Alphabet {
    /// `glyphs` are distinct, upper case, and at most [`MAX_LETTERS`](super::MAX_LETTERS).
    pub(super) fn new(glyphs: Vec<char>) -> Self {
        let position = |glyph: char| glyphs.iter().position(|&known| known == glyph).map(Letter::new);
        let ascii = std::array::from_fn(|code| position((code as u8 as char).to_ascii_uppercase()));
        Self { glyphs, ascii }
    }

    pub fn len(&self) -> usize {
        self.glyphs.len()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + use<> {
        (0..self.len()).map(Letter::new)
    }

    /// The letter's upper-case character.
    pub fn glyph(&self, letter: Letter) -> char {
        self.glyphs[letter.index()]
    }

    /// The letter that `character` is, in either case. Accents are not folded.
    #[inline]
    pub fn letter(&self, character: char) -> Option<Letter> {
        match self.ascii.get(character as usize) {
            Some(&letter) => letter,
            None => {
                self.letters().find(|&letter| self.glyph(letter).to_lowercase().eq(character.to_lowercase()))
            }
        }
    }

    /// Spells a word as a word list's entry would be spelled.
    pub fn spell(&self, word: &str) -> Result<Vec<Letter>, SpellError> {
        let letters: Vec<_> =
            word.chars().map(|c| self.letter(c).ok_or(SpellError::Foreign(c))).collect::<Result<_, _>>()?;
        if letters.len() > MAX_WORD_LENGTH { Err(SpellError::TooLong) } else { Ok(letters) }
    }

    /// Writes letters in upper case.
    pub fn text(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.glyph(letter)).collect()
    }
}
