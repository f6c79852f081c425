//! How well known a word is.

use super::{Letter, TileSet};

/// How few people know a word, on SCOWL's scale of sizes: 10 is everyday, 35 a pocket dictionary's, 80 arcane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Obscurity(pub u8);

impl Obscurity {
    /// A guess for a list that does not say: long words and scarce letters are less known.
    pub(super) fn estimate(word: &[Letter], tiles: &TileSet) -> Self {
        let scarce = word.iter().filter(|&&letter| tiles.count(letter) < 3).count();
        Self((word.len() * 6 + scarce * 15).clamp(10, 80) as u8)
    }
}
