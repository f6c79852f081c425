//! The tiles that are left to draw, in the order that `protocol.md` fixes for each seed.

use super::{Deal, DealError, Tile, rest_of_set, sorted};
use crate::host::random::Random;
use crate::lexicon::{TileSet, split_tiles};

/// Where a player draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bag<T> {
    tiles: Vec<T>,
    /// Where players 2 and 4 draw. The others always draw from the front.
    second_end: End,
    /// How many tiles at the front were stacked there, and stay ahead of any that are put back.
    stacked: usize,
    seed: u64,
    /// How often tiles were put back.
    returns: u64,
}

impl<T: Tile> Bag<T> {
    /// All the tiles of a set.
    pub fn deal(set: &TileSet, deal: &Deal, seed: u64) -> Result<Self, DealError> {
        let from_front = |tiles, stacked| Self { tiles, second_end: End::Front, stacked, seed, returns: 0 };
        match deal {
            Deal::Shuffle => Ok(Self::shuffled(T::all(set), seed)),
            Deal::Classic => Ok(from_front(classic_order(T::all(set), seed), 0)),
            Deal::Stacked(text) => {
                let first = split_tiles(text).map(|tile| T::read(tile, set).map_err(DealError::Foreign));
                let first = first.collect::<Result<Vec<_>, _>>()?;
                let rest = rest_of_set(set, first.iter().copied())
                    .map_err(|tile| DealError::TooMany(tile.text(set).into(), tile.count_in(set)))?;
                Ok(from_front([&first, Self::shuffled(rest, seed).tiles()].concat(), first.len()))
            }
        }
    }

    /// These tiles, to be drawn from both ends.
    pub fn shuffled(mut tiles: Vec<T>, seed: u64) -> Self {
        Random::new(seed).shuffle(&mut tiles);
        Self { tiles, second_end: End::Back, stacked: 0, seed, returns: 0 }
    }

    /// Front first.
    pub fn tiles(&self) -> &[T] {
        &self.tiles
    }

    /// Where the player in `seat` draws. Seats count from 0.
    pub fn end_of(&self, seat: usize) -> End {
        if seat.is_multiple_of(2) { End::Front } else { self.second_end }
    }

    pub fn draw(&mut self, seat: usize) -> Option<T> {
        match self.end_of(seat) {
            End::Front => (!self.tiles.is_empty()).then(|| self.remove(0)),
            End::Back => self.tiles.pop(),
        }
    }

    /// Takes out the foremost such tile, if there is one.
    pub fn take(&mut self, tile: T) -> Option<T> {
        self.tiles.iter().position(|&held| held == tile).map(|slot| self.remove(slot))
    }

    /// Puts tiles back, in ascending order, each at a random place behind the stacked ones. The places come from
    /// the seed's stream 1 the first time, from stream 2 the next, and so on.
    pub fn put_back(&mut self, tiles: &[T]) {
        self.returns += 1;
        let mut random = Random::stream(self.seed, self.returns);
        for tile in sorted([tiles]) {
            let places = self.tiles.len() - self.stacked + 1;
            self.tiles.insert(self.stacked + random.below(places), tile);
        }
    }

    /// Hides again the next `count` tiles that `seat` would draw, once its player has seen them. Stacked tiles stay.
    pub fn scatter_next(&mut self, seat: usize, count: usize) {
        let length = self.tiles.len();
        let seen = match self.end_of(seat) {
            End::Front => self.stacked.min(count)..count.min(length),
            End::Back => length.saturating_sub(count)..length,
        };
        let seen = Vec::from_iter(self.tiles.drain(seen));
        self.put_back(&seen);
    }

    fn remove(&mut self, slot: usize) -> T {
        self.stacked -= usize::from(slot < self.stacked);
        self.tiles.remove(slot)
    }
}

fn classic_order<T>(tiles: Vec<T>, seed: u64) -> Vec<T> {
    let mut slots: Vec<_> = tiles.into_iter().map(Some).collect();
    let count = slots.len();
    let mut state = seed as u32;
    let draw = || {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        let wanted = (state >> 16 & 32_767) as usize;
        (wanted..wanted + count).find_map(|slot| slots[slot % count].take())
    };
    std::iter::from_fn(draw).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Letter;

    fn dealt(deal: Deal, seed: u64) -> Bag<Letter> {
        Bag::deal(&TileSet::english(), &deal, seed).unwrap()
    }

    fn draw(bag: &mut Bag<Letter>, seat: usize, count: usize) -> Vec<Letter> {
        (0..count).map_while(|_| bag.draw(seat)).collect()
    }

    fn text(tiles: &[Letter]) -> String {
        TileSet::english().alphabet().tiles_text(tiles)
    }

    #[test]
    fn the_seats_take_turns_at_the_two_ends() {
        let mut bag = dealt(Deal::Shuffle, 0);
        let drawn = [0, 1, 2, 3].map(|seat| text(&draw(&mut bag, seat, 3)));
        assert_eq!(drawn, ["AYS", "ETU", "CDE", "ORE"]);
    }

    #[test]
    fn tiles_that_are_put_back_can_land_anywhere_behind_the_stacked_ones() {
        let mut places = std::collections::BTreeSet::new();
        for seed in 0..2000 {
            let mut bag = dealt(Deal::Stacked("ZAB".into()), seed);
            let drawn = draw(&mut bag, 1, 1);
            bag.put_back(&drawn);
            assert_eq!(sorted([bag.tiles()]), Letter::all(&TileSet::english()));
            places.extend(bag.tiles().iter().position(|&tile| tile == drawn[0]));
        }
        assert_eq!(places, (2..98).collect());
    }

    #[test]
    fn the_order_in_which_tiles_are_handed_back_changes_nothing() {
        let mut bag = dealt(Deal::Shuffle, 0);
        let mut drawn = draw(&mut bag, 0, 7);
        let mut other = bag.clone();
        bag.put_back(&drawn);
        drawn.reverse();
        other.put_back(&drawn);
        assert_eq!(bag, other);
    }
}
