//! Where a match's deals come from.

use rand::TryRng;
use rand::rngs::{SysError, SysRng};
use serde::{Deserialize, Serialize};
use tilewright_core::host::random::Random;

/// A deal's seed has 53 bits, which every JSON reader keeps exactly.
const UNUSED_BITS: u32 = 11;

/// How the games of a stage are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "DealKeys", into = "DealKeys")]
pub enum Deals {
    /// Both games of a pair have the deal that this seed and the pair's number give.
    Seeded(u64),
    /// As seed 0, for as long as only the built-in engine plays.
    DefaultSeed,
    /// Each game has a deal of its own from the operating system, so no engine can know it.
    Fresh,
}

/// What one game is dealt from.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub pair: u32,
    pub seed: u64,
    /// No engine may be able to know any of its hidden tiles.
    pub is_fresh: bool,
}

impl Deals {
    pub fn new(seed: Option<u64>, has_outside_program: bool) -> Self {
        seed.map_or(if has_outside_program { Self::Fresh } else { Self::DefaultSeed }, Self::Seeded)
    }

    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Seeded(seed) => Some(seed),
            Self::DefaultSeed => Some(0),
            Self::Fresh => None,
        }
    }

    /// Whether the two can be stages of one match.
    pub fn agree_with(self, other: Self) -> bool {
        self.seed() == other.seed() || !matches!((self, other), (Self::Seeded(_), _) | (_, Self::Seeded(_)))
    }

    /// How a command that asks for `self` goes on with a match whose latest stage has `latest`.
    pub fn continuing(self, latest: Self) -> Self {
        match (self, latest) {
            // Releases up to 0.2.0 wrote seed 0 where none was given.
            (Self::DefaultSeed | Self::Fresh, Self::Seeded(0) | Self::Fresh) => latest,
            _ => self,
        }
    }

    /// The seed of a pair's deal, unless deals are fresh.
    pub fn of_pair(self, pair: u32) -> Option<u64> {
        self.seed().map(|seed| Random::stream(seed, pair.into()).next_u64() >> UNUSED_BITS)
    }

    /// Call it once for each game that is begun, and show the result to nobody until that game is over.
    pub fn draw(self, pair: u32) -> Result<Deal, SysError> {
        let fresh = || SysRng.try_next_u64().map(|bits| bits >> UNUSED_BITS);
        Ok(Deal { pair, seed: self.of_pair(pair).map_or_else(fresh, Ok)?, is_fresh: self == Self::Fresh })
    }
}

/// As the match file has it.
#[derive(Serialize, Deserialize)]
struct DealKeys {
    #[serde(deserialize_with = "Option::deserialize")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seed_is_default: bool,
}

impl From<DealKeys> for Deals {
    fn from(DealKeys { seed, seed_is_default }: DealKeys) -> Self {
        match seed {
            Some(0) if seed_is_default => Self::DefaultSeed,
            Some(seed) => Self::Seeded(seed),
            None => Self::Fresh,
        }
    }
}

impl From<Deals> for DealKeys {
    fn from(deals: Deals) -> Self {
        Self { seed: deals.seed(), seed_is_default: deals == Deals::DefaultSeed }
    }
}
