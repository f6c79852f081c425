//! How many tiles there are of each letter, and what each is worth.

use std::fmt;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::alphabet::{characters, unbracketed};
use super::{Alphabet, Charset, DEFAULT_NAME, Letter, MAX_LETTERS, SpellError, national};
use crate::text::Quoted;

/// The most tiles that a set may have, apart from its blanks.
pub const MAX_TILES: usize = 255;
/// In characters. Hungarian's DZS and Catalan's L·L have three.
const LONGEST_TILE: usize = 4;

/// Why some rows make no [`TileSet`]. A `row` counts from 0.
///
/// ```
/// use tilewright::{TileSet, TileSetError};
///
/// let refusal = TileSet::new([("A", 9, 1), ("a", 2, 3)]);
/// assert!(matches!(refusal, Err(TileSetError::Repeated { row: 1, .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum TileSetError {
    #[error("{} is not a tile, which is 1 to {LONGEST_TILE} letters", Quoted(.tile))]
    NotATile { row: usize, tile: String },
    #[error("{tile} has a row already: give each letter one")]
    Repeated { row: usize, tile: String },
    #[error("there are no tiles: every count is 0")]
    NoTiles,
    #[error("there are {0} letters, and an alphabet has at most {MAX_LETTERS}")]
    TooManyLetters(usize),
    #[error("there are more tiles than the {MAX_TILES} that a set may have")]
    TooManyTiles,
}

/// One kind of tile in a [`TileSet`].
///
/// ```
/// let tiles = tilewright::TileSet::english();
/// let dearest = tiles.iter().max_by_key(|tile| tile.value).unwrap();
/// assert_eq!((dearest.text, dearest.count, dearest.value), ("Z", 1, 10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile<'a> {
    /// As it is written in a rack: `A`, or `[LL]`.
    pub text: &'a str,
    /// How many the set has.
    pub count: u8,
    /// What it scores where values count.
    pub value: u8,
}

/// An alphabet, with a count and a value for each of its letters, and some blanks.
///
/// Only [`TileSet::blanks`] counts the blanks, since not every game uses them.
///
/// It displays as `LETTER COUNT VALUE` lines, to which `{:#}` adds a line for any blanks, such as `? 2 0`. It parses
/// from any text that the `Tiles` option reads.
///
/// ```
/// use tilewright::TileSet;
///
/// let tiles = TileSet::new([("a", 12, 1), ("c", 4, 3), ("e", 12, 1), ("l", 4, 1), ("ll", 1, 8)])?;
/// assert_eq!(tiles.total(), 33);
/// assert_eq!(tiles.spell("calle")?, ["C", "A", "[LL]", "E"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    alphabet: Alphabet,
    counts: [u8; MAX_LETTERS],
    values: [u8; MAX_LETTERS],
    scarcities: [u8; MAX_LETTERS],
    blanks: u8,
}

impl TileSet {
    /// English Scrabble's tiles: 98 letters and two blanks.
    pub fn english() -> Self {
        Self::built_in(DEFAULT_NAME).expect("the built-in sets are tested")
    }

    /// The set with a name that the `Tiles` option knows, such as `german`, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        static SETS: [OnceLock<Option<TileSet>>; national::BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let index = Self::built_in_names().position(|known| known.eq_ignore_ascii_case(name))?;
        let (_, kinds, blanks) = national::BUILT_IN[index];
        SETS[index].get_or_init(|| Some(Self::new(kinds.iter().copied()).ok()?.with_blanks(blanks))).clone()
    }

    /// The names that [`TileSet::built_in`] knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        national::BUILT_IN.iter().map(|&(name, ..)| name)
    }

    /// A set from rows of a tile, its count and its value, in alphabet order. A tile may be in either case.
    /// The set has no blanks until [`TileSet::with_blanks`] gives it some.
    pub fn new<T: AsRef<str>>(rows: impl IntoIterator<Item = (T, u8, u8)>) -> Result<Self, TileSetError> {
        let rows: Vec<_> = rows.into_iter().collect();
        if rows.len() > MAX_LETTERS {
            return Err(TileSetError::TooManyLetters(rows.len()));
        }
        let has_two_is = rows.iter().any(|(tile, ..)| tile.as_ref().contains('ı'));
        let mut tiles = Vec::new();
        for (row, (typed, ..)) in rows.iter().enumerate() {
            let tile = capitals(unbracketed(typed.as_ref()), has_two_is);
            if !is_tile(&tile) {
                return Err(TileSetError::NotATile { row, tile: typed.as_ref().into() });
            } else if tiles.contains(&tile) {
                return Err(TileSetError::Repeated { row, tile });
            }
            tiles.push(tile);
        }
        match (characters(&tiles).len(), rows.iter().map(|&(_, count, _)| usize::from(count)).sum()) {
            (letters, _) if letters > MAX_LETTERS => Err(TileSetError::TooManyLetters(letters)),
            (_, 0) => Err(TileSetError::NoTiles),
            (_, 1..=MAX_TILES) => Ok(Self::of(&tiles, rows.iter().map(|&(_, count, value)| (count, value)))),
            _ => Err(TileSetError::TooManyTiles),
        }
    }

    fn of(tiles: &[String], counts_and_values: impl Iterator<Item = (u8, u8)>) -> Self {
        let (mut counts, mut values) = ([0; MAX_LETTERS], [0; MAX_LETTERS]);
        for (index, (count, value)) in counts_and_values.enumerate() {
            (counts[index], values[index]) = (count, value);
        }
        let tiles_where = |test: &dyn Fn(u8) -> bool| -> usize {
            counts.into_iter().filter(|&count| test(count)).map(usize::from).sum()
        };
        let scarcities = counts.map(|own| {
            let ahead = tiles_where(&|count| count > own) + tiles_where(&|count| count >= own);
            (50 * ahead / tiles_where(&|_| true).max(1)) as u8
        });
        Self { alphabet: Alphabet::new(tiles), counts, values, scarcities, blanks: 0 }
    }

    /// The same letters, with this many blanks.
    ///
    /// ```
    /// let tiles = tilewright::TileSet::english().with_blanks(3);
    /// assert_eq!((tiles.total(), tiles.blanks()), (98, 3));
    /// ```
    #[must_use]
    pub fn with_blanks(self, blanks: u8) -> Self {
        Self { blanks, ..self }
    }

    /// How many blanks there are, in a game that uses them.
    pub fn blanks(&self) -> u8 {
        self.blanks
    }

    /// Whether the two sets differ in nothing but their blanks.
    pub fn has_same_letters(&self, other: &Self) -> bool {
        (&self.alphabet, self.counts, self.values) == (&other.alphabet, other.counts, other.values)
    }

    /// The set's characters as tiles. One that is found only in long tiles has a count and a value of 0.
    pub(super) fn by_characters(&self) -> Self {
        let charset = self.charset();
        let tiles: Vec<_> = charset.letters().map(|letter| charset.glyph(letter).to_string()).collect();
        let own =
            |tile: &String| self.alphabet.letter(tile).map(|letter| (self.count(letter), self.value(letter)));
        Self::of(&tiles, tiles.iter().map(|tile| own(tile).unwrap_or_default()))
    }

    /// Each kind of tile, in alphabet order.
    pub fn iter(&self) -> impl Iterator<Item = Tile<'_>> {
        self.alphabet.letters().map(|letter| Tile {
            text: self.alphabet.tile(letter),
            count: self.count(letter),
            value: self.value(letter),
        })
    }

    /// How many tiles there are, apart from the blanks.
    pub fn total(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// The tiles that a word takes. Accents that no tile has are dropped, and each tile is the longest that matches,
    /// unless square brackets say otherwise.
    pub fn spell(&self, word: &str) -> Result<Vec<&str>, SpellError> {
        Ok(self.alphabet.spell(word)?.into_iter().map(|letter| self.alphabet.tile(letter)).collect())
    }

    #[inline]
    #[doc(hidden)]
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    #[inline]
    pub(crate) fn charset(&self) -> &Charset {
        self.alphabet.charset()
    }

    pub(crate) fn count(&self, letter: Letter) -> u8 {
        self.counts[letter.index()]
    }

    #[doc(hidden)]
    pub fn value(&self, letter: Letter) -> u8 {
        self.values[letter.index()]
    }

    /// The percentage of tiles whose letter is more plentiful, with ties counting half.
    pub(super) fn scarcity(&self, letter: Letter) -> u8 {
        self.scarcities[letter.index()]
    }

    /// Every tile but the blanks, in alphabet order.
    #[doc(hidden)]
    pub fn tiles(&self) -> impl Iterator<Item = Letter> {
        self.alphabet.letters().flat_map(|letter| std::iter::repeat_n(letter, self.count(letter).into()))
    }
}

impl Default for TileSet {
    fn default() -> Self {
        Self::english()
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|tile| writeln!(f, "{} {} {}", unbracketed(tile.text), tile.count, tile.value))?;
        if f.alternate() && self.blanks > 0 { writeln!(f, "? {} 0", self.blanks) } else { Ok(()) }
    }
}

/// Upper case, a character for a character. In a set that has a dotless ı, i keeps its dot.
pub(super) fn capitals(tile: &str, has_two_is: bool) -> String {
    let capital = |letter: char| match letter {
        'ß' => 'ẞ',
        'i' if has_two_is => 'İ',
        _ => letter.to_uppercase().to_string().parse().unwrap_or(letter),
    };
    tile.replace("i\u{307}", "İ").nfc().map(capital).collect()
}

/// Letters, between which may stand a mark that no notation uses, as in L·L and C'H.
fn is_tile(tile: &str) -> bool {
    let is_inner = |glyph: char| glyph.is_alphabetic() || is_combining_mark(glyph) || "·'’".contains(glyph);
    tile.starts_with(char::is_alphabetic)
        && tile.chars().count() <= LONGEST_TILE
        && tile.chars().all(is_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(tiles: &str) -> Result<TileSet, TileSetError> {
        TileSet::new(tiles.split(' ').map(|tile| (tile, 1, 1)))
    }

    #[test]
    fn case_follows_the_tile_set() {
        for turkish in ["I İ K R", "ı i k r", "I i\u{307} K R"] {
            let tiles = of(turkish).unwrap();
            assert_eq!(tiles.spell("kırki").unwrap().concat(), "KIRKİ", "{turkish}");
            assert_eq!(tiles.spell("KIRKİ").unwrap().concat(), "KIRKİ", "{turkish}");
        }
        assert_eq!(of("i k r").unwrap().spell("kırki").unwrap().concat(), "KIRKI");
    }

    #[test]
    fn a_tile_is_a_few_letters() {
        assert_eq!(of("ch [ll] l·l n\u{303}").unwrap().to_string(), "CH 1 1\nLL 1 1\nL·L 1 1\nÑ 1 1\n");
        for wrong in ["?", "a.", "a/b", "[]", "abcde", "1"] {
            assert_eq!(of(wrong), Err(TileSetError::NotATile { row: 0, tile: wrong.into() }));
        }
    }

    #[test]
    fn an_alphabet_has_at_most_64_tiles_and_64_characters() {
        let letters = |count| Vec::from_iter(('一'..).take(count).map(String::from)).join(" ");
        assert!(of(&letters(64)).is_ok());
        assert_eq!(of(&letters(65)), Err(TileSetError::TooManyLetters(65)));
        assert_eq!(of(&format!("{} ch", letters(63))), Err(TileSetError::TooManyLetters(65)));
    }
}
