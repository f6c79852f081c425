//! A player's tiles, in the order that the player sees them.

use arrayvec::ArrayVec;
use tilewright_tables::MAX_RACK;

use super::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack<T>(ArrayVec<T, MAX_RACK>);

impl<T: Tile> Rack<T> {
    pub fn tiles(&self) -> &[T] {
        &self.0
    }

    /// Which slots supply `tiles`, the leftmost of equal tiles first; or the first tile that is missing.
    pub fn slots_for(&self, tiles: impl IntoIterator<Item = T>) -> Result<[bool; MAX_RACK], T> {
        let mut taken = [false; MAX_RACK];
        for tile in tiles {
            let slot = (0..self.0.len()).find(|&slot| !taken[slot] && self.0[slot] == tile).ok_or(tile)?;
            taken[slot] = true;
        }
        Ok(taken)
    }

    /// Refills the played slots from left to right. Those that `draw` cannot fill close up.
    pub fn replace(&mut self, played: [bool; MAX_RACK], mut draw: impl FnMut() -> Option<T>) {
        let refilled = |(&tile, played)| if played { draw() } else { Some(tile) };
        *self = self.0.iter().zip(played).filter_map(refilled).collect();
    }
}

impl<T> Default for Rack<T> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T> FromIterator<T> for Rack<T> {
    fn from_iter<I: IntoIterator<Item = T>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}
