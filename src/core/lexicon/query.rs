//! Looking words up by pattern, by tiles, by hooks, by length and by commonness.

use std::fmt;
use std::str::FromStr;

use super::probability::by_probability;
use super::{
    Alphabet, Letter, Lexicon, MAX_LETTERS, MAX_WORD_LENGTH, Obscurity, SpellError, WordId, split_tiles,
};
use crate::syntax::{Arguments, Key, Keys, OneWord, ParseError};
use crate::text::composed;

/// What a word must be like, for [`Lexicon::matching`]. It is read and written as the keys of `words`.
///
/// Lengths count tiles. The default matches every word.
///
/// ```
/// use tilewright::{Lexicon, WordQuery};
///
/// let query = WordQuery::default().with_pattern("*ing").with_anagram("retain?");
/// assert_eq!(query, "anagram retain? pattern *ing".parse()?);
/// assert!(Lexicon::english().matching(&query)?.any(|word| word == "TEARING"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordQuery {
    pattern: Option<String>,
    anagram: Option<String>,
    rack: Option<String>,
    hooks: Option<String>,
    length: Option<usize>,
    min_length: Option<usize>,
    max_length: Option<usize>,
    common: Option<u8>,
    is_by_probability: bool,
}

impl WordQuery {
    /// The word must fit this pattern, in which `?` is any one tile and `*` any run of them, or none.
    pub fn with_pattern(self, pattern: &str) -> Self {
        Self { pattern: Some(pattern.into()), ..self }
    }

    /// The word must use all of these tiles and no others. They are written as a rack, with `?` for any tile.
    pub fn with_anagram(self, tiles: &str) -> Self {
        Self { anagram: Some(tiles.into()), ..self }
    }

    /// The word must use only these tiles. They are written as a rack, with `?` for any tile.
    pub fn with_rack(self, tiles: &str) -> Self {
        Self { rack: Some(tiles.into()), ..self }
    }

    /// The word must be this one with one more tile, in front or at the back.
    ///
    /// ```
    /// use tilewright::{Lexicon, WordQuery};
    ///
    /// let hooked = Vec::from_iter(Lexicon::english().matching(&WordQuery::default().with_hooks("quire"))?);
    /// assert_eq!(hooked, ["QUIRED", "QUIRES", "SQUIRE"]);
    /// # Ok::<(), tilewright::SpellError>(())
    /// ```
    pub fn with_hooks(self, word: &str) -> Self {
        Self { hooks: Some(word.into()), ..self }
    }

    /// The likeliest words come first: those that a draw of their length from a full bag, blanks included, most often
    /// spells.
    pub fn by_probability(self) -> Self {
        Self { is_by_probability: true, ..self }
    }

    /// The word's length must be in this range.
    pub fn with_lengths(self, lengths: std::ops::RangeInclusive<usize>) -> Self {
        Self { length: None, min_length: Some(*lengths.start()), max_length: Some(*lengths.end()), ..self }
    }

    /// The word must be this common: 10 is everyday, 35 a pocket dictionary, 80 everything.
    pub fn with_common(self, size: u8) -> Self {
        Self { common: Some(size), ..self }
    }
}

fn show_word(word: &Option<String>) -> Option<String> {
    word.as_deref().map(|word| OneWord(word).to_string())
}

impl Keys for WordQuery {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "pattern",
            values: "P",
            meaning: "Words that fit P, where ? is a letter and * any run",
            is_always_shown: false,
            read: |query, arguments| {
                arguments.word("a pattern").map(|text| query.pattern = Some(text.into()))
            },
            show: |query| show_word(&query.pattern),
        },
        Key {
            name: "anagram",
            values: "TILES",
            meaning: "Words of all these tiles, where ? is any",
            is_always_shown: false,
            read: |query, arguments| arguments.word("tiles").map(|text| query.anagram = Some(text.into())),
            show: |query| show_word(&query.anagram),
        },
        Key {
            name: "rack",
            values: "TILES",
            meaning: "Words of some or all of these tiles",
            is_always_shown: false,
            read: |query, arguments| arguments.word("tiles").map(|text| query.rack = Some(text.into())),
            show: |query| show_word(&query.rack),
        },
        Key {
            name: "hooks",
            values: "WORD",
            meaning: "Words that are WORD with one more tile in front or at the back",
            is_always_shown: false,
            read: |query, arguments| arguments.word("a word").map(|text| query.hooks = Some(text.into())),
            show: |query| show_word(&query.hooks),
        },
        Key {
            name: "length",
            values: "N",
            meaning: "Words of so many tiles",
            is_always_shown: false,
            read: |query, arguments| arguments.count().map(|tiles| query.length = Some(tiles)),
            show: |query| query.length.map(|tiles| tiles.to_string()),
        },
        Key {
            name: "minlength",
            values: "N",
            meaning: "Words of at least so many tiles",
            is_always_shown: false,
            read: |query, arguments| arguments.count().map(|tiles| query.min_length = Some(tiles)),
            show: |query| query.min_length.map(|tiles| tiles.to_string()),
        },
        Key {
            name: "maxlength",
            values: "N",
            meaning: "Words of at most so many tiles",
            is_always_shown: false,
            read: |query, arguments| arguments.count().map(|tiles| query.max_length = Some(tiles)),
            show: |query| query.max_length.map(|tiles| tiles.to_string()),
        },
        Key {
            name: "common",
            values: "N",
            meaning: "Words this common: 10 is everyday, 35 a pocket dictionary, 80 everything",
            is_always_shown: false,
            read: |query, arguments| arguments.number().map(|size| query.common = Some(size)),
            show: |query| query.common.map(|size| size.to_string()),
        },
        Key {
            name: "probability",
            values: "",
            meaning: "The words likeliest to be drawn first",
            is_always_shown: false,
            read: |query, _| {
                query.is_by_probability = true;
                Ok(())
            },
            show: |query| query.is_by_probability.then(String::new),
        },
    ];
}

impl fmt::Display for WordQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keys_text())
    }
}

impl FromStr for WordQuery {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::default()
            .read_keys(&mut Arguments::new("the query", text))
            .map_err(|it| it.listing_keys::<Self>("key"))
    }
}

impl Lexicon {
    /// The words that match, in alphabet order unless the query asks for another; or why the query's letters are not this alphabet's.
    pub fn matching(&self, query: &WordQuery) -> Result<impl Iterator<Item = String> + use<'_>, SpellError> {
        Ok(self.matching_ids(query)?.map(|id| self.text(id)))
    }

    pub(crate) fn matching_ids(
        &self,
        query: &WordQuery,
    ) -> Result<impl Iterator<Item = WordId> + use<'_>, SpellError> {
        let pattern = query.pattern.as_deref().map(|text| Pattern::new(text, self.alphabet())).transpose()?;
        let [anagram, rack] = [&query.anagram, &query.rack]
            .map(|tiles| tiles.as_deref().map(|text| TileCounts::new(text, self.alphabet())).transpose());
        let (anagram, rack, common) = (anagram?, rack?, query.common.map(Obscurity));
        let hooked = query.hooks.as_deref().map(|word| self.alphabet().spell(word)).transpose()?;
        let exact = [query.length, anagram.as_ref().map(|tiles| tiles.total)].into_iter().flatten();
        let lengths = exact.clone().chain(query.min_length).max().unwrap_or(0)
            ..=exact.chain(query.max_length).min().unwrap_or(usize::MAX);
        let matches = move |&(id, word): &(WordId, &[Letter])| {
            lengths.contains(&word.len())
                && pattern.as_ref().is_none_or(|pattern| pattern.fits(word))
                && hooked.as_deref().is_none_or(|stem| word[1..] == *stem || word[..word.len() - 1] == *stem)
                && anagram.iter().chain(&rack).all(|tiles| tiles.can_spell(word))
                && common.is_none_or(|size| self.obscurity(id) <= size)
        };
        let mut found = self.words().filter(matches).map(|(id, _)| id);
        let likeliest_first =
            if query.is_by_probability { by_probability(self, &mut found) } else { Vec::new() };
        Ok(likeliest_first.into_iter().chain(found))
    }
}

/// A pattern as bits. Bit `n` of a state says that its first `n` tiles can match what has been read, so a word costs
/// one step a letter however many stars there are.
struct Pattern {
    /// For each letter, the places that take it.
    takes: [u128; MAX_LETTERS],
    /// The places that have a star before them.
    stars: u128,
    tiles: usize,
}

impl Pattern {
    fn new(text: &str, alphabet: &Alphabet) -> Result<Self, SpellError> {
        let mut pattern = Self { takes: [0; MAX_LETTERS], stars: 0, tiles: 0 };
        for piece in text.split_inclusive(['?', '*']) {
            let letters = alphabet.spell(piece.trim_end_matches(['?', '*']))?;
            for tile in letters.into_iter().map(Some).chain(piece.ends_with('?').then_some(None)) {
                if pattern.tiles == MAX_WORD_LENGTH {
                    return Err(SpellError::TooLong);
                }
                let taken = tile.map_or(0..MAX_LETTERS, |letter| letter.index()..letter.index() + 1);
                pattern.takes[taken].iter_mut().for_each(|places| *places |= 1 << pattern.tiles);
                pattern.tiles += 1;
            }
            pattern.stars |= u128::from(piece.ends_with('*')) << pattern.tiles;
        }
        Ok(pattern)
    }

    fn fits(&self, word: &[Letter]) -> bool {
        let step =
            |state: u128, letter: &Letter| (state & self.takes[letter.index()]) << 1 | state & self.stars;
        word.iter().fold(1, step) >> self.tiles & 1 == 1
    }
}

struct TileCounts {
    counts: [u8; MAX_LETTERS],
    blanks: usize,
    total: usize,
}

impl TileCounts {
    fn new(text: &str, alphabet: &Alphabet) -> Result<Self, SpellError> {
        let mut tiles = Self { counts: [0; MAX_LETTERS], blanks: 0, total: 0 };
        for tile in split_tiles(&composed(text)) {
            let letters = if tile == "?" { Vec::new() } else { alphabet.spell(tile)? };
            tiles.blanks += usize::from(tile == "?");
            tiles.total += usize::from(tile == "?") + letters.len();
            if tiles.total > MAX_WORD_LENGTH {
                return Err(SpellError::TooLong);
            }
            letters.iter().for_each(|letter| tiles.counts[letter.index()] += 1);
        }
        Ok(tiles)
    }

    fn can_spell(&self, word: &[Letter]) -> bool {
        let mut left = self.counts;
        let lacks = |letter: &&Letter| {
            let count = left[letter.index()];
            left[letter.index()] = count.saturating_sub(1);
            count == 0
        };
        word.iter().filter(lacks).nth(self.blanks).is_none()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::lexicon::TileSet;

    fn found(lexicon: &Lexicon, query: &str) -> Result<String, SpellError> {
        Ok(Vec::from_iter(lexicon.matching(&query.parse().unwrap())?).join(" "))
    }

    fn fits_plainly(pattern: &[u8], word: &[u8]) -> bool {
        match (pattern, word) {
            ([], _) => word.is_empty(),
            ([b'*', rest @ ..], _) => (0..=word.len()).any(|skip| fits_plainly(rest, &word[skip..])),
            ([first, rest @ ..], [letter, later @ ..]) => {
                [b'?', *letter].contains(first) && fits_plainly(rest, later)
            }
            _ => false,
        }
    }

    #[test]
    fn keys_narrow_together() {
        let lexicon = Lexicon::from_words(&TileSet::english(), ["at", "eat", "tea", "teat", "seat", "tease"]);
        for (query, words) in [
            ("", "AT EAT SEAT TEA TEASE TEAT"),
            ("anagram ate", "EAT TEA"),
            ("anagram ate?", "SEAT TEAT"),
            ("rack ates", "AT EAT SEAT TEA"),
            ("rack ates pattern *t minlength 3", "EAT SEAT"),
            ("length 4 maxlength 3", ""),
        ] {
            assert_eq!(found(&lexicon, query).as_deref(), Ok(words), "{query}");
        }
        assert_eq!(found(&lexicon, "pattern a.t"), Err(SpellError::Foreign('.')));
        assert_eq!(found(&lexicon, &format!("pattern {}", "?*".repeat(65))), Err(SpellError::TooLong));
        assert_eq!(found(&Lexicon::english(), "pattern ze?ra* common 35").as_deref(), Ok("ZEBRA ZEBRAS"));
    }

    #[test]
    fn a_long_tile_is_one_letter() {
        let tiles = TileSet::new([("A", 1, 1), ("C", 1, 1), ("E", 1, 1), ("L", 2, 1), ("LL", 1, 8)]).unwrap();
        let lexicon = Lexicon::from_words(&tiles, ["calle", "cale"]);
        assert_eq!(found(&lexicon, "pattern ca?e").as_deref(), Ok("CALE CA[LL]E"));
        assert_eq!(found(&lexicon, "anagram e[ll]ac").as_deref(), Ok("CA[LL]E"));
    }

    proptest! {
        #![proptest_config(crate::host::random::seeded(500))]

        #[test]
        fn patterns_match_as_plain_recursion_does(pattern in "[AB?*]{1,7}", words in prop::collection::vec("[AB]{2,6}", 20)) {
            let lexicon = Lexicon::from_words(&TileSet::english(), &words);
            let plain = Vec::from_iter(lexicon.iter().filter(|word| fits_plainly(pattern.as_bytes(), word.as_bytes())));
            prop_assert_eq!(found(&lexicon, &format!("pattern {pattern}")), Ok(plain.join(" ")));
        }
    }
}
