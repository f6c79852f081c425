//! The words as a trie of codes.
//!
//! A node has 32 codes. In an alphabet that fits, each letter is its own code. In a larger one, a letter from
//! [`FIRST_ESCAPE`] on takes two: an escape, and then its place among that escape's letters. This keeps the words'
//! order, and the kernels see such a letter as a long face.

use arrayvec::ArrayVec;
use tilewright_tables::double_array::{self, DoubleArray, Node};
use tilewright_tables::embedded;

use super::{Faces, SolveError, points};
use crate::lexicon::{Letter, LetterSet, Lexicon, MAX_WORD_LENGTH, WordId};

const FIRST_ESCAPE: usize = 30;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Trie {
    array: DoubleArray,
    has_escapes: bool,
}

impl Trie {
    pub const ROOT: usize = double_array::ROOT;

    /// Takes time in proportion to the lexicon's size, unless that is the built-in one. Its tiles are single characters.
    pub fn new(lexicon: &Lexicon) -> Result<Self, SolveError> {
        let (charset, words) = (lexicon.charset(), lexicon.words().map(|(_, word)| word));
        let has_escapes = charset.len() > LetterSet::CAPACITY;
        let length = |number: u32, _| points::length(lexicon.word(WordId::new(number as usize)), charset);
        let array = if lexicon.is_embedded() {
            embedded!("trie").map(DoubleArray::read)
        } else if has_escapes {
            DoubleArray::new(words.map(escaped), length)
        } else if charset.letters().all(|letter| charset.is_alphabetic(letter)) {
            DoubleArray::new(words, |_, codes| codes)
        } else {
            DoubleArray::new(words, length)
        };
        Ok(Self { array: array.ok_or(SolveError::TooManyPrefixes)?, has_escapes })
    }

    pub fn nodes(&self) -> &[Node] {
        &self.array.nodes
    }

    pub fn has_escapes(&self) -> bool {
        self.has_escapes
    }

    /// The slot of the prefix that is `letters` longer than the one in `slot`.
    #[inline(always)]
    pub fn follow(&self, slot: usize, letters: &[Letter]) -> Option<usize> {
        if self.has_escapes {
            return self.follow_escaped(slot, letters);
        }
        letters.iter().try_fold(slot, |slot, &code| self.child(slot, code))
    }

    #[inline(never)]
    fn follow_escaped(&self, slot: usize, letters: &[Letter]) -> Option<usize> {
        letters.iter().copied().flat_map(codes).try_fold(slot, |slot, code| self.child(slot, code))
    }

    #[inline(always)]
    fn child(&self, slot: usize, code: Letter) -> Option<usize> {
        let node = self.nodes()[slot];
        LetterSet::from_bits(node.letters).contains(code).then(|| node.base() + code.index())
    }

    /// The letters that can follow the prefix in `slot`, a bit each, and every letter behind an escape that can.
    pub fn next_letters(&self, slot: usize) -> u64 {
        let codes = u64::from(self.nodes()[slot].letters);
        if self.has_escapes && codes >> FIRST_ESCAPE != 0 { codes | u64::MAX << FIRST_ESCAPE } else { codes }
    }

    #[inline]
    pub fn word_at(&self, slot: usize) -> Option<WordId> {
        self.nodes()[slot].is_word().then(|| WordId::new(self.array.words[slot] as usize))
    }
}

/// A letter's codes, in an alphabet that needs escapes.
fn codes(letter: Letter) -> ArrayVec<Letter, 2> {
    match letter.index().checked_sub(FIRST_ESCAPE) {
        None => ArrayVec::from_iter([letter]),
        Some(past) => {
            [FIRST_ESCAPE + past / LetterSet::CAPACITY, past % LetterSet::CAPACITY].map(Letter::new).into()
        }
    }
}

fn escaped(letters: &[Letter]) -> ArrayVec<Letter, { 2 * MAX_WORD_LENGTH }> {
    letters.iter().copied().flat_map(codes).collect()
}

/// A small tray in codes, for an alphabet that needs escapes.
pub(super) fn escaped_faces(faces: &Faces) -> Faces {
    let coded = Vec::from_iter((0..faces.size().cells()).map(|place| escaped(faces.letters(place))));
    Faces::of_letters(faces.size(), &coded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_build_script_makes_the_trie_that_a_copy_of_the_words_gets() {
        let built_in = Lexicon::english();
        let copy = Lexicon::from_words(built_in.tiles(), built_in.iter());
        assert!(built_in.is_embedded() && !copy.is_embedded() && Trie::new(&built_in) == Trie::new(&copy));
    }
}
