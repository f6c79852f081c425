//! How many tiles there are of each letter, and what each is worth.

use std::io;

use super::national::{BUILT_IN, ENGLISH, built_in};
use super::{Alphabet, Letter, LoadError, Loaded, MAX_LETTERS, files};

/// The most tiles that a set may have.
pub const MAX_TILES: usize = 255;

/// An upper-case letter, its count and its value.
pub(super) type TileKind = (char, u8, u8);

/// An alphabet with a count and a value for each letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    alphabet: Alphabet,
    counts: [u8; MAX_LETTERS],
    values: [u8; MAX_LETTERS],
    scarcities: [u8; MAX_LETTERS],
}

impl TileSet {
    /// English Scrabble's tiles, without the blanks.
    pub fn english() -> Self {
        Self::new(ENGLISH)
    }

    pub fn is_built_in(name: &str) -> bool {
        built_in(name).is_some()
    }

    /// Loads a built-in set by its name, in any letter case, or else a file.
    pub fn load(name_or_path: &str) -> Result<Loaded<Self>, LoadError> {
        match built_in(name_or_path) {
            Some(kinds) => Ok(Loaded { value: Self::new(kinds), warnings: Vec::new() }),
            None => files::read_tile_set(name_or_path.as_ref())
                .map_err(|fault| fault.or_misnamed(&BUILT_IN.map(|(name, _)| name)).of(name_or_path)),
        }
    }

    /// `kinds` keep to the limits of an [`Alphabet`] and to [`MAX_TILES`].
    pub(super) fn new(kinds: &[TileKind]) -> Self {
        let (mut counts, mut values) = ([0; MAX_LETTERS], [0; MAX_LETTERS]);
        for (index, &(_, count, value)) in kinds.iter().enumerate() {
            (counts[index], values[index]) = (count, value);
        }
        let tiles_where = |test: &dyn Fn(u8) -> bool| -> usize {
            counts.into_iter().filter(|&count| test(count)).map(usize::from).sum()
        };
        let scarcities = counts.map(|own| {
            let ahead = tiles_where(&|count| count > own) + tiles_where(&|count| count >= own);
            (50 * ahead / tiles_where(&|_| true).max(1)) as u8
        });
        Self {
            alphabet: Alphabet::new(kinds.iter().map(|&(glyph, ..)| glyph).collect()),
            counts,
            values,
            scarcities,
        }
    }

    /// Writes `LETTER COUNT VALUE` a line.
    pub fn write_plain(&self, mut output: impl io::Write) -> io::Result<()> {
        self.alphabet.letters().try_for_each(|letter| {
            writeln!(output, "{} {} {}", self.alphabet.glyph(letter), self.count(letter), self.value(letter))
        })
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn count(&self, letter: Letter) -> u8 {
        self.counts[letter.index()]
    }

    pub fn value(&self, letter: Letter) -> u8 {
        self.values[letter.index()]
    }

    /// The percentage of tiles whose letter is more plentiful, with ties counting half.
    pub(super) fn scarcity(&self, letter: Letter) -> u8 {
        self.scarcities[letter.index()]
    }

    pub fn total(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// Every tile, in alphabet order.
    pub fn tiles(&self) -> impl Iterator<Item = Letter> {
        self.alphabet.letters().flat_map(|letter| std::iter::repeat_n(letter, self.count(letter).into()))
    }
}
