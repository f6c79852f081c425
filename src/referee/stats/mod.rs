//! What a run of results says about strength. The formulas are those that fastchess and Fishtest use.

mod elo;
mod sprt;

pub use elo::Estimate;
pub use sprt::{EloModel, Sprt, Verdict};

use std::f64::consts::LN_10;

/// Normalised Elo for a lead of one standard deviation a game.
const NORMALISED_SCALE: f64 = 800.0 / LN_10;

/// How often each result came, worst to best: of single games when `N` is 3, of pairs when it is 5.
#[derive(Clone, Copy, Debug)]
struct Frequencies<const N: usize>([f64; N]);

impl<const N: usize> Frequencies<N> {
    const GAMES_A_SAMPLE: f64 = (N - 1) as f64 / 2.0;

    /// The score of the `rank`th result, from 0 to 1.
    fn score(rank: usize) -> f64 {
        rank as f64 / (N - 1) as f64
    }

    fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    fn average(&self, of_rank: impl Fn(usize) -> f64) -> f64 {
        (0..N).map(|rank| self.0[rank] * of_rank(rank)).sum::<f64>() / self.total()
    }

    fn mean(&self) -> f64 {
        self.average(Self::score)
    }

    fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average(|rank| (Self::score(rank) - mean).powi(2))
    }
}

#[cfg(test)]
#[track_caller]
fn assert_rounds_to(value: f64, expected: &str) {
    let decimals = expected.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    assert_eq!(format!("{value:.decimals$}"), expected);
}
