//! A play of tiles on a given board: the words that it makes, and what they score.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::notation::word_text;
use super::{Board, BoardTile, Direction, MAX_SIDE, Move, Rules, Square, Tile};
use crate::lexicon::{Alphabet, Letter, Lexicon, TileSet};

/// A play in its one written form: the whole word, and across if a single tile makes a word that way. Placements
/// compare in move order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Placement {
    pub square: Square,
    pub direction: Direction,
    pub points: u32,
    word: [BoardTile; MAX_SIDE],
    length: u8,
    /// A bit for each tile of the word that comes from the rack.
    new: u32,
}

/// One tile of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Cell {
    pub square: Square,
    pub tile: BoardTile,
    pub is_new: bool,
}

type Run = ArrayVec<Cell, MAX_SIDE>;

impl Placement {
    /// `tiles` are at least one, in order along `direction`, on empty squares of the layout, and with nothing but
    /// the board's tiles between them.
    pub fn new(
        board: &Board,
        direction: Direction,
        tiles: &[(Square, BoardTile)],
        rules: &Rules,
        set: &TileSet,
    ) -> Self {
        let first = tiles[0].0;
        let direction = match tiles.len() {
            1 if board.has_neighbour(first, Direction::Across) => Direction::Across,
            1 => Direction::Down,
            _ => direction,
        };
        let main = run(board, direction, tiles);
        let mut play = Self {
            square: main[0].square,
            direction,
            points: if tiles.len() == rules.rack_size() { rules.bingo() } else { 0 },
            word: Default::default(),
            length: main.len() as u8,
            new: 0,
        };
        for (at, cell) in main.iter().enumerate() {
            play.word[at] = cell.tile;
            play.new |= u32::from(cell.is_new) << at;
        }
        play.points += play.runs(board).map(|word| score(&word, rules, set)).sum::<u32>();
        play
    }

    pub fn word(&self) -> &[BoardTile] {
        &self.word[..self.length.into()]
    }

    /// The whole word, square by square.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let cell = |(at, (square, &tile)): (usize, _)| Cell { square, tile, is_new: self.new >> at & 1 == 1 };
        self.square.onwards(self.direction).zip(self.word()).enumerate().map(cell)
    }

    pub fn new_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|cell| cell.is_new)
    }

    /// What it takes from the rack.
    pub fn tiles(&self) -> Vec<Tile> {
        self.new_cells().map(|cell| cell.tile.tile()).collect()
    }

    /// The main word, and then each cross-word. The play itself may be on `board` or not.
    fn runs(&self, board: &Board) -> impl Iterator<Item = Run> {
        let cross = move |cell: Cell| run(board, self.direction.other(), &[(cell.square, cell.tile)]);
        [self.cells().collect()]
            .into_iter()
            .chain(self.new_cells().map(cross))
            .filter(|word: &Run| word.len() > 1)
    }

    /// The letters of each word that it makes.
    pub fn words(&self, board: &Board) -> impl Iterator<Item = Vec<Letter>> {
        self.runs(board).map(|word| word.iter().map(|cell| cell.tile.letter).collect())
    }

    /// Each word that it makes and the list lacks, once.
    pub fn unlisted_words(&self, board: &Board, lexicon: &Lexicon) -> Vec<String> {
        let mut words = Vec::new();
        for letters in self.words(board) {
            let unlisted = lexicon.find(&letters).is_none().then(|| lexicon.alphabet().text(&letters));
            words.extend(unlisted.filter(|word| !words.contains(word)));
        }
        words
    }

    pub fn text(&self, alphabet: &Alphabet) -> String {
        word_text(self.word().iter().copied().map(Some), alphabet)
    }

    /// The word with a dot for each tile that was already down.
    pub fn dotted_text(&self, alphabet: &Alphabet) -> String {
        word_text(self.cells().map(|cell| cell.is_new.then_some(cell.tile)), alphabet)
    }

    pub fn written(&self, alphabet: &Alphabet) -> Move {
        Move::place(self.square, self.direction, self.text(alphabet))
    }
}

impl Ord for Placement {
    fn cmp(&self, other: &Self) -> Ordering {
        let (ours, theirs) = (self.word().iter(), other.word().iter());
        let (letter, is_blank) = (|tile: &BoardTile| tile.letter, |tile: &BoardTile| tile.is_blank);
        (other.points, self.square, self.direction)
            .cmp(&(self.points, other.square, other.direction))
            .then_with(|| ours.clone().map(letter).cmp(theirs.clone().map(letter)))
            .then_with(|| ours.map(is_blank).cmp(theirs.map(is_blank)))
            .then(self.new.cmp(&other.new))
    }
}

impl PartialOrd for Placement {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The unbroken run that `tiles` are part of.
fn run(board: &Board, direction: Direction, tiles: &[(Square, BoardTile)]) -> Run {
    let cell = |square| match tiles.iter().find(|&&(place, _)| place == square) {
        Some(&(_, tile)) => Some(Cell { square, tile, is_new: true }),
        None => board.get(square).map(|tile| Cell { square, tile, is_new: false }),
    };
    board.run_start(tiles[0].0, direction).onwards(direction).map_while(cell).collect()
}

fn score(word: &[Cell], rules: &Rules, set: &TileSet) -> u32 {
    let (mut sum, mut factor) = (0, 1);
    for cell in word {
        let premium = if cell.is_new { rules.layout().premium(cell.square) } else { Default::default() };
        sum += cell.tile.tile().value(set) * premium.letter_factor();
        factor *= premium.word_factor();
    }
    sum * factor
}
