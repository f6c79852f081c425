//! What a bag holds, and counting the tiles that are out of sight.

use std::fmt::Debug;

use crate::lexicon::{Letter, SpellError, TileSet};

/// A game's tile, as it is in the bag or on a rack.
pub trait Tile: Copy + Ord + Debug {
    /// Every tile that the game takes from `set`, in ascending order.
    fn all(set: &TileSet) -> Vec<Self>;

    /// Reads one tile of a rack.
    fn read(text: &str, set: &TileSet) -> Result<Self, SpellError>;

    /// As it is written in a rack.
    fn text(self, set: &TileSet) -> &str;

    /// How many of it the game takes from `set`.
    fn count_in(self, set: &TileSet) -> u8 {
        Self::all(set).into_iter().filter(|&tile| tile == self).count() as u8
    }
}

impl Tile for Letter {
    fn all(set: &TileSet) -> Vec<Self> {
        set.tiles().collect()
    }

    fn read(text: &str, set: &TileSet) -> Result<Self, SpellError> {
        set.alphabet().letter(text)
    }

    fn text(self, set: &TileSet) -> &str {
        set.alphabet().tile(self)
    }
}

/// The set's tiles without `seen`, in ascending order; or the first of `seen` of which the set has too few.
pub fn rest_of_set<T: Tile>(set: &TileSet, seen: impl IntoIterator<Item = T>) -> Result<Vec<T>, T> {
    let mut rest = T::all(set);
    for tile in seen {
        rest.remove(rest.binary_search(&tile).map_err(|_| tile)?);
    }
    Ok(rest)
}

/// The tiles of all `parts` in ascending order, which tells nothing of where each one is.
pub fn sorted<'a, T: Tile + 'a>(parts: impl IntoIterator<Item = &'a [T]>) -> Vec<T> {
    let mut tiles: Vec<T> = parts.into_iter().flatten().copied().collect();
    tiles.sort_unstable();
    tiles
}
