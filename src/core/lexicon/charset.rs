//! Turning text into single characters of a language, and back.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Letter, MAX_WORD_LENGTH};
use crate::text::Quoted;

/// Why some text is not a row of a tile set's letters.
///
/// ```
/// use tilewright::{SpellError, TileSet};
///
/// assert_eq!(TileSet::english().spell("r2d2"), Err(SpellError::Foreign('2')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpellError {
    /// No tile stands for this character.
    #[error("{} is not a letter of the tile set", Quoted(&.0.to_string()))]
    Foreign(char),
    /// What is in square brackets is not one tile, or a bracket has no partner.
    #[error("square brackets must hold one tile of the tile set, as in CA[LL]E")]
    Brackets,
    /// It is longer than any word may be.
    #[error("a word has at most {MAX_WORD_LENGTH} letters")]
    TooLong,
}

/// The characters that a tile set's tiles show, numbered as letters. A game of cells is played in these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charset {
    glyphs: Vec<char>,
    ascii: [Option<Letter>; 128],
    /// Both cases of every letter beyond ASCII.
    others: Vec<(char, Letter)>,
}

impl Charset {
    /// `glyphs` are distinct, upper case, and at most [`MAX_LETTERS`](super::MAX_LETTERS).
    pub(super) fn new(glyphs: Vec<char>) -> Self {
        let has_dotted_i = glyphs.contains(&'İ');
        let (mut ascii, mut others) = ([None; 128], Vec::new());
        for (index, &glyph) in glyphs.iter().enumerate() {
            for form in [glyph, lower_case(glyph, has_dotted_i)] {
                match ascii.get_mut(form as usize) {
                    Some(slot) => *slot = Some(Letter::new(index)),
                    None => others.push((form, Letter::new(index))),
                }
            }
        }
        Self { glyphs, ascii, others }
    }

    #[expect(clippy::len_without_is_empty, reason = "a tile set has at least one letter")]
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

    /// Whether the character is a letter, as the dot of L·L is not.
    pub fn is_alphabetic(&self, letter: Letter) -> bool {
        self.glyph(letter).is_alphabetic()
    }

    /// The letter that `character` is, in either case. Accents are not folded.
    #[inline]
    pub fn letter(&self, character: char) -> Option<Letter> {
        match self.ascii.get(character as usize) {
            Some(&letter) => letter,
            None => self.others.iter().find(|&&(form, _)| form == character).map(|&(_, letter)| letter),
        }
    }

    /// Spells a word as a word list's entry would be spelled: a letter that is no tile is folded
    /// (É to E, ß to SS), and one that is a tile is kept.
    pub fn spell(&self, word: &str) -> Result<Vec<Letter>, SpellError> {
        let mut letters = Vec::new();
        self.spell_into(word, &mut letters).map(|()| letters)
    }

    /// [`Charset::spell`], replacing the contents of a buffer.
    pub(super) fn spell_into(&self, word: &str, letters: &mut Vec<Letter>) -> Result<(), SpellError> {
        letters.clear();
        let is_all_tiles = word.chars().all(|character| {
            letters.len() <= MAX_WORD_LENGTH
                && self.letter(character).map(|found| letters.push(found)).is_some()
        });
        if !is_all_tiles {
            letters.clear();
            for character in word.stream_safe().nfc() {
                self.fold(character, letters).ok_or(SpellError::Foreign(character))?;
                if letters.len() > MAX_WORD_LENGTH {
                    break;
                }
            }
        }
        if letters.len() > MAX_WORD_LENGTH { Err(SpellError::TooLong) } else { Ok(()) }
    }

    /// Appends the tiles that stand for `character`, if any do.
    fn fold(&self, character: char, letters: &mut Vec<Letter>) -> Option<()> {
        if let Some(letter) = self.letter(character) {
            letters.push(letter);
            return Some(());
        }
        if is_invisible(character) || (is_combining_mark(character) && !letters.is_empty()) {
            return Some(());
        }
        if character.is_ascii() || !character.is_alphabetic() {
            return None;
        }
        // Turkish writes a long İ as Î.
        if character == 'Î' && self.letter('İ').is_some() {
            return self.fold('İ', letters);
        }
        plainer(character)?.chars().try_for_each(|part| self.fold(part, letters))
    }

    /// Writes letters in upper case.
    pub fn text(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.glyph(letter)).collect()
    }

    /// Text in lower case as this language has it: beside İ, I is ı.
    pub fn lower_case(&self, text: &str) -> String {
        if self.glyphs.contains(&'İ') {
            text.chars().map(|glyph| lower_case(glyph, true)).collect()
        } else {
            text.to_lowercase()
        }
    }
}

fn lower_case(glyph: char, has_dotted_i: bool) -> char {
    match glyph {
        'İ' => 'i',
        'I' if has_dotted_i => 'ı',
        _ => glyph.to_lowercase().next().unwrap_or(glyph),
    }
}

/// Soft hyphens, zero-width spaces and stray byte order marks, which come along with pasted text.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// One step towards plain letters, so that Ế stops at Ê where that is a tile.
fn plainer(letter: char) -> Option<String> {
    let spelled_out = match letter {
        'ß' | 'ẞ' => "SS",
        'æ' | 'Æ' => "AE",
        'œ' | 'Œ' => "OE",
        'þ' | 'Þ' => "TH",
        'ø' | 'Ø' => "O",
        'ł' | 'Ł' => "L",
        'đ' | 'Đ' | 'ð' | 'Ð' => "D",
        'ı' => "I",
        'ς' => "Σ",
        _ => {
            let mut parts: Vec<char> = letter.nfkd().collect();
            parts.pop_if(|last| is_combining_mark(*last));
            let plainer: String = parts.into_iter().nfc().collect();
            return (!plainer.is_empty() && !plainer.contains(letter)).then_some(plainer);
        }
    };
    Some(spelled_out.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(glyphs: &str, word: &str) -> Result<String, SpellError> {
        let charset = Charset::new(glyphs.chars().collect());
        charset.spell(word).map(|letters| charset.text(&letters))
    }

    #[test]
    fn only_letters_that_are_no_tiles_are_folded() {
        for (glyphs, word, expected) in [
            ("AEFC", "Café", "CAFE"),
            ("AEFC", "cafe\u{301}", "CAFE"),
            ("AONÑ", "an\u{303}o", "AÑO"),
            ("AON", "año", "ANO"),
            ("FUS", "Fuß", "FUSS"),
            ("FUSẞ", "Fuß", "FUẞ"),
            ("OEUF", "œuf", "OEUF"),
            ("FIN", "ﬁ\u{ad}n", "FIN"),
            ("EÊT", "tết", "TÊT"),
            ("IİK", "ikı", "İKI"),
            ("IİML", "MİLLÎ", "MİLLİ"),
            ("ΦΩΣ", "φώς", "ΦΩΣ"),
            ("ЕЖ", "ёж", "ЕЖ"),
        ] {
            assert_eq!(spelled(glyphs, word).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn a_refusal_names_the_character_as_typed() {
        assert_eq!(spelled("AB", "abé"), Err(SpellError::Foreign('é')));
        assert_eq!(spelled("TM", "™"), Err(SpellError::Foreign('™')));
        assert_eq!(spelled("S", &"ß".repeat(33)), Err(SpellError::TooLong));
    }

    #[test]
    fn folding_ends_for_every_character() {
        let charset = Charset::new(('A'..='Z').collect());
        let folded = ('\u{80}'..=char::MAX)
            .filter(|c| c.is_alphabetic() && charset.fold(*c, &mut Vec::new()).is_some());
        assert!(folded.count() > 500);
    }
}
