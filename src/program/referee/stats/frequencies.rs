//! Counts of results, with their mean and variance.

use std::f64::consts::LN_10;

/// Normalised Elo for a lead of one standard deviation a game.
pub const NORMALISED_SCALE: f64 = 800.0 / LN_10;

/// How often each result came, worst to best: of single games when `N` is 3, of pairs when it is 5.
#[derive(Clone, Copy, Debug)]
pub struct Frequencies<const N: usize>(pub [f64; N]);

impl<const N: usize> Frequencies<N> {
    pub const GAMES_A_SAMPLE: f64 = (N - 1) as f64 / 2.0;

    /// The score of the `rank`th result, from 0 to 1.
    pub fn score(rank: usize) -> f64 {
        rank as f64 / (N - 1) as f64
    }

    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn average(&self, of_rank: impl Fn(usize) -> f64) -> f64 {
        (0..N).map(|rank| self.0[rank] * of_rank(rank)).sum::<f64>() / self.total()
    }

    pub fn mean(&self) -> f64 {
        self.average(Self::score)
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|rank| (Self::score(rank) - mean).powi(2))
    }
}

#[cfg(test)]
#[track_caller]
pub fn assert_rounds_to(value: f64, expected: &str) {
    let decimals = expected.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    assert_eq!(format!("{value:.decimals$}"), expected);
}
