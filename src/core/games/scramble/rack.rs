//! A player's tiles, in the order that the player sees them.

use arrayvec::ArrayVec;

use super::MAX_RACK;
use crate::lexicon::Letter;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rack(ArrayVec<Letter, MAX_RACK>);

impl Rack {
    pub fn tiles(&self) -> &[Letter] {
        &self.0
    }

    /// Which slots supply `letters`, the leftmost of equal tiles first; or the first letter that is missing.
    pub(super) fn slots_for(
        &self,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Result<[bool; MAX_RACK], Letter> {
        let mut taken = [false; MAX_RACK];
        for letter in letters {
            let slot =
                (0..self.0.len()).find(|&slot| !taken[slot] && self.0[slot] == letter).ok_or(letter)?;
            taken[slot] = true;
        }
        Ok(taken)
    }

    /// Refills the played slots from left to right. Those that `draw` cannot fill close up.
    pub(super) fn replace(&mut self, played: [bool; MAX_RACK], mut draw: impl FnMut() -> Option<Letter>) {
        *self = self
            .0
            .iter()
            .zip(played)
            .filter_map(|(&tile, played)| if played { draw() } else { Some(tile) })
            .collect();
    }
}

impl FromIterator<Letter> for Rack {
    fn from_iter<I: IntoIterator<Item = Letter>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}
