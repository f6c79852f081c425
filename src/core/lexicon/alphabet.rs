//! Turning text into tiles and back. A tile of several characters is written in brackets: `CA[LL]E`.

use std::sync::Arc;

use super::{Charset, Letter, MAX_WORD_LENGTH, SpellError};

/// The kinds of tile in a set, in its order. Clones share their tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Arc<Tables>);

#[derive(Debug, PartialEq, Eq)]
struct Tables {
    /// Without long tiles, its letters are the alphabet's own.
    charset: Charset,
    /// Each tile's characters.
    spellings: Vec<Vec<Letter>>,
    /// Each tile as it is written in a rack.
    texts: Vec<String>,
    /// For each character, the tiles that begin with it, the longest first.
    tiles_by_start: Vec<Vec<Letter>>,
    has_long_tiles: bool,
}

impl Alphabet {
    /// `tiles` are distinct and upper case, and neither they nor their [`characters`] pass the most letters.
    pub(super) fn new(tiles: &[String]) -> Self {
        let charset = Charset::new(characters(tiles));
        let spell = |tile: &String| tile.chars().filter_map(|glyph| charset.letter(glyph)).collect();
        let spellings: Vec<Vec<_>> = tiles.iter().map(spell).collect();
        let mut tiles_by_start = vec![Vec::new(); charset.len()];
        for (index, spelling) in spellings.iter().enumerate() {
            let alike = &mut tiles_by_start[spelling[0].index()];
            let longer =
                alike.partition_point(|other: &Letter| spellings[other.index()].len() > spelling.len());
            alike.insert(longer, Letter::new(index));
        }
        let text = |tile: &String| if is_long(tile) { format!("[{tile}]") } else { tile.clone() };
        let (texts, has_long_tiles) =
            (tiles.iter().map(text).collect(), tiles.iter().any(|tile| is_long(tile)));
        Self(Arc::new(Tables { charset, spellings, texts, tiles_by_start, has_long_tiles }))
    }

    #[expect(clippy::len_without_is_empty, reason = "a tile set has at least one letter")]
    pub fn len(&self) -> usize {
        self.0.texts.len()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + use<> {
        (0..self.len()).map(Letter::new)
    }

    pub fn has_long_tiles(&self) -> bool {
        self.0.has_long_tiles
    }

    #[inline]
    pub fn charset(&self) -> &Charset {
        &self.0.charset
    }

    /// A tile's characters, as letters of the [`Charset`].
    pub fn spelling(&self, letter: Letter) -> &[Letter] {
        &self.0.spellings[letter.index()]
    }

    /// One tile as it is written: `A`, or `[LL]`.
    pub fn tile(&self, letter: Letter) -> &str {
        &self.0.texts[letter.index()]
    }

    /// The tile that one piece of [`split_tiles`] is, in either case. Accents are not folded.
    pub fn letter(&self, tile: &str) -> Result<Letter, SpellError> {
        let inside = unbracketed(tile);
        let character = |glyph| self.charset().letter(glyph).ok_or(SpellError::Foreign(glyph));
        let first = inside.chars().next().ok_or(SpellError::Brackets)?;
        let is_it = |letter: &&Letter| {
            self.spelling(**letter).iter().copied().map(Ok).eq(inside.chars().map(character))
        };
        let found = self.0.tiles_by_start[character(first)?.index()].iter().find(is_it);
        found.copied().ok_or(if inside == tile { SpellError::Foreign(first) } else { SpellError::Brackets })
    }

    /// Spells a word as a word list's entry would be spelled: accents that no tile has are folded, and each tile is
    /// the longest that matches, unless brackets say otherwise.
    pub fn spell(&self, word: &str) -> Result<Vec<Letter>, SpellError> {
        let mut letters = Vec::new();
        self.spell_into(word, &mut letters).map(|()| letters)
    }

    /// [`Alphabet::spell`], replacing the contents of a buffer.
    pub(super) fn spell_into(&self, mut word: &str, letters: &mut Vec<Letter>) -> Result<(), SpellError> {
        if !self.has_long_tiles() {
            return self.charset().spell_into(word, letters);
        }
        letters.clear();
        let (mut characters, mut length) = (Vec::new(), 0);
        while !word.is_empty() {
            let is_bracketed = word.starts_with('[');
            let piece;
            (piece, word) = match word.strip_prefix('[') {
                Some(rest) => rest.split_once(']').ok_or(SpellError::Brackets)?,
                None => word.split_at(word.find('[').unwrap_or(word.len())),
            };
            self.charset().spell_into(piece, &mut characters)?;
            length += characters.len();
            if length > MAX_WORD_LENGTH {
                return Err(SpellError::TooLong);
            }
            let before = letters.len();
            self.split_into(&characters, letters)?;
            if is_bracketed && letters.len() != before + 1 {
                return Err(SpellError::Brackets);
            }
        }
        Ok(())
    }

    /// Appends the tiles that spell `characters`, by longest match.
    pub fn split_into(&self, mut characters: &[Letter], letters: &mut Vec<Letter>) -> Result<(), SpellError> {
        while let Some(&first) = characters.first() {
            let tile =
                self.longest_match(characters).ok_or(SpellError::Foreign(self.charset().glyph(first)))?;
            letters.push(tile);
            characters = &characters[self.spelling(tile).len()..];
        }
        Ok(())
    }

    pub fn longest_match(&self, characters: &[Letter]) -> Option<Letter> {
        let mut tiles = self.0.tiles_by_start[characters.first()?.index()].iter().copied();
        tiles.find(|&tile| characters.starts_with(self.spelling(tile)))
    }

    /// Writes a rack or a row, in which a character outside brackets is always a tile of its own.
    pub fn tiles_text(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.tile(letter)).collect()
    }

    /// Writes a word so that [`Alphabet::spell`] reads it back: C and then H are `[C]H` where CH is a tile.
    pub fn text(&self, letters: &[Letter]) -> String {
        if !self.has_long_tiles() {
            return self.charset().text(letters);
        }
        let mut text = String::new();
        for (at, &letter) in letters.iter().enumerate() {
            let short =
                letters[at..].iter().map(|&next| self.spelling(next)).take_while(|tile| tile.len() == 1);
            let run: Vec<_> = short.map(|tile| tile[0]).collect();
            match self.longest_match(&run) {
                Some(other) if other != letter => text.extend(["[", self.tile(letter), "]"]),
                _ => text.push_str(self.tile(letter)),
            }
        }
        text
    }
}

/// Cuts a rack, a row or a word as the engine writes it into tiles: single characters, and groups in brackets.
pub fn split_tiles(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let group = text
            .strip_prefix('[')
            .and_then(|rest| rest.find(['[', ']']).filter(|&end| &rest[end..=end] == "]"));
        let tile;
        (tile, text) = text.split_at(group.map_or(first.len_utf8(), |end| end + 2));
        Some(tile)
    })
}

/// One piece of [`split_tiles`], without its brackets.
pub fn unbracketed(tile: &str) -> &str {
    tile.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(tile)
}

fn is_long(tile: &str) -> bool {
    tile.chars().nth(1).is_some()
}

/// The short tiles in order, with each character that only long tiles have where A to Z would put it.
pub(super) fn characters(tiles: &[String]) -> Vec<char> {
    let mut glyphs: Vec<_> =
        tiles.iter().filter(|tile| !is_long(tile)).flat_map(|tile| tile.chars()).collect();
    for glyph in tiles.iter().flat_map(|tile| tile.chars()) {
        if !glyphs.contains(&glyph) {
            let later = glyphs.iter().position(|other| other.is_ascii() && *other > glyph);
            glyphs.insert(later.unwrap_or(glyphs.len()), glyph);
        }
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn alphabet() -> Alphabet {
        Alphabet::new(&Vec::from_iter(
            "A C CH D DZ DZS E H L LL L·L N NY QU S Z".split(' ').map(String::from),
        ))
    }

    fn respelled(word: &str) -> Result<String, SpellError> {
        alphabet().spell(word).map(|letters| alphabet().text(&letters))
    }

    #[test]
    fn a_word_is_split_by_longest_match_unless_brackets_say_otherwise() {
        for (typed, written) in [
            ("calle", "CA[LL]E"),
            ("cal[l]e", "CA[L]LE"),
            ("[c]a[ll]é", "CA[LL]E"),
            ("edzs", "E[DZS]"),
            ("e[dz]s", "E[DZ]S"),
            ("cel·la", "CE[L·L]A"),
            ("ceŀla", "CE[L·L]A"),
            ("qüa", "[QU]A"),
        ] {
            assert_eq!(respelled(typed).as_deref(), Ok(written), "{typed}");
        }
    }

    #[test]
    fn what_is_no_tile_is_named() {
        for (typed, fault) in [
            ("ya", SpellError::Foreign('Y')),
            ("[ca]", SpellError::Brackets),
            ("a[]", SpellError::Brackets),
            ("a[ll", SpellError::Brackets),
            (&"[ll]".repeat(33), SpellError::TooLong),
        ] {
            assert_eq!(respelled(typed), Err(fault), "{typed}");
        }
    }

    #[test]
    fn in_a_rack_only_brackets_make_a_long_tile() {
        let read =
            |rack| split_tiles(rack).map(|tile| alphabet().letter(tile)).collect::<Result<Vec<_>, _>>();
        assert_eq!(
            read("ch[ch]").map(|rack| (rack.len(), alphabet().tiles_text(&rack))),
            Ok((3, "CH[CH]".into()))
        );
        assert_eq!(read("a[l"), Err(SpellError::Foreign('[')));
        assert_eq!(read("q"), Err(SpellError::Foreign('q')));
        assert_eq!(read("[al]"), Err(SpellError::Brackets));
    }

    #[test]
    fn characters_of_long_tiles_take_their_usual_places() {
        let charset = alphabet().charset().clone();
        assert_eq!(charset.text(&Vec::from_iter(charset.letters())), "ACDEHLNQSUYZ·");
    }

    proptest! {
        #![proptest_config(crate::host::random::seeded(500))]

        #[test]
        fn any_tiles_read_back(letters in prop::collection::vec((0..16_usize).prop_map(Letter::new), 0..12)) {
            prop_assert_eq!(alphabet().spell(&alphabet().text(&letters)), Ok(letters));
        }
    }
}
