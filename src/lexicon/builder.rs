//! Gathering entries into a [`Lexicon`].

use std::cmp::Ordering;

use super::{Letter, Lexicon, MAX_WORD_LENGTH, Obscurity, TileSet, WordId};

/// The fewest letters that a word may have.
const MIN_WORD_LENGTH: usize = 2;
/// Past this many entries, repeats are weeded out on the way, so that they cannot fill memory.
const FIRST_WEEDING: usize = 1 << 23;
const NO_LETTER: u8 = u8::MAX;

/// Takes entries in any order, with repeats.
pub(super) struct Builder {
    /// Out of order until [`Builder::finish`].
    lexicon: Lexicon,
    /// Each byte's letter, or [`NO_LETTER`].
    codes: [u8; 256],
    spelled: Vec<Letter>,
    next_weeding: usize,
}

impl Builder {
    pub fn new(tiles: &TileSet) -> Self {
        let letter = |byte: u8| tiles.alphabet().letter(byte.into()).filter(|_| byte.is_ascii());
        let codes =
            std::array::from_fn(|byte| letter(byte as u8).map_or(NO_LETTER, |found| found.index() as u8));
        Self { lexicon: empty(tiles), codes, spelled: Vec::new(), next_weeding: FIRST_WEEDING }
    }

    /// Adds the entry, or counts it as skipped. All of a list's entries have an obscurity, or none has.
    pub fn add(&mut self, entry: &str, obscurity: Option<Obscurity>) {
        let outcome = self.lexicon.alphabet().spell_into(entry, &mut self.spelled);
        if outcome.is_ok() && self.spelled.len() >= MIN_WORD_LENGTH {
            self.lexicon.letters.extend_from_slice(&self.spelled);
            self.lexicon.obscurities.extend(obscurity);
            self.end_word();
        } else {
            self.lexicon.skipped += 1;
        }
    }

    /// A fast [`Builder::add`] for a word made of ASCII tiles alone. Anything else is left to the caller.
    #[inline]
    pub fn add_if_plain(&mut self, line: &str) -> bool {
        if !(MIN_WORD_LENGTH..=MAX_WORD_LENGTH).contains(&line.len()) {
            return false;
        }
        let (start, mut all_codes) = (self.lexicon.letters.len(), 0);
        self.lexicon.letters.extend(line.bytes().map(|byte| {
            let code = self.codes[usize::from(byte)];
            all_codes |= code;
            Letter::new(usize::from(code) % super::MAX_LETTERS)
        }));
        if all_codes == NO_LETTER {
            self.lexicon.letters.truncate(start);
        } else {
            self.end_word();
        }
        all_codes != NO_LETTER
    }

    #[inline]
    fn end_word(&mut self) {
        self.lexicon.bounds.push(self.lexicon.letters.len() as u32);
        if self.lexicon.len() == self.next_weeding {
            self.lexicon = sorted(&self.lexicon);
            self.next_weeding = FIRST_WEEDING.max(2 * self.lexicon.len());
        }
    }

    pub fn finish(self) -> Lexicon {
        let keys = keys(&self.lexicon);
        let is_in_order = keys.is_sorted_by(|a, b| compare(&self.lexicon, *a, *b).is_lt());
        if is_in_order { self.lexicon } else { sorted(&self.lexicon) }
    }
}

fn empty(tiles: &TileSet) -> Lexicon {
    Lexicon {
        tiles: tiles.clone(),
        letters: Vec::new(),
        bounds: vec![0],
        obscurities: Vec::new(),
        skipped: 0,
    }
}

/// The same words in alphabet order, without repeats.
fn sorted(words: &Lexicon) -> Lexicon {
    let mut order: Vec<_> = keys(words).collect();
    order.sort_unstable_by(|a, b| compare(words, *a, *b));
    order.dedup_by(|a, b| compare(words, *a, *b).is_eq());

    let mut sorted = Lexicon { skipped: words.skipped, ..empty(&words.tiles) };
    for id in order.into_iter().map(Key::id) {
        sorted.letters.extend_from_slice(words.word(id));
        sorted.bounds.push(sorted.letters.len() as u32);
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
    fn new(words: &Lexicon, index: usize) -> Self {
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

fn keys(words: &Lexicon) -> impl Iterator<Item = Key> {
    (0..words.len()).map(|index| Key::new(words, index))
}

#[inline]
fn compare(words: &Lexicon, first: Key, second: Key) -> Ordering {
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
