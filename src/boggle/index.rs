//! The lexicon as a double-array trie: the child of a node by a letter is in slot `base + letter`.

use std::sync::Arc;

use super::Rules;
use crate::lexicon::{Letter, LetterSet, Lexicon, MAX_WORD_LENGTH, WordId};

/// A prefix of one or more words.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(super) struct Node {
    /// The letters that can follow, a bit each.
    pub letters: u32,
    /// The children's base slot, and above [`Node::LENGTH_SHIFT`] the length of the word that ends here.
    pub link: u32,
}

impl Node {
    pub const LENGTH_SHIFT: u32 = 28;
    pub const SLOT_MASK: u32 = (1 << Self::LENGTH_SHIFT) - 1;
    /// Longer words are recorded as having this length; 0 means that no word ends here.
    pub const LONGEST: usize = 15;

    pub fn base(self) -> usize {
        (self.link & Self::SLOT_MASK) as usize
    }

    pub fn is_word(self) -> bool {
        self.link > Self::SLOT_MASK
    }
}

/// The lexicon does not fit a [`Node`]'s links. Only a made-up list near the largest file's size gets here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the words have too many different beginnings to index for Boggle; use a shorter list")]
pub struct TooManyPrefixes;

/// A lexicon arranged for solving trays. It never changes, so threads share it.
#[derive(Debug)]
pub struct Index {
    lexicon: Arc<Lexicon>,
    /// The root has a child for every letter: an empty one where no word starts with it.
    nodes: Vec<Node>,
    /// The word in each slot that holds one.
    words: Vec<WordId>,
}

impl Index {
    pub(super) const ROOT: usize = 0;

    /// Takes time in proportion to the lexicon's size.
    pub fn new(lexicon: Arc<Lexicon>) -> Result<Self, TooManyPrefixes> {
        if lexicon.charset().len() > LetterSet::CAPACITY {
            return Err(TooManyPrefixes);
        }
        let levels = levels(&lexicon);
        let capacity = levels.iter().map(Vec::len).sum::<usize>() * 9 / 8 + 2 * LetterSet::CAPACITY;
        let (mut nodes, mut words) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        let mut space = Space::new();
        let mut slots = vec![Self::ROOT as u32];
        // Level by level, so that the short prefixes, which every tray visits, share cache lines.
        for (length, level) in levels.into_iter().enumerate() {
            if space.end() > Node::SLOT_MASK as usize {
                return Err(TooManyPrefixes);
            }
            nodes.resize(space.end(), Node::default());
            words.resize(space.end(), WordId::default());
            let mut child_slots = Vec::with_capacity(slots.len());
            for (Prefix { letters, word }, slot) in level.into_iter().zip(slots) {
                let base = space.claim(if length == 0 { u32::MAX } else { letters.bits() });
                child_slots.extend(letters.map(|letter| (base + letter.index()) as u32));
                let length = word.map_or(0, |_| length.min(Node::LONGEST)) as u32;
                nodes[slot as usize] =
                    Node { letters: letters.bits(), link: base as u32 | length << Node::LENGTH_SHIFT };
                words[slot as usize] = word.unwrap_or_default();
            }
            slots = child_slots;
        }
        Ok(Self { lexicon, nodes, words })
    }

    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The slot of the prefix that is `letters` longer than the one in `slot`.
    pub(super) fn follow(&self, slot: usize, letters: &[Letter]) -> Option<usize> {
        letters.iter().try_fold(slot, |slot, &letter| {
            let node = self.nodes[slot];
            LetterSet::from_bits(node.letters).contains(letter).then(|| node.base() + letter.index())
        })
    }

    pub(super) fn word_at(&self, slot: usize) -> Option<WordId> {
        self.nodes[slot].is_word().then(|| self.words[slot])
    }

    /// What a word scores, if it counts.
    pub(super) fn points(&self, word: WordId, rules: Rules) -> Option<u32> {
        let length = self.lexicon.word(word).len();
        let is_known = rules.common.is_none_or(|most| self.lexicon.obscurity(word) <= most);
        (length >= rules.min_length && is_known).then(|| rules.scoring.points(length))
    }
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    letters: LetterSet,
    word: Option<WordId>,
}

/// The prefixes of each length, in alphabet order: so one level's children are the next level, in order.
fn levels(lexicon: &Lexicon) -> Vec<Vec<Prefix>> {
    let mut levels = vec![Vec::new(); MAX_WORD_LENGTH + 1];
    levels[0].push(Prefix::default());
    let mut previous: &[Letter] = &[];
    for (id, word) in lexicon.words() {
        let shared = previous.iter().zip(word).take_while(|(a, b)| a == b).count();
        for (length, &letter) in word.iter().enumerate().skip(shared) {
            levels[length].last_mut().expect("a prefix comes before its children").letters.insert(letter);
            let word = (length + 1 == word.len()).then_some(id);
            levels[length + 1].push(Prefix { word, ..Prefix::default() });
        }
        previous = word;
    }
    levels
}

/// Hands out slots. It looks for gaps only among the latest ones, which keeps building linear.
struct Space {
    /// Bit `i` is set if slot `start + i` is taken. Every slot before `start` is taken or given up.
    taken: u128,
    start: usize,
}

impl Space {
    fn new() -> Self {
        Self { taken: 1 << Index::ROOT, start: 0 }
    }

    /// Takes the slots `base + letter` for all the letters, and returns the base.
    fn claim(&mut self, letters: u32) -> usize {
        if letters == 0 {
            return 0;
        }
        loop {
            let clashes = LetterSet::from_bits(letters)
                .fold(0, |all, letter| all | (self.taken >> letter.index()) as u64);
            let offset = clashes.trailing_ones();
            if offset < u64::BITS {
                self.taken |= u128::from(letters) << offset;
                return self.start + offset as usize;
            }
            self.taken >>= 8;
            self.start += 8;
        }
    }

    /// Past every slot that a base handed out so far can reach.
    fn end(&self) -> usize {
        self.start + u64::BITS as usize + LetterSet::CAPACITY
    }
}
