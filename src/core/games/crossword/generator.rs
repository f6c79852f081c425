//! The plain move generator. It covers every rule, and is the oracle for any faster one.
//!
//! From each square where a word could start, it spells words through the trie, with tiles from the rack on empty
//! squares. A word is a play once it has covered an anchor and nothing follows it.

use super::trie::{Node, Trie};
use super::{Board, BoardTile, Direction, Placement, Rules, Square, Tile};
use crate::lexicon::{Lexicon, MAX_LETTERS, TileSet};

/// Every play of `rack` whose words are all in the list, in move order.
#[doc(hidden)]
pub fn plays(board: &Board, rack: &[Tile], rules: &Rules, lexicon: &Lexicon) -> Vec<Placement> {
    let trie = lexicon.index(Trie::new);
    let mut generator = Generator {
        board,
        rules,
        set: lexicon.tiles(),
        trie: &trie,
        direction: Direction::Across,
        line: Vec::new(),
        letters: [0; MAX_LETTERS],
        blanks: 0,
        placed: Vec::new(),
        found: Vec::new(),
    };
    rack.iter().for_each(|&tile| *generator.stock(tile) += 1);
    let layout = rules.layout();
    let rows = (0..layout.rows()).map(|row| (Square { row, column: 0 }, Direction::Across));
    let columns = (0..layout.columns()).map(|column| (Square { row: 0, column }, Direction::Down));
    for (first, direction) in rows.chain(columns) {
        generator.search_line(first, direction, rack.len());
    }
    generator.found.sort_unstable();
    generator.found
}

/// One square of a row or column.
#[derive(Clone, Copy)]
struct Slot {
    square: Square,
    tile: Option<BoardTile>,
    /// Whether a new tile here joins the play to the board: it touches a tile, or covers the centre of an empty one.
    is_anchor: bool,
    /// A bit for each letter that makes a word, or no run at all, the other way.
    cross_check: u64,
}

struct Generator<'a> {
    board: &'a Board,
    rules: &'a Rules,
    set: &'a TileSet,
    trie: &'a Trie,
    direction: Direction,
    line: Vec<Slot>,
    /// What is left in the rack.
    letters: [u8; MAX_LETTERS],
    blanks: u8,
    placed: Vec<(Square, BoardTile)>,
    found: Vec<Placement>,
}

impl Generator<'_> {
    fn search_line(&mut self, first: Square, direction: Direction, rack_size: usize) {
        let (board, layout, is_opening) = (self.board, self.rules.layout(), self.board.is_empty());
        let slot = |square| Slot {
            square,
            tile: board.get(square),
            is_anchor: if is_opening { square == layout.centre() } else { board.touches(square) },
            cross_check: self.cross_check(square, direction.other()),
        };
        self.line =
            first.onwards(direction).take_while(|&square| layout.contains(square)).map(slot).collect();
        self.direction = direction;
        for start in 0..self.line.len() {
            let follows_tile = start > 0 && self.line[start - 1].tile.is_some();
            let mut in_reach = self.line[start..].iter().filter(|slot| slot.tile.is_none()).take(rack_size);
            if !follows_tile && in_reach.any(|slot| slot.is_anchor) {
                self.extend(start, self.trie.root(), false);
            }
        }
    }

    fn cross_check(&self, square: Square, direction: Direction) -> u64 {
        if self.board.get(square).is_some() || !self.board.has_neighbour(square, direction) {
            return u64::MAX;
        }
        let run = |start| self.board.run_from(start, direction).map(|tile| tile.letter);
        let before = self.trie.follow(self.trie.root(), run(self.board.run_start(square, direction)));
        let ends_well = |node: &&Node| {
            self.trie.follow(**node, run(square.offset(direction, 1))).is_some_and(|end| end.is_word)
        };
        let candidates = before.map_or(&[][..], |node| self.trie.children(node));
        candidates.iter().filter(ends_well).map(|node| 1 << node.letter.index()).sum()
    }

    /// Goes on from the word so far, which is `node` and ends just before the slot `at`.
    fn extend(&mut self, at: usize, node: Node, is_anchored: bool) {
        let slot = self.line.get(at).copied();
        if let Some(tile) = slot.and_then(|slot| slot.tile) {
            if let Some(next) = self.trie.follow(node, [tile.letter]) {
                self.extend(at + 1, next, is_anchored);
            }
            return;
        }
        if node.is_word && is_anchored {
            self.keep();
        }
        let Some(slot) = slot else { return };
        for &next in self.trie.children(node) {
            for is_blank in [false, true] {
                let tile = BoardTile { letter: next.letter, is_blank };
                if *self.stock(tile.tile()) > 0 && slot.cross_check >> tile.letter.index() & 1 == 1 {
                    *self.stock(tile.tile()) -= 1;
                    self.placed.push((slot.square, tile));
                    self.extend(at + 1, next, is_anchored || slot.is_anchor);
                    self.placed.pop();
                    *self.stock(tile.tile()) += 1;
                }
            }
        }
    }

    fn keep(&mut self) {
        let play = Placement::new(self.board, self.direction, &self.placed, self.rules, self.set);
        // A single tile that makes two words is found both ways, and kept the way that it is written.
        if play.direction == self.direction {
            self.found.push(play);
        }
    }

    fn stock(&mut self, tile: Tile) -> &mut u8 {
        match tile {
            Tile::Letter(letter) => &mut self.letters[letter.index()],
            Tile::Blank => &mut self.blanks,
        }
    }
}
