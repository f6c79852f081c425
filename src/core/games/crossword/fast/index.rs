//! A lexicon arranged for looking words up by their letters, in any order.

use std::fmt;
use std::ops::ControlFlow;

use super::grams::Grams;
use super::ones;
use crate::games::crossword::MAX_SIDE;
use crate::host::random::mix;
use crate::lexicon::{Letter, Lexicon, MAX_LETTERS};

/// For one length of word. Only lists far larger than any language's are more crowded for it.
const MOST_COMPLETIONS: usize = 1 << 24;

static LETTER_KEYS: [u64; MAX_LETTERS] = {
    let (mut keys, mut letter) = ([0; _], 0);
    while letter < MAX_LETTERS {
        (keys[letter], letter) = (mix(letter as u64), letter + 1);
    }
    keys
};

/// A hash of some letters whatever their order: the sum of a random number for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    #[inline(always)]
    pub fn of(letters: &[Letter]) -> Self {
        letters.iter().fold(Self(0), |key, &letter| key.with(letter))
    }

    #[inline(always)]
    pub fn with(self, letter: Letter) -> Self {
        self.plus(Self(LETTER_KEYS[letter.index()]))
    }

    #[inline(always)]
    pub fn without(self, letter: Letter) -> Self {
        Self(self.0.wrapping_sub(LETTER_KEYS[letter.index()]))
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn slot(self, slots: usize) -> usize {
        (((self.0 >> 32) * slots as u64) >> 32) as usize
    }

    #[inline(always)]
    fn filter_bits(self) -> u64 {
        1 << (self.0 & 63) | 1 << (self.0 >> 6 & 63) | 1 << (self.0 >> 12 & 63)
    }
}

/// The words of one length. Every answer may claim too much, and never too little.
pub struct Anagrams {
    length: usize,
    alphabet: u64,
    /// The words end to end, by bucket.
    letters: Vec<Letter>,
    /// How many words come before each bucket, and then how many there are.
    starts: Vec<u32>,
    /// A Bloom filter of the words' keys.
    filter: Vec<u64>,
    /// By the key of a word less one letter, that letter. Letters 32 apart share a bit.
    completions: Vec<u32>,
}

impl Anagrams {
    fn new(length: usize, words: &[&[Letter]], alphabet: u64) -> Self {
        // Long words are seldom asked for, so their table may be more crowded.
        let slots_per_word = if length <= 9 { 2 * length } else { length / 2 };
        let mut table = Self {
            length,
            alphabet,
            letters: vec![Letter::default(); length * words.len()],
            starts: vec![0; words.len() + 2],
            filter: vec![0; words.len() / 4 + 16],
            completions: vec![0; (words.len() * slots_per_word + 1024).min(MOST_COMPLETIONS)],
        };
        let (buckets, blocks, slots) = (table.starts.len() - 1, table.filter.len(), table.completions.len());
        let keys = Vec::from_iter(words.iter().map(|word| Key::of(word)));
        for (word, key) in words.iter().zip(&keys) {
            table.starts[key.slot(buckets)] += 1;
            table.filter[key.slot(blocks)] |= key.filter_bits();
            for &letter in *word {
                table.completions[key.without(letter).slot(slots)] |= 1 << letter.bit();
            }
        }
        let mut total = 0;
        for end in &mut table.starts {
            total += *end;
            *end = total;
        }
        for (word, key) in words.iter().zip(&keys) {
            let start = &mut table.starts[key.slot(buckets)];
            *start -= 1;
            table.letters[*start as usize * length..][..length].copy_from_slice(word);
        }
        table
    }

    #[inline(always)]
    pub fn may_have(&self, key: Key) -> bool {
        key.filter_bits() & !self.filter[key.slot(self.filter.len())] == 0
    }

    /// A bit for each letter that makes a word with those of `key`.
    #[inline(always)]
    pub fn completions(&self, key: Key) -> u64 {
        let letters = u64::from(self.completions[key.slot(self.completions.len())]);
        (letters | letters << 32) & self.alphabet
    }

    /// A bit for each letter that makes a word with those of `key` and any one more.
    #[inline(always)]
    pub fn either_of_two_completions(&self, key: Key) -> u64 {
        let mut seconds = [0; MAX_LETTERS];
        for first in ones(self.alphabet) {
            seconds[first] = self.completions(key.with(Letter::new(first)));
        }
        // A real pair is found in both orders, and a collision seldom is.
        let mut letters = 0;
        for first in ones(self.alphabet) {
            ones(seconds[first]).for_each(|second| letters |= seconds[second] & 1 << first);
        }
        letters
    }

    /// The words of `key`, among others.
    #[inline(always)]
    pub fn bucket(&self, key: Key) -> impl Iterator<Item = &[Letter]> {
        let bucket = key.slot(self.starts.len() - 1);
        (self.starts[bucket] as usize..self.starts[bucket + 1] as usize)
            .map(|nth| &self.letters[nth * self.length..][..self.length])
    }

    pub fn all(&self) -> impl Iterator<Item = &[Letter]> {
        self.letters.chunks_exact(self.length)
    }

    /// Visits, once each, the keys of words that are `key` and so many more letters, of which there is at least one.
    #[inline(always)]
    pub fn each_completed(
        &self,
        key: Key,
        blanks: u8,
        mut visit: impl FnMut(Key) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match blanks {
            1 => self.add_last_letter(key, u64::MAX, &mut visit),
            _ => self.add_letters(key, blanks, self.alphabet, &mut visit),
        }
    }

    /// Letters are added in ascending order, so `allowed` has none below the last.
    fn add_letters(
        &self,
        key: Key,
        count: u8,
        allowed: u64,
        visit: &mut dyn FnMut(Key) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        ones(allowed).try_for_each(|letter| {
            let (key, allowed) = (key.with(Letter::new(letter)), allowed >> letter << letter);
            match count {
                2 => self.add_last_letter(key, allowed, &mut *visit),
                _ => self.add_letters(key, count - 1, allowed, visit),
            }
        })
    }

    #[inline(always)]
    fn add_last_letter(
        &self,
        key: Key,
        allowed: u64,
        mut visit: impl FnMut(Key) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for letter in ones(self.completions(key) & allowed) {
            let key = key.with(Letter::new(letter));
            if self.may_have(key) {
                visit(key)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Every word that a board has room for. Immutable, and shared between threads.
pub struct Index {
    by_length: [Anagrams; MAX_SIDE + 2],
    /// By a letter, those that make a word before it, and after it.
    pairs: [[u64; 2]; MAX_LETTERS],
    pub(super) grams: Grams,
}

impl Index {
    pub fn new(lexicon: &Lexicon) -> Self {
        let (mut words, mut pairs) = ([const { Vec::new() }; MAX_SIDE + 2], [[0; 2]; MAX_LETTERS]);
        for (_, word) in lexicon.words().filter(|(_, word)| (2..=MAX_SIDE).contains(&word.len())) {
            words[word.len()].push(word);
            if let [first, second] = word {
                pairs[second.index()][0] |= 1 << first.index();
                pairs[first.index()][1] |= 1 << second.index();
            }
        }
        let alphabet = u64::MAX >> (MAX_LETTERS - lexicon.alphabet().len());
        let by_length = std::array::from_fn(|length| Anagrams::new(length.max(1), &words[length], alphabet));
        Self { by_length, pairs, grams: Grams::new(words.iter().flatten().copied()) }
    }

    #[inline(always)]
    pub fn of_length(&self, length: usize) -> &Anagrams {
        &self.by_length[length]
    }

    /// A bit for each letter.
    pub fn alphabet(&self) -> u64 {
        self.by_length[0].alphabet
    }

    /// Exactly those of the `wanted` letters that make a word between `before` and `after`.
    #[inline(always)]
    pub(super) fn cross_set(&self, before: &[Letter], after: &[Letter], wanted: u64) -> u64 {
        match (before, after) {
            ([], [only]) => return self.pairs[only.index()][0],
            ([only], []) => return self.pairs[only.index()][1],
            _ => {}
        }
        let (words, key) =
            (self.of_length(before.len() + 1 + after.len()), Key::of(before).plus(Key::of(after)));
        let same = |ours: &[Letter], theirs: &[Letter]| ours.iter().zip(theirs).all(|(a, b)| a == b);
        let mut set = 0;
        for letter in ones(words.completions(key) & wanted) {
            let key = key.with(Letter::new(letter));
            if !words.may_have(key) {
                continue;
            }
            for word in words.bucket(key) {
                let fits = same(before, word) && same(after, &word[before.len() + 1..]);
                set |= u64::from(fits) << word[before.len()].index();
            }
        }
        set
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").finish_non_exhaustive()
    }
}
