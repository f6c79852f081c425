//! Positions as text: what `state` shows and `position` sets.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete as character;
use nom::sequence::separated_pair;

use super::Player;
use crate::syntax::{Arguments, OneWord, ParseError};
use crate::text::composed;

const EMPTY_RACK: &str = "-";

/// A position that nobody has checked yet. It is read and written as the keys of `position`.
///
/// ```
/// use tilewright::scramble::{Game, Player, Setup};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), "size 3x5 racksize 3".parse()?, 0);
/// let setup: Setup = "board ....W/...../..... racks ???/HOY turn 2".parse()?;
/// game.set_position(&setup)?;
/// assert_eq!(game.legal_moves()[0].to_string(), "A5 d WHO points 3");
/// assert_eq!(game.setup(Some(Player::Two)), setup);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Each row's tiles, with `.` for an empty square and brackets round a tile of several letters.
    pub rows: Vec<String>,
    /// Each player's tiles, with `?` for an unknown one.
    pub racks: [String; 2],
    /// The scores, by seat.
    pub scores: [u32; 2],
    /// Whose move it is.
    pub turn: Player,
    /// How many passes in a row led here.
    pub passes: u32,
}

impl Setup {
    pub(super) const EMPTY: &str = ".";
    pub(super) const UNKNOWN: &str = "?";

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let (mut rows, mut racks, mut scores, mut turn, mut passes) = (None, None, [0, 0], Player::One, 0);
        let rack = || {
            take_till1(|glyph| glyph == '/')
                .map(|rack| if rack == EMPTY_RACK { String::new() } else { composed(rack) })
        };
        arguments.each_key(|key, arguments| {
            match key {
                "board" => {
                    rows = Some(arguments.word("the board's rows")?.split('/').map(composed).collect())
                }
                "racks" => {
                    let pair = separated_pair(rack(), tag("/"), rack());
                    racks = Some(arguments.value("two racks, as in RETAINS/??????? or QZ/-", pair)?.into());
                }
                "scores" => scores = read_scores(arguments)?,
                "turn" => turn = arguments.keyword()?,
                "passes" => passes = arguments.number()?,
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        let rows = rows.ok_or_else(|| arguments.expected("board"))?;
        let racks = racks.ok_or_else(|| arguments.expected("racks"))?;
        Ok(Self { rows, racks, scores, turn, passes })
    }
}

fn read_scores(arguments: &mut Arguments<'_>) -> Result<[u32; 2], ParseError> {
    Ok(arguments
        .value("two scores, as in 12/9", separated_pair(character::u32, tag("/"), character::u32))?
        .into())
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, racks, scores: [first_score, second_score], turn, passes } = self;
        let [first, second] =
            racks.each_ref().map(|rack| OneWord(if rack.is_empty() { EMPTY_RACK } else { rack }));
        write!(f, "board {} racks {first}/{second}", OneWord(&rows.join("/")))?;
        write!(f, " scores {first_score}/{second_score} turn {turn} passes {passes}")
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a position", text, Self::read)
    }
}
