//! Gathering entries into a [`Lexicon`].

use std::cmp::Ordering;

use super::definitions::Definitions;
use super::words::Words;
use super::{Letter, Lexicon, MAX_WORD_LENGTH, Obscurity, TileSet, WordId};

/// The fewest letters that a word may have.
const MIN_WORD_LENGTH: usize = 2;
const NO_LETTER: u8 = u8::MAX;

/// The most distinct words that a list may have, and the most letters in all of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Capacity {
    pub words: usize,
    pub letters: usize,
}

impl Capacity {
    /// For a list from a file, which must load in under 1 GiB.
    pub const FILE: Self = Self { words: 10_000_000, letters: 100_000_000 };
    const UNLIMITED: Self = Self { words: usize::MAX / 2, letters: usize::MAX / 2 };

    fn check(self, words: &Words) -> Result<(), Overflow> {
        match (words.len() > self.words, words.letters.len() > self.letters) {
            (true, _) => Err(Overflow::Words(self.words)),
            (_, true) => Err(Overflow::Letters(self.letters)),
            _ => Ok(()),
        }
    }

    /// How much may be gathered before repeats are weeded out.
    fn with_slack(self) -> Self {
        Self { words: self.words + self.words / 4, letters: self.letters + self.letters / 4 }
    }
}

/// The part of its [`Capacity`] that a list is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Overflow {
    #[error("more than the {0} words that a list may have")]
    Words(usize),
    #[error("more than the {0} letters that a list's words may have in all")]
    Letters(usize),
}

impl Lexicon {
    /// The words that `tiles` can spell, from entries in any order and letter case, with any repeats.
    pub fn from_words(tiles: &TileSet, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut builder = Builder::new(tiles);
        words.into_iter().for_each(|word| builder.add(word.as_ref(), None));
        builder.finish()
    }

    /// The same words in single characters, if any tile is longer.
    pub(crate) fn by_characters(&self) -> Option<Self> {
        let alphabet = self.alphabet();
        alphabet.has_long_tiles().then(|| {
            let mut builder = Builder::new(&self.tiles().by_characters());
            for (id, word) in self.words() {
                builder.words.letters.extend(word.iter().flat_map(|&tile| alphabet.spelling(tile)));
                builder.words.obscurities.push(self.obscurity(id));
                builder.end_word();
            }
            builder.finish()
        })
    }
}

/// Takes entries in any order, with repeats.
pub(super) struct Builder {
    tiles: TileSet,
    /// Out of order until [`Builder::finish`].
    words: Words,
    /// Of the words so far, or of the first of them.
    frequencies: Vec<f32>,
    definitions: Definitions,
    was_last_kept: bool,
    skipped: usize,
    /// Each byte's letter, or [`NO_LETTER`].
    codes: [u8; 256],
    spelled: Vec<Letter>,
    capacity: Capacity,
    overflow: Option<Overflow>,
}

impl Builder {
    pub fn new(tiles: &TileSet) -> Self {
        Self::with_capacity(tiles, Capacity::UNLIMITED)
    }

    pub fn with_capacity(tiles: &TileSet, capacity: Capacity) -> Self {
        let alphabet = tiles.alphabet();
        let letter = |byte: u8| {
            alphabet.charset().letter(byte.into()).filter(|_| byte.is_ascii() && !alphabet.has_long_tiles())
        };
        Self {
            tiles: tiles.clone(),
            // Doubling from a power of two ends just above the most letters.
            words: Words { letters: Vec::with_capacity(1 << 10), ..Words::new() },
            frequencies: Vec::new(),
            definitions: Definitions::default(),
            was_last_kept: false,
            skipped: 0,
            codes: std::array::from_fn(|byte| {
                letter(byte as u8).map_or(NO_LETTER, |found| found.index() as u8)
            }),
            spelled: Vec::new(),
            capacity,
            overflow: None,
        }
    }

    /// Adds the entry, or counts it as skipped. All of a list's entries have an obscurity, or none has.
    pub fn add(&mut self, entry: &str, obscurity: Option<Obscurity>) {
        self.was_last_kept = false;
        if !self.make_room() {
            return;
        }
        let outcome = self.tiles.alphabet().spell_into(entry, &mut self.spelled);
        if outcome.is_ok() && self.spelled.len() >= MIN_WORD_LENGTH {
            self.words.letters.extend_from_slice(&self.spelled);
            self.words.obscurities.extend(obscurity);
            self.end_word();
        } else {
            self.skip();
        }
    }

    /// [`Builder::add`], for a word that is already spelled.
    pub fn add_letters(&mut self, word: &[Letter]) {
        if word.len() >= MIN_WORD_LENGTH && self.make_room() {
            self.words.letters.extend_from_slice(word);
            self.end_word();
        } else {
            self.skip();
        }
    }

    /// Counts an entry that is no word.
    pub fn skip(&mut self) {
        self.skipped += 1;
        self.was_last_kept = false;
    }

    /// Gives the last entry a frequency, on any scale. Those of a word that comes twice do not add up: the highest counts.
    pub fn rate_last(&mut self, frequency: f32) {
        if self.was_last_kept {
            self.frequencies.resize(self.words.len() - 1, 0.0);
            self.frequencies.push(frequency);
        }
    }

    /// Gives the last entry a definition, unless the text is empty. A word that comes twice keeps both.
    pub fn define_last(&mut self, text: &str) {
        if self.was_last_kept && !text.is_empty() && self.definitions.len() < self.capacity.words {
            self.definitions.add(self.words.word(WordId::new(self.words.len() - 1)), text);
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.overflow.is_some()
    }

    /// A fast [`Builder::add`] for a word made of ASCII tiles alone. Anything else is left to the caller.
    #[inline]
    pub fn add_if_plain(&mut self, line: &str) -> bool {
        if !(MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&line.len()) || !self.make_room() {
            return false;
        }
        let (start, mut all_codes) = (self.words.letters.len(), 0);
        self.words.letters.extend(line.bytes().map(|byte| {
            let code = self.codes[usize::from(byte)];
            all_codes |= code;
            Letter::new(usize::from(code) % super::MAX_LETTERS)
        }));
        if all_codes == NO_LETTER {
            self.words.letters.truncate(start);
        } else {
            self.end_word();
        }
        all_codes != NO_LETTER
    }

    /// The word's letters are already there.
    #[inline]
    fn end_word(&mut self) {
        self.words.end_word();
        self.was_last_kept = true;
    }

    /// Comes before a word is added, so that the last one stays last until it is rated.
    #[inline]
    fn make_room(&mut self) -> bool {
        if self.capacity.with_slack().check(&self.words).is_err() {
            self.sort();
            self.overflow = self.capacity.check(&self.words).err();
            if self.has_overflowed() {
                self.words = Words::new();
            }
        }
        !self.has_overflowed()
    }

    /// Puts the words in alphabet order, without repeats.
    #[inline(never)]
    fn sort(&mut self) {
        let words = &self.words;
        if !self.frequencies.is_empty() {
            self.frequencies.resize(words.len(), 0.0);
        }
        if keys(words).is_sorted_by(|a, b| compare(words, *a, *b).is_lt()) {
            return;
        }
        let mut order: Vec<_> = keys(words).collect();
        order.sort_unstable_by(|a, b| compare(words, *a, *b));
        let frequency = |key: &Key| self.frequencies.get(key.id().index()).copied();
        order.dedup_by(|repeat, kept| {
            let is_repeat = compare(words, *repeat, *kept).is_eq();
            if is_repeat && frequency(repeat) > frequency(kept) {
                *kept = *repeat;
            }
            is_repeat
        });
        // The keys take four times the room, which the copy needs.
        let ids: Vec<_> = order.iter().map(|key| key.id()).collect();
        drop(order);

        let letters = Vec::with_capacity(words.letters.len().next_power_of_two());
        let (mut sorted, mut frequencies) = (Words { letters, ..Words::new() }, Vec::new());
        for id in ids {
            sorted.letters.extend_from_slice(words.word(id));
            sorted.end_word();
            sorted.obscurities.extend(words.obscurities.get(id.index()));
            frequencies.extend(self.frequencies.get(id.index()));
        }
        (self.words, self.frequencies) = (sorted, frequencies);
    }

    /// For a builder with no limit to its capacity.
    pub fn finish(mut self) -> Lexicon {
        self.sort();
        self.into_lexicon()
    }

    pub fn try_finish(mut self) -> Result<Lexicon, Overflow> {
        self.overflow.map_or(Ok(()), Err)?;
        self.sort();
        self.capacity.check(&self.words).map(|()| self.into_lexicon())
    }

    fn into_lexicon(mut self) -> Lexicon {
        if !self.frequencies.is_empty() {
            self.words.obscurities = Obscurity::rank(&self.frequencies);
        }
        self.words.letters.shrink_to_fit();
        self.words.bounds.shrink_to_fit();
        Lexicon::new(self.tiles, self.words.finish(), self.definitions, self.skipped)
    }
}

/// A word's first letters, a byte each, above its id, so that most comparisons never visit the word.
#[derive(Clone, Copy)]
struct Key(u128);

impl Key {
    const LETTERS: usize = 12;

    #[inline]
    fn new(words: &Words, index: usize) -> Self {
        // Reading past the word's end and masking is faster than a loop of unpredictable length.
        let (start, end) = (words.bounds[index] as usize, words.bounds[index + 1] as usize);
        let onwards = &words.letters[start..];
        let padded = || std::array::from_fn(|at| onwards.get(at).copied().unwrap_or_default());
        let first: [Letter; 16] = onwards.first_chunk().copied().unwrap_or_else(padded);
        let packed = u128::from_be_bytes(first.map(|letter| letter.index() as u8));
        Self(packed & !(u128::MAX >> (8 * Self::LETTERS.min(end - start))) | index as u128)
    }

    fn id(self) -> WordId {
        WordId::new(self.0 as u32 as usize)
    }
}

fn keys(words: &Words) -> impl Iterator<Item = Key> {
    (0..words.len()).map(|index| Key::new(words, index))
}

#[inline]
fn compare(words: &Words, first: Key, second: Key) -> Ordering {
    let by_start = (first.0 >> u32::BITS).cmp(&(second.0 >> u32::BITS));
    by_start.then_with(|| words.word(first.id()).cmp(words.word(second.id())))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::host::random::seeded(256))]

        /// Runs of A, the letter that keys are padded with, are the hard case.
        #[test]
        fn fast_paths_agree_with_a_sorted_set(entries in prop::collection::vec("[aA]{0,14}[abé-]{0,3}", 0..40), sort: bool) {
            let (tiles, mut entries) = (TileSet::english(), entries);
            if sort {
                entries.sort();
            }
            let mut builder = Builder::new(&tiles);
            for entry in &entries {
                if !builder.add_if_plain(entry) {
                    builder.add(entry, None);
                }
            }
            let lexicon = builder.finish();
            let spelled = entries.iter().filter_map(|entry| tiles.alphabet().spell(entry).ok());
            let usable: Vec<_> = spelled.filter(|word| word.len() >= 2).collect();
            prop_assert_eq!(lexicon.skipped(), entries.len() - usable.len());
            prop_assert!(lexicon.words().map(|(_, word)| word.to_vec()).eq(BTreeSet::from_iter(usable)));
        }
    }
}
