//! What a word is worth.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use nom::Parser;
use nom::character::complete::{self as character, char};
use nom::combinator::rest;
use nom::multi::separated_list1;
use nom::sequence::separated_pair;

use crate::lexicon::MAX_WORD_LENGTH;
use crate::syntax::{Arguments, ParseError};

/// What a word is worth, before any bonus.
///
/// ```
/// use tilewright::boggle::Scoring;
///
/// assert_eq!(Scoring::Standard.points_for_length(7), Some(5));
/// assert_eq!("wordhunt".parse::<Scoring>()?.points_for_length(9), Some(2600));
/// assert_eq!("3:1,6:10".parse::<Scoring>()?.points_for_length(8), Some(10));
/// assert_eq!(Scoring::Values.points_for_length(7), None);
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// 1 point for up to 4 letters, then 2, 3, 5, and 11 from 8 letters up.
    #[default]
    Standard,
    /// Like `Standard`, but 2 points a letter from 9 letters up.
    SuperBig,
    /// 100 for up to 3 letters, then 400, 800, 1,400, and 400 more for each further letter.
    WordHunt,
    /// The values of the tiles that spell it.
    Values,
    /// Your own points by length.
    Table(LengthTable),
}

const NAMED: [(&str, Scoring); 4] = [
    ("standard", Scoring::Standard),
    ("superbig", Scoring::SuperBig),
    ("wordhunt", Scoring::WordHunt),
    ("values", Scoring::Values),
];

impl Scoring {
    /// What a word of so many letters scores, unless that depends on the letters.
    pub fn points_for_length(&self, length: usize) -> Option<u32> {
        let length = length.min(MAX_WORD_LENGTH);
        Some(match (self, length) {
            (Self::Values, _) => return None,
            (Self::Table(table), _) => table.points(length),
            (Self::WordHunt, ..=3) => 100,
            (Self::WordHunt, 4) => 400,
            (Self::WordHunt, 5) => 800,
            (Self::WordHunt, _) => 1400 + 400 * (length as u32 - 6),
            (Self::SuperBig, 9..) => 2 * length as u32,
            (_, ..=4) => 1,
            (_, 5) => 2,
            (_, 6) => 3,
            (_, 7) => 5,
            _ => 11,
        })
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let named = rest.map_opt(|text: &str| {
            NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|(_, scoring)| scoring)
        });
        let steps = separated_list1(char(','), separated_pair(character::usize, char(':'), character::u32));
        let wanted = "standard, superbig, wordhunt, values, or a table such as 3:1,5:2,8:11, \
                      whose lengths rise from 1 to 64 and whose points are at most 1000000";
        arguments.value(wanted, named.or(steps.map_opt(LengthTable::new).map(Self::Table)))
    }
}

impl FromStr for Scoring {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("scoring", text, Self::read)
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table) => table.fmt(f),
            _ => NAMED.iter().filter(|(_, named)| named == self).try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

/// Points by a word's length, in steps: `3:1,5:2` gives 1 point from three letters and 2 from five.
///
/// ```
/// use tilewright::boggle::{LengthTable, Scoring};
///
/// let table = LengthTable::new([(4, 1), (7, 10)]).unwrap();
/// assert_eq!([3, 4, 6, 12].map(|length| table.points(length)), [0, 1, 1, 10]);
/// assert_eq!(Scoring::Table(table).to_string(), "4:1,7:10");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LengthTable(Arc<[(usize, u32)]>);

impl LengthTable {
    /// The most that a table may give a word.
    pub const MAX_POINTS: u32 = 1_000_000;

    /// Each step is a length, and the points from that length up. `None` unless there is a step, the lengths rise
    /// within 1 to 64, and no points pass [`LengthTable::MAX_POINTS`].
    pub fn new(steps: impl IntoIterator<Item = (usize, u32)>) -> Option<Self> {
        let steps: Arc<[_]> = steps.into_iter().collect();
        let fits =
            |&(length, points): &_| (1..=MAX_WORD_LENGTH).contains(&length) && points <= Self::MAX_POINTS;
        let is_sound = !steps.is_empty() && steps.iter().all(fits) && steps.is_sorted_by(|a, b| a.0 < b.0);
        is_sound.then_some(Self(steps))
    }

    /// Nothing for a word that is shorter than the first step.
    pub fn points(&self, length: usize) -> u32 {
        self.0.iter().rfind(|&&(from, _)| from <= length).map_or(0, |&(_, points)| points)
    }
}

impl fmt::Display for LengthTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &Vec::from_iter(self.0.iter().map(|(length, points)| format!("{length}:{points}"))).join(","),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_gives_its_published_points() {
        let table = |name: &str| {
            [2, 3, 4, 5, 6, 7, 8, 9, 16]
                .map(|length| name.parse::<Scoring>().unwrap().points_for_length(length).unwrap())
        };
        assert_eq!(table("standard"), [1, 1, 1, 2, 3, 5, 11, 11, 11]);
        assert_eq!(table("SuperBig"), [1, 1, 1, 2, 3, 5, 11, 18, 32]);
        assert_eq!(table("wordhunt"), [100, 100, 400, 800, 1400, 1800, 2200, 2600, 5400]);
        assert_eq!(table("3:1,5:0,9:7"), [0, 1, 1, 0, 0, 0, 0, 7, 7]);
    }

    #[test]
    fn a_table_rises_and_keeps_within_limits() {
        assert_eq!("1:0,64:1000000".parse::<Scoring>().unwrap().to_string(), "1:0,64:1000000");
        for wrong in ["3", "1,2,3", "3:1,", "3:1,3:2", "5:1,3:2", "0:1", "65:1", "3:1000001", "3:-1"] {
            assert!(matches!(wrong.parse::<Scoring>(), Err(ParseError::BadValue { .. })), "{wrong}");
        }
    }
}
