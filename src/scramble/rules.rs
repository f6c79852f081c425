//! The rule keys of a game.

use std::ops::{Deref, RangeInclusive};

use super::{Direction, MAX_RACK, Size, Square};
use crate::lexicon::{Letter, TileSet};

const SIDES: RangeInclusive<u8> = 2..=15;
const RACK_SIZES: RangeInclusive<usize> = 2..=MAX_RACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// One point a letter.
    Length,
    /// The tiles' values.
    Values,
}

impl Scoring {
    pub fn points(self, tiles: &TileSet, letter: Letter) -> u8 {
        match self {
            Self::Length => 1,
            Self::Values => tiles.value(letter),
        }
    }
}

/// Rules as someone asked for them; [`RulesDraft::check`] makes them [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesDraft {
    pub size: Size,
    pub rack_size: usize,
    /// Where the first word must begin, if anywhere.
    pub start: Option<Square>,
    pub wrap: bool,
    pub scoring: Scoring,
    pub open_racks: bool,
}

impl Default for RulesDraft {
    fn default() -> Self {
        Self {
            size: Size { rows: 10, columns: 10 },
            rack_size: 7,
            start: None,
            wrap: false,
            scoring: Scoring::Length,
            open_racks: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("size {0} is out of range: rows and columns go from {min} to {max}", min = SIDES.start(), max = SIDES.end())]
    Size(Size),
    #[error("racksize {0} is out of range: it goes from {min} to {max}", min = RACK_SIZES.start(), max = RACK_SIZES.end())]
    RackSize(usize),
    #[error("start {0} is off the {1} board")]
    Start(Square, Size),
}

impl RulesDraft {
    pub fn check(self) -> Result<Rules, RulesError> {
        if !SIDES.contains(&self.size.rows) || !SIDES.contains(&self.size.columns) {
            return Err(RulesError::Size(self.size));
        }
        if !RACK_SIZES.contains(&self.rack_size) {
            return Err(RulesError::RackSize(self.rack_size));
        }
        match self.start {
            Some(start) if !self.size.contains(start) => Err(RulesError::Start(start, self.size)),
            _ => Ok(Rules(self)),
        }
    }
}

/// Rules that can be played. Their keys read as a [`RulesDraft`]'s, but cannot change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules(RulesDraft);

impl Deref for Rules {
    type Target = RulesDraft;

    fn deref(&self) -> &RulesDraft {
        &self.0
    }
}

impl Rules {
    /// The default rules with `start A1`, which make a fair game.
    pub fn tournament() -> Self {
        Self::default().opening_on_a1()
    }

    /// The same rules, but a first word that could begin anywhere begins on A1.
    pub fn opening_on_a1(self) -> Self {
        Self(RulesDraft { start: self.start.or(Some(Square::A1)), ..self.0 })
    }

    /// Whether a first word can run along an edge into the bottom right corner, which leaves no reply.
    pub fn allow_shutout(&self) -> bool {
        let corner = self.size.corner();
        let reaches_corner = |start: Square| {
            let (down, across) = (corner.row - start.row, corner.column - start.column);
            down.min(across) == 0 && (1..self.rack_size).contains(&usize::from(down.max(across)))
        };
        !self.wrap && self.start.is_none_or(reaches_corner)
    }

    /// The squares that a word would cover: up to the edge, or round and round on a wrapping board.
    pub fn squares_from(&self, start: Square, direction: Direction) -> impl Iterator<Item = Square> + use<> {
        let (size, wrap) = (self.size, self.wrap);
        std::iter::successors(
            Some(start).filter(|&start| size.contains(start)),
            move |&Square { row, column }| {
                let next = match direction {
                    Direction::Across => Square { row, column: column + 1 },
                    Direction::Down => Square { row: row + 1, column },
                };
                let wrapped = Square { row: next.row % size.rows, column: next.column % size.columns };
                (wrap || next == wrapped).then_some(wrapped)
            },
        )
    }
}
