//! The deals, and the bag that they fill.

use std::ops::Range;

use super::Player;
use crate::host::random::Random;
use crate::lexicon::{Letter, MAX_LETTERS, SpellError, TileSet, split_tiles};

/// How the seed orders the bag.
///
/// ```
/// use tilewright::scramble::{Deal, Game, Player, Rules};
///
/// let deal = Deal::Stacked("retains".into());
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
/// assert_eq!(game.rack(Player::One).concat(), "RETAINS");
/// # Ok::<(), tilewright::scramble::DealError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Each player draws from an own end of the shuffled bag, and so gets the same tiles whatever is played.
    #[default]
    Shuffle,
    /// The deal of the course assignment that the game comes from, by the C library's `rand`.
    Classic,
    /// These tiles first, then the rest shuffled.
    Stacked(String),
}

/// Why the tile set cannot give a [`Deal::Stacked`].
///
/// ```
/// use tilewright::scramble::{Deal, DealError, Game, Rules};
///
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), Deal::Stacked("ZZ".into()), 0);
/// assert_eq!(game.err(), Some(DealError::TooMany("Z".into(), 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// It names something that is no tile.
    #[error("bag: {0}")]
    Foreign(SpellError),
    /// It names this tile more often than the set has it, which is so many times.
    #[error("bag names more of {0} than the tile set's {1}")]
    TooMany(String, u8),
}

/// Where player 2 draws; player 1 always draws from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draws {
    FromFront,
    FromBothEnds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    order: Vec<Letter>,
    left: Range<usize>,
    draws: Draws,
}

impl Bag {
    pub fn deal(tiles: &TileSet, deal: &Deal, seed: u64) -> Result<Self, DealError> {
        match deal {
            Deal::Shuffle => Ok(Self::shuffled(tiles.tiles().collect(), seed)),
            Deal::Classic => Ok(Self::new(classic_order(tiles, seed), Draws::FromFront)),
            Deal::Stacked(text) => {
                let alphabet = tiles.alphabet();
                let order = split_tiles(text).map(|tile| alphabet.letter(tile).map_err(DealError::Foreign));
                let mut order = order.collect::<Result<Vec<_>, _>>()?;
                let rest = rest_of_set(tiles, order.iter().copied()).map_err(|letter| {
                    DealError::TooMany(alphabet.tile(letter).into(), tiles.count(letter))
                })?;
                order.extend(Self::shuffled(rest, seed).order);
                Ok(Self::new(order, Draws::FromFront))
            }
        }
    }

    pub fn shuffled(mut tiles: Vec<Letter>, seed: u64) -> Self {
        Random::new(seed).shuffle(&mut tiles);
        Self::new(tiles, Draws::FromBothEnds)
    }

    fn new(order: Vec<Letter>, draws: Draws) -> Self {
        Self { left: 0..order.len(), order, draws }
    }

    pub fn tiles(&self) -> &[Letter] {
        &self.order[self.left.clone()]
    }

    pub fn draws(&self) -> Draws {
        self.draws
    }

    pub fn draw(&mut self, player: Player) -> Option<Letter> {
        let from_back = self.draws == Draws::FromBothEnds && player == Player::Two;
        let slot = if from_back { self.left.next_back() } else { self.left.next() };
        slot.map(|slot| self.order[slot])
    }
}

/// The set's tiles without `taken`, in alphabet order; or a letter of which the set has too few.
pub(super) fn rest_of_set(
    tiles: &TileSet,
    taken: impl Iterator<Item = Letter>,
) -> Result<Vec<Letter>, Letter> {
    let mut owed = [0; MAX_LETTERS];
    for letter in taken {
        if owed[letter.index()] == tiles.count(letter) {
            return Err(letter);
        }
        owed[letter.index()] += 1;
    }
    let left =
        |letter: Letter| std::iter::repeat_n(letter, (tiles.count(letter) - owed[letter.index()]).into());
    Ok(tiles.alphabet().letters().flat_map(left).collect())
}

fn classic_order(tiles: &TileSet, seed: u64) -> Vec<Letter> {
    let mut slots: Vec<_> = tiles.tiles().map(Some).collect();
    let count = slots.len();
    let mut state = seed as u32;
    let draw = || {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        let wanted = (state >> 16 & 32_767) as usize;
        (wanted..wanted + count).find_map(|slot| slots[slot % count].take())
    };
    std::iter::from_fn(draw).collect()
}
