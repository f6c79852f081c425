//! The board as search needs it: which squares are taken, and where a word can still begin.

use arrayvec::ArrayVec;

use crate::games::scramble::board::Board;
use crate::games::scramble::{Direction, MAX_RACK, Rules, Square, Word};
use crate::host::random::mix;
use crate::lexicon::Letter;

/// Rows are lines 0 to 15, and columns follow.
const FIRST_COLUMN: u8 = 16;
const LINES: usize = 2 * FIRST_COLUMN as usize;
/// Seven lanes in each of thirty lines, and one move's new ones before the dead are dropped.
const MAX_LANES: usize = 7 * 30 + Word::MAX_LENGTH + 2;

/// The bits of a [`LetterSet`](crate::lexicon::LetterSet) for each length of a tail, from 1.
pub type OpenLetters = [u32; MAX_RACK];

/// A letter on the board, and the empty squares after it in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, align(4))]
pub struct Lane {
    line: u8,
    /// The letter's place along the line.
    at: u8,
    letter: Letter,
    room: u8,
}

impl Lane {
    fn new(square: Square, direction: Direction, letter: Letter) -> Self {
        let (line, at) = match direction {
            Direction::Across => (square.row, square.column),
            Direction::Down => (FIRST_COLUMN + square.column, square.row),
        };
        Self { line, at, letter, room: 0 }
    }

    #[inline]
    pub fn letter(self) -> Letter {
        self.letter
    }

    /// How many tiles fit.
    #[inline]
    pub fn room(self) -> usize {
        self.room.into()
    }

    #[inline]
    pub fn direction(self) -> Direction {
        if self.line < FIRST_COLUMN { Direction::Across } else { Direction::Down }
    }

    #[inline]
    pub fn square(self) -> Square {
        match self.direction() {
            Direction::Across => Square { row: self.line, column: self.at },
            Direction::Down => Square { row: self.at, column: self.line - FIRST_COLUMN },
        }
    }

    /// A number that differs for every different lane.
    #[inline]
    pub fn code(self) -> u32 {
        u32::from_le_bytes([self.line, self.at, self.letter.index() as u8, self.room])
    }

    /// The lane through the same square in the other direction.
    #[inline]
    fn turned(self) -> Self {
        Self { line: (!self.line & FIRST_COLUMN) + self.at, at: self.line % FIRST_COLUMN, ..self }
    }
}

/// The lanes that a tile makes and breaks. The new lanes' letters are not filled in.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// From the tile on, in the word's direction.
    pub onward: Lane,
    pub sideways: Lane,
    /// The lane that the tile lands in from the side, before and after.
    pub cut: Option<[Lane; 2]>,
}

#[derive(Clone, Debug)]
pub struct Grid {
    /// A bit for each taken square. Past a line's end comes a wall, or on a wrapping board the line again.
    taken: [u32; LINES],
    /// The length of a row, then of a column.
    lengths: [u8; 2],
    /// What marks the first square of a row, then of a column, as taken.
    marks: [u32; 2],
    /// Those with room.
    lanes: ArrayVec<Lane, MAX_LANES>,
}

impl Grid {
    pub(super) fn empty(rules: &Rules) -> Self {
        let lengths = [rules.size.columns, rules.size.rows];
        Self {
            taken: std::array::from_fn(|line| {
                u32::from(!rules.wrap) << lengths[line / usize::from(FIRST_COLUMN)]
            }),
            lengths,
            marks: lengths.map(|length| 1 | u32::from(rules.wrap) << length),
            lanes: ArrayVec::new(),
        }
    }

    pub(super) fn of(board: &Board, rules: &Rules) -> Self {
        let mut grid = Self::empty(rules);
        board.tiles().for_each(|(square, letter)| grid.take(Lane::new(square, Direction::Across, letter)));
        for (square, letter) in board.tiles() {
            let lanes = Direction::BOTH.map(|direction| grid.measured(Lane::new(square, direction, letter)));
            grid.lanes.extend(lanes.into_iter().filter(|lane| lane.room > 0));
        }
        grid
    }

    #[inline]
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The taken squares of one row, as a bit for each column.
    #[inline]
    pub fn taken_in_row(&self, row: u8) -> u32 {
        self.taken[usize::from(row) % LINES] & ((1 << self.lengths[0]) - 1)
    }

    /// For each count of tiles from 1, the bits of the letters that have room for so many.
    #[inline(always)]
    pub fn open_letters(&self) -> OpenLetters {
        let mut open = [0; MAX_RACK];
        for lane in self.lanes() {
            open[(lane.room() - 1).min(MAX_RACK - 1)] |= 1 << lane.letter().bit();
        }
        for at in (1..MAX_RACK).rev() {
            open[at - 1] |= open[at];
        }
        open
    }

    /// A hash of the taken squares and the lanes, in whatever order those stand.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        let rows = self.taken[..FIRST_COLUMN.into()].as_chunks().0.iter().zip(1_u64..);
        let rows = rows.map(|(&[a, b, c, d], nth)| {
            mix([a, b, c, d].iter().fold(0, |rows, &row| rows << 16 | u64::from(row as u16)) ^ mix(nth))
        });
        rows.chain(self.lanes.iter().map(|lane| mix(lane.code().into()))).fold(0, u64::wrapping_add)
    }

    /// The square that the first tile along `lane` goes on.
    #[inline]
    pub fn entrance(&self, lane: Lane) -> Square {
        self.next_square(lane).square()
    }

    /// What one more tile along `lane` would do, whatever its letter.
    #[inline(always)]
    pub fn step(&self, lane: Lane) -> Step {
        let onward = Lane { room: lane.room - 1, ..self.next_square(lane) };
        let length = self.lengths[onward.turned().direction() as usize];
        let mut sideways = self.measured(onward.turned());
        // An empty line of a wrapping board has no end to measure to.
        sideways.room = sideways.room.min(length - 1);
        let gap =
            |other: &Lane| (sideways.at + if sideways.at <= other.at { length } else { 0 }) - other.at - 1;
        let crossed = self.lanes.iter().find(|other| other.line == sideways.line && gap(other) < other.room);
        Step { onward, sideways, cut: crossed.map(|lane| [*lane, Lane { room: gap(lane), ..*lane }]) }
    }

    /// Puts down the first letter of the first word.
    pub(super) fn anchor(&mut self, square: Square, letter: Letter) {
        let lanes = Direction::BOTH.map(|direction| Lane::new(square, direction, letter));
        self.take(lanes[0]);
        self.lanes.extend(lanes);
        self.measure_lanes(|_| true);
    }

    /// Lays all but the first letter of `word` along a lane that has room for them.
    #[inline(always)]
    pub(super) fn lay(&mut self, lane: Lane, word: Word) {
        self.put(lane, word);
        self.measure_lanes(|_| true);
    }

    /// Becomes `before` with a word laid on it, and with only the lanes that are `wanted`.
    #[inline(always)]
    pub fn follow(&mut self, before: &Self, lane: Lane, word: Word, wanted: impl Fn(Lane) -> bool) {
        self.taken = before.taken;
        self.lanes.clear();
        self.lanes.try_extend_from_slice(&before.lanes).expect("both hold as many lanes");
        self.put(lane, word);
        self.measure_lanes(wanted);
    }

    #[inline(always)]
    fn put(&mut self, lane: Lane, word: Word) {
        let mut tile = lane;
        for at in 1..word.len() {
            tile = Lane { letter: word.letter(at), ..self.next_square(tile) };
            self.take(tile);
            self.lanes.push(tile.turned());
        }
        self.lanes.push(tile);
    }

    /// The lane one square further along, with its room left as it was.
    #[inline]
    fn next_square(&self, lane: Lane) -> Lane {
        let at = lane.at + 1;
        Lane { at: if at == self.lengths[lane.direction() as usize] { 0 } else { at }, ..lane }
    }

    #[inline]
    fn take(&mut self, lane: Lane) {
        for Lane { line, at, .. } in [lane, lane.turned()] {
            self.taken[usize::from(line) % LINES] |= self.marks[usize::from(line >= FIRST_COLUMN)] << at;
        }
    }

    #[inline]
    fn measured(&self, lane: Lane) -> Lane {
        let ahead = self.taken[usize::from(lane.line) % LINES] >> 1 >> lane.at;
        Lane { room: ahead.trailing_zeros() as u8, ..lane }
    }

    /// Measures every lane again and drops those that are full or not `wanted`, without a branch.
    #[inline(always)]
    pub fn measure_lanes(&mut self, wanted: impl Fn(Lane) -> bool) {
        let mut open = 0;
        for index in 0..self.lanes.len() {
            let lane = self.measured(self.lanes[index]);
            self.lanes[open] = lane;
            open += usize::from((lane.room > 0) & wanted(lane));
        }
        self.lanes.truncate(open);
    }
}
