//! Laying words out as a double-array trie: the child of a node by a code is in slot `base + code`.

use bytemuck::{Pod, Zeroable};

use crate::table::{self, Embedded, Table};
use crate::{Letter, LetterSet, MAX_WORD_LENGTH};

pub const ROOT: usize = 0;

/// A prefix of one or more words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(8))]
pub struct Node {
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

    #[inline]
    pub fn base(self) -> usize {
        (self.link & Self::SLOT_MASK) as usize
    }

    #[inline]
    pub fn is_word(self) -> bool {
        self.link > Self::SLOT_MASK
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct DoubleArray {
    /// The root has a child for every code: an empty one where no word starts with it.
    pub nodes: Table<Node>,
    /// The number of the word in each slot that holds one.
    pub words: Table<u32>,
}

impl DoubleArray {
    /// Takes time in proportion to the words, which are in order. `length` gives a word's from its number and its
    /// count of codes. A made-up list can need gigabytes, so this gives `None` where memory runs out.
    pub fn new<W: AsRef<[Letter]> + Default>(
        words: impl Iterator<Item = W>,
        length: impl Fn(u32, usize) -> usize,
    ) -> Option<Self> {
        let levels = levels(words)?;
        let capacity = levels.iter().map(Vec::len).sum::<usize>() * 9 / 8 + 2 * LetterSet::CAPACITY;
        let (mut nodes, mut words) = (Vec::new(), Vec::new());
        nodes.try_reserve(capacity).and_then(|()| words.try_reserve(capacity)).ok()?;
        let (mut space, mut slots) = (Space::new(), vec![ROOT as u32]);
        // Level by level, so that the short prefixes, which every tray visits, share cache lines.
        for (depth, level) in levels.into_iter().enumerate() {
            let more = Some(space.end()).filter(|&end| end <= Node::SLOT_MASK as usize)? - nodes.len();
            nodes.try_reserve(more).and_then(|()| words.try_reserve(more)).ok()?;
            nodes.resize(space.end(), Node::default());
            words.resize(space.end(), 0);
            let mut child_slots = Vec::with_capacity(slots.len());
            for (Prefix { letters, word }, slot) in level.into_iter().zip(slots) {
                let base = space.claim(if depth == 0 { u32::MAX } else { letters.bits() });
                child_slots.extend(letters.map(|letter| (base + letter.index()) as u32));
                let length = word.map_or(0, |number| length(number, depth).min(Node::LONGEST)) as u32;
                nodes[slot as usize] =
                    Node { letters: letters.bits(), link: base as u32 | length << Node::LENGTH_SHIFT };
                words[slot as usize] = word.unwrap_or_default();
            }
            slots = child_slots;
        }
        Some(Self { nodes: nodes.into(), words: words.into() })
    }

    pub fn write(&self, file: &mut Vec<u8>) {
        table::write(&self.nodes, file);
        table::write(&self.words, file);
    }

    pub fn read(mut file: Embedded) -> Self {
        Self { nodes: file.read(), words: file.read() }
    }
}

#[derive(Clone, Copy, Default)]
struct Prefix {
    letters: LetterSet,
    word: Option<u32>,
}

/// The prefixes of each length, in order of their codes: so one level's children are the next level, in order.
fn levels<W: AsRef<[Letter]> + Default>(words: impl Iterator<Item = W>) -> Option<Vec<Vec<Prefix>>> {
    let mut levels = vec![Vec::new(); 2 * MAX_WORD_LENGTH + 1];
    levels[0].push(Prefix::default());
    let mut previous = W::default();
    for (number, codes) in (0..).zip(words) {
        let word = codes.as_ref();
        let shared = previous.as_ref().iter().zip(word).take_while(|(a, b)| a == b).count();
        for (length, &letter) in word.iter().enumerate().skip(shared) {
            levels[length].last_mut().expect("a prefix comes before its children").letters.insert(letter);
            let word = (length + 1 == word.len()).then_some(number);
            levels[length + 1].try_reserve(1).ok()?;
            levels[length + 1].push(Prefix { word, ..Prefix::default() });
        }
        previous = codes;
    }
    Some(levels)
}

/// Hands out slots. It looks for gaps only among the latest ones, which keeps building linear.
struct Space {
    /// Bit `i` is set if slot `start + i` is taken. Every slot before `start` is taken or given up.
    taken: u128,
    start: usize,
}

impl Space {
    fn new() -> Self {
        Self { taken: 1 << ROOT, start: 0 }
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
