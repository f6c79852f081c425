//! Leads and chances as integers, so that sums do not depend on their order.

use std::ops::{Add, Neg, Sub};

/// A lead, in hundredths of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equity(pub i32);

impl Equity {
    pub fn points(points: impl Into<i32>) -> Self {
        Self(points.into() * 100)
    }
}

impl Add for Equity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Equity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Equity {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// A move, and its points plus what the position that it leaves is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated<P> {
    pub play: Option<P>,
    pub equity: Equity,
}

/// How a game is expected to end, for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// The chance of winning, out of [`Evaluation::CERTAIN`]. A draw counts half.
    pub win: i32,
    pub spread: Equity,
}

impl Evaluation {
    pub const CERTAIN: i32 = 1_000_000;

    /// A game that ends with this lead.
    pub fn certain(spread: Equity) -> Self {
        Self { win: (spread.0.signum() + 1) * Self::CERTAIN / 2, spread }
    }

    /// A game with odds of winning whose logarithm is `log_odds`.
    pub fn likely(spread: Equity, log_odds: f32) -> Self {
        Self { win: (Self::CERTAIN as f32 * logistic(log_odds)) as i32, spread }
    }

    pub fn for_other_player(self) -> Self {
        Self { win: Self::CERTAIN - self.win, spread: -self.spread }
    }

    pub fn win_in_thousandths(self) -> u32 {
        ((self.win + 500) / 1000).unsigned_abs()
    }
}

/// A chance from its log-odds. `libm` gives the same bits on every platform.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
