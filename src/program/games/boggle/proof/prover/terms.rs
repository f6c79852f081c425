//! Listing the terms of a class's score: one for each word and each way to lay it on the cells.

use super::layout::{Class, Layout, MAX_CELLS, WEIGHT_MASK};
use super::spellings::Node;

/// So many terms of the greatest weight still add up within 32 bits.
pub(super) const MAX_TERMS: usize = 1 << 24;
const MAX_FACES: usize = 64;
/// Terms are dealt into 2 to this many piles before they are sorted.
const RADIX_BITS: u32 = 11;

/// The start of a word, laid on the cells.
#[derive(Clone, Copy, Debug, Default)]
struct Path {
    digits: u64,
    used: u16,
    /// The unused cells that touch the last.
    exits: u16,
}

/// One thread's lists, whose memory is kept from class to class.
#[derive(Debug, Default)]
pub(super) struct Terms {
    /// By the first cell's digit.
    lists: Vec<Vec<u64>>,
    sorted: Vec<u64>,
    /// The paths of every prefix of the word in hand, end to end.
    paths: Vec<Path>,
    /// A hash set of one word's terms.
    seen: Vec<u64>,
    /// How many more terms may be listed.
    room: usize,
}

struct Tables<'a> {
    trie: &'a [Node],
    neighbours: [u16; MAX_CELLS],
    /// For each face, the cells that may have it, and its digit in each.
    cells: [u16; MAX_FACES],
    digits: [[u64; MAX_CELLS]; MAX_FACES],
}

impl Terms {
    /// `None` if there are more than `most`.
    pub fn list(
        &mut self,
        trie: &[Node],
        neighbours: [u16; MAX_CELLS],
        class: &Class,
        layout: &Layout,
        most: usize,
    ) -> Option<()> {
        let mut tables =
            Tables { trie, neighbours, cells: [0; MAX_FACES], digits: [[0; MAX_CELLS]; MAX_FACES] };
        for (cell, faces) in class.iter().enumerate() {
            for (digit, &face) in (1..).zip(faces) {
                tables.cells[usize::from(face)] |= 1 << cell;
                tables.digits[usize::from(face)][cell] = digit << layout.shifts[cell];
            }
        }
        // Each list keeps room for its largest class, and together those could be many times one class.
        if self.lists.iter().map(Vec::capacity).sum::<usize>() > 3 * MAX_TERMS {
            self.lists.clear();
        }
        self.lists.resize_with(MAX_FACES + 1, Vec::new);
        self.lists.iter_mut().for_each(Vec::clear);
        (self.paths, self.room) = (vec![Path { digits: 0, used: 0, exits: u16::MAX }], most);
        self.extend(&tables, &trie[0], 0)
    }

    /// Takes the paths from `start` on, which spell `node`, through each of its children.
    fn extend(&mut self, tables: &Tables<'_>, node: &Node, start: usize) -> Option<()> {
        let end = self.paths.len();
        for child in &tables.trie[node.children.start as usize..node.children.end as usize] {
            let face = usize::from(child.face) % MAX_FACES;
            let (cells, digits) = (tables.cells[face], &tables.digits[face]);
            for at in start..end {
                let path = self.paths[at];
                let mut exits = path.exits & cells;
                while exits != 0 {
                    let cell = exits.trailing_zeros() as usize % MAX_CELLS;
                    exits &= exits - 1;
                    let (digits, used) = (path.digits | digits[cell], path.used | 1 << cell);
                    self.paths.push(Path { digits, used, exits: tables.neighbours[cell] & !used });
                }
                if self.paths.len() - end > self.room {
                    return None;
                }
            }
            if self.paths.len() > end {
                if child.weight > 0 {
                    self.add_word(child, end);
                }
                self.extend(tables, child, end)?;
                self.paths.truncate(end);
            }
        }
        Some(())
    }

    /// A word counts once for each set of cells and faces, however many paths run through them.
    fn add_word(&mut self, word: &Node, start: usize) {
        let paths = &self.paths[start..];
        let may_repeat = word.has_repeat && paths.len() > 1;
        let slots = if may_repeat { (4 * paths.len()).next_power_of_two() } else { 0 };
        self.seen.clear();
        self.seen.resize(slots, 0);
        self.room -= paths.len();
        for &Path { digits, .. } in paths {
            if may_repeat {
                let mut slot =
                    (digits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - slots.ilog2())) as usize;
                while self.seen[slot] != 0 && self.seen[slot] != digits {
                    slot = (slot + 1) & (slots - 1);
                }
                if std::mem::replace(&mut self.seen[slot], digits) == digits {
                    continue;
                }
            }
            self.lists[(digits & WEIGHT_MASK) as usize].push(digits & !WEIGHT_MASK | u64::from(word.weight));
        }
    }

    /// In order, the terms whose first cell has this digit.
    pub fn sorted(&mut self, digit: usize, layout: &Layout) -> &[u64] {
        let list = &self.lists[digit];
        let pile = |term: u64| (term >> layout.bits.saturating_sub(RADIX_BITS)) as usize % (1 << RADIX_BITS);
        let mut ends = [0; 1 << RADIX_BITS];
        list.iter().for_each(|&term| ends[pile(term)] += 1);
        ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        self.sorted.resize(list.len(), 0);
        for &term in list {
            self.sorted[ends[pile(term)]] = term;
            ends[pile(term)] += 1;
        }
        ends.into_iter().fold(0, |start, end| {
            self.sorted[start..end].sort_unstable();
            end
        });
        &self.sorted
    }
}
