//! Which words count, and for how much.

use std::fmt;

use crate::lexicon::Obscurity;

/// A table of points by word length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    Standard,
    /// Like `Standard`, but two points a letter from nine letters up.
    SuperBig,
}

impl Scoring {
    pub const ALL: [Self; 2] = [Self::Standard, Self::SuperBig];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::SuperBig => "superbig",
        }
    }

    /// The scoring with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|scoring| scoring.name().eq_ignore_ascii_case(name))
    }

    pub const fn points(self, length: usize) -> u32 {
        match length {
            ..=4 => 1,
            5 => 2,
            6 => 3,
            7 => 5,
            9.. if matches!(self, Self::SuperBig) => 2 * length as u32,
            _ => 11,
        }
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The rules of a round or of one solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The fewest letters that a word may have. QU is two.
    pub min_length: usize,
    pub scoring: Scoring,
    /// If set, words more obscure than this do not count.
    pub common: Option<Obscurity>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_length: 3, scoring: Scoring::Standard, common: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_part_at_nine_letters() {
        let table = |scoring: Scoring| [3, 4, 5, 6, 7, 8, 9, 16].map(|length| scoring.points(length));
        assert_eq!(table(Scoring::Standard), [1, 1, 2, 3, 5, 11, 11, 11]);
        assert_eq!(table(Scoring::SuperBig), [1, 1, 2, 3, 5, 11, 18, 32]);
    }
}
