//! Elo differences, with their margins.

use std::f64::consts::{LN_10, SQRT_2};

use serde::Serialize;

use super::frequencies::{Frequencies, NORMALISED_SCALE};

/// Standard deviations on each side of a 95% interval.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// A difference in strength. Every figure is finite, and each margin is half of a 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub elo: f64,
    pub elo_error: f64,
    pub nelo: f64,
    pub nelo_error: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub los: f64,
    /// One side won every game, so the figures are those of a match with one draw in it.
    pub sweep: bool,
}

impl Estimate {
    /// From counts of results, worst to best. `None` when there are none.
    pub fn new<const N: usize>(counts: [u64; N]) -> Option<Self> {
        let results = Frequencies(counts.map(|count| count as f64));
        let samples = results.total();
        if samples == 0.0 {
            return None;
        }
        let step = Frequencies::<N>::score(1);
        let score = results.mean().clamp(step / samples, 1.0 - step / samples);
        // Results that are all alike prove no certainty: allow that one might have been a step away.
        let all_alike = counts.iter().filter(|&&count| count > 0).count() == 1;
        let variance = if all_alike { step * step / samples } else { results.variance() };
        let standard_error = (variance / samples).sqrt();
        let games = Frequencies::<N>::GAMES_A_SAMPLE;
        Some(Self {
            elo: elo(score),
            elo_error: elo_margin(score, Z_95 * standard_error),
            nelo: (score - 0.5) / (games * variance).sqrt() * NORMALISED_SCALE,
            nelo_error: Z_95 / (games * samples).sqrt() * NORMALISED_SCALE,
            los: libm::erfc((0.5 - score) / (standard_error * SQRT_2)) / 2.0,
            sweep: all_alike && counts[0] + counts[N - 1] > 0,
        })
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn elo_margin(score: f64, margin: f64) -> f64 {
    if margin < score.min(1.0 - score) {
        (elo(score + margin) - elo(score - margin)) / 2.0
    } else {
        // One end of the interval is infinite, so the curve's slope stands in for it.
        margin * 400.0 / (LN_10 * score * (1.0 - score))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::frequencies::assert_rounds_to;
    use super::*;

    /// `expected` is Elo, its margin, normalised Elo, its margin and LOS in percent; `-` is not given.
    #[track_caller]
    fn check<const N: usize>(counts: [u64; N], expected: &str) {
        let Estimate { elo, elo_error, nelo, nelo_error, los, .. } = Estimate::new(counts).unwrap();
        let figures = [elo, elo_error, nelo, nelo_error, los * 100.0].into_iter().zip(expected.split(' '));
        figures.filter(|&(_, text)| text != "-").for_each(|(value, text)| assert_rounds_to(value, text));
    }

    #[test]
    fn agrees_with_the_figures_in_fastchess_s_tests() {
        check([89, 123, 76], "- - -20.76 40.13 15.53");
        check([96, 111, 136], "40.70 30.43 49.77 36.77 99.60");
        check([356, 0, 34], "- - -508.44 34.48 -");
        check([34, 54, 63, 64, 75], "55.58 27.65 57.94 28.28 100.00");
        check([332, 433, 498, 333, 334], "-8.64 10.33 -9.17 10.96 5.05");
        check([7895, 8757, 5685, 568, 9999], "-21.04 2.95 -19.01 2.65 0.00");
    }

    #[test]
    fn twins_are_level_and_a_sweep_counts_as_one_draw_short() {
        check([0, 0, 100, 0, 0], "0.00 3.40 0.00 48.15 50.00");
        let (sweep, one_draw) = (Estimate::new([0, 0, 0, 0, 50]), Estimate::new([0, 0, 0, 1, 49]));
        assert_eq!(sweep.map(|it| (it.elo, it.sweep)), one_draw.map(|it| (it.elo, true)));
        assert_eq!(Estimate::new([0; 5]), None);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn figures_are_finite_and_mirror_between_the_sides(
            mut counts in prop::array::uniform5(prop_oneof![3 => Just(0), 1 => 0..3_u64, 1 => 0..1_000_000_u64]),
        ) {
            let Some(ours) = Estimate::new(counts) else { return Ok(()) };
            counts.reverse();
            let theirs = Estimate::new(counts).unwrap();
            prop_assert!((ours.elo + theirs.elo).abs() < 1e-3 && (ours.los + theirs.los - 1.0).abs() < 1e-9);
            prop_assert!(ours.nelo.is_finite() && ours.elo_error.is_finite() && ours.elo_error > 0.0);
        }
    }
}
