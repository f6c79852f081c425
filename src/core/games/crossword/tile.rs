//! Tiles in a rack and on the board.

use crate::lexicon::{Letter, SpellError, TileSet, unbracketed};
use crate::tile_play;

/// A tile in the bag or in a rack. The blank sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum Tile {
    Letter(Letter),
    Blank,
}

impl Tile {
    pub fn value(self, set: &TileSet) -> u32 {
        match self {
            Self::Letter(letter) => set.value(letter).into(),
            Self::Blank => 0,
        }
    }
}

impl tile_play::Tile for Tile {
    fn all(set: &TileSet) -> Vec<Self> {
        set.tiles().map(Self::Letter).chain(std::iter::repeat_n(Self::Blank, set.blanks().into())).collect()
    }

    fn read(text: &str, set: &TileSet) -> Result<Self, SpellError> {
        if unbracketed(text) == "?" {
            return Ok(Self::Blank);
        }
        let letter = set.alphabet().letter(text)?;
        Ok(if is_lower_case(text) { Self::Blank } else { Self::Letter(letter) })
    }

    fn text(self, set: &TileSet) -> &str {
        match self {
            Self::Letter(letter) => set.alphabet().tile(letter),
            Self::Blank => "?",
        }
    }
}

/// A tile on the board, where a blank stands for a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct BoardTile {
    pub letter: Letter,
    pub is_blank: bool,
}

impl BoardTile {
    /// What it was in the rack.
    pub fn tile(self) -> Tile {
        if self.is_blank { Tile::Blank } else { Tile::Letter(self.letter) }
    }
}

/// Whether one tile's text names a blank. `[Ch]` does not.
pub(super) fn is_lower_case(text: &str) -> bool {
    text.chars().any(char::is_lowercase) && !text.chars().any(char::is_uppercase)
}

pub(super) fn total_value(tiles: &[Tile], set: &TileSet) -> i64 {
    tiles.iter().map(|tile| i64::from(tile.value(set))).sum()
}

/// `tiles` without one of each of `others`.
pub(super) fn without(tiles: &[Tile], others: &[Tile]) -> Vec<Tile> {
    let mut rest = tiles.to_vec();
    for other in others {
        if let Some(slot) = rest.iter().position(|tile| tile == other) {
            rest.remove(slot);
        }
    }
    rest
}
