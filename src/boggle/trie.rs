//! The words as a double-array trie: the child of a node by a code is in slot `base + code`.
//!
//! A node has 32 codes. In an alphabet that fits, each letter is its own code. In a larger one, a letter from
//! [`FIRST_ESCAPE`] on takes two: an escape, and then its place among that escape's letters. This keeps the words'
//! order, and the kernels see such a letter as a long face.

use arrayvec::ArrayVec;

use super::{Faces, SolveError, points};
use crate::lexicon::{Letter, LetterSet, Lexicon, MAX_WORD_LENGTH, WordId};

const FIRST_ESCAPE: usize = 30;

/// A prefix of one or more words.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(super) struct Node {
    /// The codes that can follow, a bit each.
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

#[derive(Debug)]
pub(super) struct Trie {
    /// The root has a child for every code: an empty one where no word starts with it.
    nodes: Vec<Node>,
    /// The word in each slot that holds one.
    words: Vec<WordId>,
    has_escapes: bool,
}

impl Trie {
    pub const ROOT: usize = 0;

    /// Takes time in proportion to the lexicon's size. Its tiles are single characters.
    pub fn new(lexicon: &Lexicon) -> Result<Self, SolveError> {
        let charset = lexicon.charset();
        let has_escapes = charset.len() > LetterSet::CAPACITY;
        let depth_is_length = !has_escapes && charset.letters().all(|letter| charset.is_alphabetic(letter));
        let levels = if has_escapes {
            levels(lexicon.words().map(|(id, word)| (id, escaped(word))))
        } else {
            levels(lexicon.words())
        }?;
        let capacity = levels.iter().map(Vec::len).sum::<usize>() * 9 / 8 + 2 * LetterSet::CAPACITY;
        let (mut nodes, mut words) = (Vec::new(), Vec::new());
        reserve(&mut nodes, capacity).and_then(|()| reserve(&mut words, capacity))?;
        let mut space = Space::new();
        let mut slots = vec![Self::ROOT as u32];
        // Level by level, so that the short prefixes, which every tray visits, share cache lines.
        for (depth, level) in levels.into_iter().enumerate() {
            if space.end() > Node::SLOT_MASK as usize {
                return Err(SolveError::TooManyPrefixes);
            }
            let more = space.end() - nodes.len();
            reserve(&mut nodes, more).and_then(|()| reserve(&mut words, more))?;
            nodes.resize(space.end(), Node::default());
            words.resize(space.end(), WordId::default());
            let length = |id| if depth_is_length { depth } else { points::length(lexicon.word(id), charset) };
            let mut child_slots = Vec::with_capacity(slots.len());
            for (Prefix { letters, word }, slot) in level.into_iter().zip(slots) {
                let base = space.claim(if depth == 0 { u32::MAX } else { letters.bits() });
                child_slots.extend(letters.map(|letter| (base + letter.index()) as u32));
                let length = word.map_or(0, |id| length(id).min(Node::LONGEST)) as u32;
                nodes[slot as usize] =
                    Node { letters: letters.bits(), link: base as u32 | length << Node::LENGTH_SHIFT };
                words[slot as usize] = word.unwrap_or_default();
            }
            slots = child_slots;
        }
        Ok(Self { nodes, words, has_escapes })
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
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
        let node = self.nodes[slot];
        LetterSet::from_bits(node.letters).contains(code).then(|| node.base() + code.index())
    }

    /// The letters that can follow the prefix in `slot`, a bit each, and every letter behind an escape that can.
    pub fn next_letters(&self, slot: usize) -> u64 {
        let codes = u64::from(self.nodes[slot].letters);
        if self.has_escapes && codes >> FIRST_ESCAPE != 0 { codes | u64::MAX << FIRST_ESCAPE } else { codes }
    }

    #[inline]
    pub fn word_at(&self, slot: usize) -> Option<WordId> {
        self.nodes[slot].is_word().then(|| self.words[slot])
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

#[derive(Clone, Copy, Default)]
struct Prefix {
    letters: LetterSet,
    word: Option<WordId>,
}

/// The prefixes of each length, in order of their codes: so one level's children are the next level, in order.
fn levels<W: AsRef<[Letter]> + Default>(
    words: impl Iterator<Item = (WordId, W)>,
) -> Result<Vec<Vec<Prefix>>, SolveError> {
    let mut levels = vec![Vec::new(); 2 * MAX_WORD_LENGTH + 1];
    levels[0].push(Prefix::default());
    let mut previous = W::default();
    for (id, codes) in words {
        let word = codes.as_ref();
        let shared = previous.as_ref().iter().zip(word).take_while(|(a, b)| a == b).count();
        for (length, &letter) in word.iter().enumerate().skip(shared) {
            levels[length].last_mut().expect("a prefix comes before its children").letters.insert(letter);
            let word = (length + 1 == word.len()).then_some(id);
            reserve(&mut levels[length + 1], 1)?;
            levels[length + 1].push(Prefix { word, ..Prefix::default() });
        }
        previous = codes;
    }
    Ok(levels)
}

/// A made-up list can need gigabytes, and running out of memory must not end the process.
#[inline]
fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), SolveError> {
    items.try_reserve(more).map_err(|_| SolveError::TooManyPrefixes)
}

/// Hands out slots. It looks for gaps only among the latest ones, which keeps building linear.
struct Space {
    /// Bit `i` is set if slot `start + i` is taken. Every slot before `start` is taken or given up.
    taken: u128,
    start: usize,
}

impl Space {
    fn new() -> Self {
        Self { taken: 1 << Trie::ROOT, start: 0 }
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
