//! Gathering entries into a [`Lexicon`].

use std::cmp::Ordering;

use super::words::Words;
use super::{Letter, Lexicon, MAX_WORD_LENGTH, Obscurity, TileSet, WordId};

/// The fewest letters that a word may have.
const MIN_WORD_LENGTH: usize = 2;
/// Past this many entries, repeats are weeded out on the way, so that they cannot fill memory.
const FIRST_WEEDING: usize = 1 << 23;
const NO_LETTER: u8 = u8::MAX;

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
    skipped: usize,
    /// Each byte's letter, or [`NO_LETTER`].
    codes: [u8; 256],
    spelled: Vec<Letter>,
    next_weeding: usize,
}

impl Builder {
    pub fn new(tiles: &TileSet) -> Self {
        let alphabet = tiles.alphabet();
        let letter = |byte: u8| {
            alphabet.charset().letter(byte.into()).filter(|_| byte.is_ascii() && !alphabet.has_long_tiles())
        };
        Self {
            tiles: tiles.clone(),
            words: Words::new(),
            skipped: 0,
            codes: std::array::from_fn(|byte| {
                letter(byte as u8).map_or(NO_LETTER, |found| found.index() as u8)
            }),
            spelled: Vec::new(),
            next_weeding: FIRST_WEEDING,
        }
    }

    /// Adds the entry, or counts it as skipped. All of a list's entries have an obscurity, or none has.
    pub fn add(&mut self, entry: &str, obscurity: Option<Obscurity>) {
        let outcome = self.tiles.alphabet().spell_into(entry, &mut self.spelled);
        if outcome.is_ok() && self.spelled.len() >= MIN_WORD_LENGTH {
            self.words.letters.extend_from_slice(&self.spelled);
            self.words.obscurities.extend(obscurity);
            self.end_word();
        } else {
            self.skipped += 1;
        }
    }

    /// A fast [`Builder::add`] for a word made of ASCII tiles alone. Anything else is left to the caller.
    #[inline]
    pub fn add_if_plain(&mut self, line: &str) -> bool {
        if !(MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&line.len()) {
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

    #[inline]
    fn end_word(&mut self) {
        self.words.end_word();
        if self.words.len() == self.next_weeding {
            self.words = sorted(&self.words);
            self.next_weeding = FIRST_WEEDING.max(2 * self.words.len());
        }
    }

    pub fn finish(self) -> Lexicon {
        let is_in_order = keys(&self.words).is_sorted_by(|a, b| compare(&self.words, *a, *b).is_lt());
        Lexicon::new(self.tiles, if is_in_order { self.words } else { sorted(&self.words) }, self.skipped)
    }
}

/// The same words in alphabet order, without repeats.
fn sorted(words: &Words) -> Words {
    let mut order: Vec<_> = keys(words).collect();
    order.sort_unstable_by(|a, b| compare(words, *a, *b));
    order.dedup_by(|a, b| compare(words, *a, *b).is_eq());

    let mut sorted = Words::new();
    for id in order.into_iter().map(Key::id) {
        sorted.letters.extend_from_slice(words.word(id));
        sorted.end_word();
        sorted.obscurities.extend(words.obscurities.get(id.index()));
    }
    sorted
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
        #![proptest_config(crate::random::seeded(256))]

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
