//! The rule keys of a game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::combinator::value;

use super::square::square;
use super::{Direction, MAX_RACK, Placement, Size, Square};
use crate::lexicon::{Letter, TileSet};
use crate::syntax::{Arguments, Key, Keys, ParseError, SWITCH, keyword_from_str, switch};

const SIDES: RangeInclusive<u8> = 2..=15;
const RACK_SIZES: RangeInclusive<usize> = 2..=MAX_RACK;

/// What a word is worth.
///
/// ```
/// use tilewright::scramble::{Game, Rules, Scoring};
///
/// let rules = Rules::default().with_scoring(Scoring::Values);
/// let mut game = Game::new(&tilewright::Lexicon::english(), rules, 0);
/// assert_eq!(game.play(&"A1 a daisy".parse()?)?.points, 2 + 1 + 1 + 1 + 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Scoring {
    /// One point a tile.
    Length,
    /// The tiles' values.
    Values,
}

keyword_from_str!(Scoring, "scoring");

impl Scoring {
    pub(crate) fn points(self, tiles: &TileSet, letter: Letter) -> u8 {
        match self {
            Self::Length => 1,
            Self::Values => tiles.value(letter),
        }
    }
}

/// Rules that can be played. They are read and written as the keys of `newgame`.
///
/// ```
/// use tilewright::scramble::{Rules, Size};
///
/// let rules: Rules = "size 8x8 wrap on".parse()?;
/// assert_eq!(rules, Rules::default().with_size(Size { rows: 8, columns: 8 })?.with_wrap(true));
/// assert_eq!(rules.to_string(), "size 8x8 racksize 7 start any wrap on scoring length openracks off");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) size: Size,
    pub(super) rack_size: usize,
    pub(super) start: Option<Square>,
    pub(super) wrap: bool,
    pub(super) scoring: Scoring,
    pub(super) open_racks: bool,
}

/// 10x10, racks of 7, a point a tile, and a first word that may go anywhere.
impl Default for Rules {
    fn default() -> Self {
        let size = Size { rows: 10, columns: 10 };
        Self { size, rack_size: 7, start: None, wrap: false, scoring: Scoring::Length, open_racks: false }
    }
}

/// Keys are read unchecked, since one may depend on a later one. [`Rules::checked`] must follow.
impl Keys for Rules {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "size",
            values: "RxC",
            meaning: "Rows and columns, each 2 to 15",
            is_always_shown: true,
            read: |rules, arguments| Size::read(arguments).map(|size| rules.size = size),
            show: |rules| Some(rules.size.to_string()),
        },
        Key {
            name: "racksize",
            values: "N",
            meaning: "Tiles in a rack, 2 to 8",
            is_always_shown: true,
            read: |rules, arguments| arguments.number().map(|tiles| rules.rack_size = tiles),
            show: |rules| Some(rules.rack_size.to_string()),
        },
        Key {
            name: "start",
            values: "any|SQUARE",
            meaning: "Where the first word must begin; A1 makes a fair game",
            is_always_shown: true,
            read: |rules, arguments| {
                let start = value(None, tag_no_case("any")).or(square.map(Some));
                arguments.value("any, or a square such as A1", start).map(|start| rules.start = start)
            },
            show: |rules| Some(rules.start.map_or("any".into(), |square| square.to_string())),
        },
        Key {
            name: "wrap",
            values: SWITCH,
            meaning: "Let words go on past the right and bottom edges",
            is_always_shown: true,
            read: |rules, arguments| arguments.switch().map(|is_on| rules.wrap = is_on),
            show: |rules| Some(switch(rules.wrap)),
        },
        Key {
            name: "scoring",
            values: "length|values",
            meaning: "A point a tile, or the tiles' values",
            is_always_shown: true,
            read: |rules, arguments| arguments.keyword().map(|scoring| rules.scoring = scoring),
            show: |rules| Some(rules.scoring.to_string()),
        },
        Key {
            name: "openracks",
            values: SWITCH,
            meaning: "Let each player know the other's rack",
            is_always_shown: true,
            read: |rules, arguments| arguments.switch().map(|is_on| rules.open_racks = is_on),
            show: |rules| Some(switch(rules.open_racks)),
        },
    ];
}

/// Why rules cannot be played.
///
/// ```
/// use tilewright::scramble::{Rules, RulesError};
///
/// assert_eq!(Rules::default().with_rack_size(9), Err(RulesError::RackSize(9)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is not 2 to 15 squares.
    #[error("size {0} is out of range: rows and columns go from {min} to {max}", min = SIDES.start(), max = SIDES.end())]
    Size(Size),
    /// A rack is not 2 to 8 tiles.
    #[error("racksize {0} is out of range: it goes from {min} to {max}", min = RACK_SIZES.start(), max = RACK_SIZES.end())]
    RackSize(usize),
    /// The start square is off a board of this size.
    #[error("start {0} is off the {1} board")]
    Start(Square, Size),
}

impl From<RulesError> for ParseError {
    fn from(error: RulesError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl Rules {
    /// The default rules with `start A1`. They make a fair game, where the default is a forced win for player 1.
    pub fn tournament() -> Self {
        Self::default().opening_on_a1()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in a full rack.
    pub fn rack_size(&self) -> usize {
        self.rack_size
    }

    /// Where the first word must begin, if anywhere.
    pub fn start(&self) -> Option<Square> {
        self.start
    }

    /// Whether words run on past the right and bottom edges.
    pub fn wrap(&self) -> bool {
        self.wrap
    }

    /// What a word is worth.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Whether each player may know the other's rack.
    pub fn open_racks(&self) -> bool {
        self.open_racks
    }

    /// Changes [`Rules::size`].
    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        Self { size, ..self }.checked()
    }

    /// Changes [`Rules::rack_size`].
    pub fn with_rack_size(self, rack_size: usize) -> Result<Self, RulesError> {
        Self { rack_size, ..self }.checked()
    }

    /// Changes [`Rules::start`].
    pub fn with_start(self, start: Option<Square>) -> Result<Self, RulesError> {
        Self { start, ..self }.checked()
    }

    /// Changes [`Rules::wrap`].
    pub fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Changes [`Rules::scoring`].
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Changes [`Rules::open_racks`].
    pub fn with_open_racks(self, open_racks: bool) -> Self {
        Self { open_racks, ..self }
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

    pub(crate) fn checked(self) -> Result<Self, RulesError> {
        if !SIDES.contains(&self.size.rows) || !SIDES.contains(&self.size.columns) {
            return Err(RulesError::Size(self.size));
        }
        if !RACK_SIZES.contains(&self.rack_size) {
            return Err(RulesError::RackSize(self.rack_size));
        }
        match self.start {
            Some(start) if !self.size.contains(start) => Err(RulesError::Start(start, self.size)),
            _ => Ok(self),
        }
    }

    /// Reads rule keys, such as `size 8x8 wrap on`, over these rules.
    #[doc(hidden)]
    pub fn with_keys(self, text: &str) -> Result<Self, ParseError> {
        let arguments = &mut Arguments::new("the rules", text);
        arguments.skip("scramble");
        Ok(self.read_keys(arguments).map_err(|error| error.listing_keys::<Self>("rule"))?.checked()?)
    }

    /// The same rules, but a first word that could begin anywhere begins on A1.
    #[doc(hidden)]
    pub fn opening_on_a1(self) -> Self {
        Self { start: self.start.or(Some(Square::A1)), ..self }
    }

    pub(crate) fn squares_of(&self, placement: Placement) -> impl Iterator<Item = Square> + use<> {
        self.squares_from(placement.square, placement.direction).take(placement.word.len())
    }

    /// Whether some first word could [shut the other player out](Rules::shuts_out).
    #[doc(hidden)]
    pub fn allow_shutout(&self) -> bool {
        let reaches_corner = |start| {
            let mut lanes = Direction::BOTH
                .into_iter()
                .flat_map(|way| self.squares_from(start, way).take(self.rack_size).skip(1));
            lanes.any(|square| square == self.size.corner())
        };
        !self.wrap && self.start.is_none_or(reaches_corner)
    }

    /// Whether a first word runs along an edge into the bottom right corner, which leaves no reply.
    pub(crate) fn shuts_out(&self, first_word: Placement) -> bool {
        !self.wrap && self.squares_of(first_word).last() == Some(self.size.corner())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keys_text())
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::default().with_keys(text)
    }
}
