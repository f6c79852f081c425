//! The sequential probability ratio test, in Michel Van den Bergh's generalised form.

use std::array;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::frequencies::{Frequencies, NORMALISED_SCALE};

/// Stands in for a count of zero, so that every hypothesis can be fitted.
const UNSEEN: f64 = 1e-3;
const LARGEST_BOUND: f64 = 300.0;
const MOST_REFITS: usize = 100;
/// A fit whose mean moves less than this is final.
const SETTLED: f64 = 1e-12;

/// The scale of a test's bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum EloModel {
    /// Normalised Elo: a test's length depends on its bounds alone
    #[default]
    Normalized,
    /// Ordinary Elo
    Logistic,
}

/// A test of "the first engine leads by `elo1`" against "it leads by `elo0`".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    pub alpha: f64,
    pub beta: f64,
    pub model: EloModel,
}

/// The hypothesis that a test accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    H0,
    H1,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SprtError {
    #[error("write ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,5")]
    Shape,
    #[error("ELO0 must be less than ELO1, and both within {LARGEST_BOUND} of zero")]
    Bounds,
    #[error("ALPHA and BETA must be above 0 and below 0.5")]
    Rates,
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Self, SprtError> {
        let numbers: Result<Vec<f64>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        let (elo0, elo1, alpha, beta) = match numbers.as_deref() {
            Ok(&[elo0, elo1]) => (elo0, elo1, 0.05, 0.05),
            Ok(&[elo0, elo1, alpha, beta]) => (elo0, elo1, alpha, beta),
            _ => return Err(SprtError::Shape),
        };
        let test = Self { elo0, elo1, alpha, beta, model: EloModel::default() };
        test.validate().map(|()| test)
    }
}

impl Sprt {
    pub fn validate(&self) -> Result<(), SprtError> {
        if !(-LARGEST_BOUND <= self.elo0 && self.elo0 < self.elo1 && self.elo1 <= LARGEST_BOUND) {
            return Err(SprtError::Bounds);
        }
        let is_rate = |rate: f64| 0.0 < rate && rate < 0.5;
        if is_rate(self.alpha) && is_rate(self.beta) { Ok(()) } else { Err(SprtError::Rates) }
    }

    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn thresholds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    pub fn verdict(&self, pentanomial: [u64; 5]) -> Option<Verdict> {
        let (llr, [lower, upper]) = (self.llr(pentanomial), self.thresholds());
        (llr <= lower).then_some(Verdict::H0).or((llr >= upper).then_some(Verdict::H1))
    }

    /// The log-likelihood ratio of H1 to H0, from counts of results, worst to best.
    pub fn llr<const N: usize>(&self, counts: [u64; N]) -> f64 {
        let seen = Frequencies(counts.map(|count| (count as f64).max(UNSEEN)));
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| self.likeliest(&seen, elo));
        seen.total() * seen.average(|rank| (h1.0[rank] / h0.0[rank]).ln())
    }

    /// Of the distributions whose lead is `elo`, the one most likely to give `seen`.
    fn likeliest<const N: usize>(&self, seen: &Frequencies<N>, elo: f64) -> Frequencies<N> {
        let scores: [f64; N] = array::from_fn(Frequencies::<N>::score);
        if self.model == EloModel::Logistic {
            let expected = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
            return tilt(seen, scores.map(|score| score - expected));
        }
        // A lead in standard deviations is no linear constraint: linearise it about the last fit, and repeat.
        let lead = elo / NORMALISED_SCALE * Frequencies::<N>::GAMES_A_SAMPLE.sqrt();
        // The first guess has that lead, since far from it the linear constraint may have no solution.
        let mut deviation = 0.5 / lead.hypot(1.0);
        let (mut mean, mut fit) = (0.5 + lead * deviation, *seen);
        for _ in 0..MOST_REFITS {
            let spread = |score: f64| (deviation + (score - mean).powi(2) / deviation) / 2.0;
            fit = tilt(seen, scores.map(|score| score - 0.5 - lead * spread(score)));
            let last_mean = mean;
            (mean, deviation) = (fit.mean(), fit.variance().sqrt());
            if (mean - last_mean).abs() < SETTLED {
                break;
            }
        }
        fit
    }
}

/// The likeliest distribution under which `excess` averages zero, by bisecting for its Lagrange multiplier.
fn tilt<const N: usize>(seen: &Frequencies<N>, excess: [f64; N]) -> Frequencies<N> {
    let mut low = -1.0 / excess.into_iter().fold(f64::EPSILON, f64::max);
    let mut high = -1.0 / excess.into_iter().fold(-f64::EPSILON, f64::min);
    for _ in 0..50 {
        let middle = low.midpoint(high);
        let residue = seen.average(|rank| excess[rank] / (1.0 + middle * excess[rank]));
        *(if residue > 0.0 { &mut low } else { &mut high }) = middle;
    }
    let multiplier = low.midpoint(high);
    Frequencies(array::from_fn(|rank| seen.0[rank] / (1.0 + multiplier * excess[rank]).max(f64::EPSILON)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use tilewright_core::host::random::Random;

    use super::super::elo::Estimate;
    use super::super::frequencies::assert_rounds_to;
    use super::EloModel::{Logistic, Normalized};
    use super::*;

    fn test(model: EloModel, bounds: &str) -> Sprt {
        Sprt { model, ..bounds.parse().unwrap() }
    }

    #[test]
    fn agrees_with_the_figures_in_fastchess_s_tests() {
        for (counts, model, bounds, llr) in [
            ([36027, 68692, 36433], Normalized, "0,2", "0.92"),
            ([10650, 20431, 10871], Normalized, "-1.75,0.25", "2.30"),
            ([21184, 40708, 21404], Logistic, "0.5,2.5", "-1.57"),
            ([57030, 106593, 57433], Logistic, "0,2", "-2.59"),
        ] {
            assert_rounds_to(test(model, bounds).llr(counts), llr);
        }
        for (counts, model, bounds, llr) in [
            ([365, 16618, 36229, 16974, 390], Normalized, "0,2", "2.25"),
            ([127, 4883, 10712, 5150, 104], Normalized, "-1.75,0.25", "3.01"),
            ([223, 9863, 21279, 10037, 246], Logistic, "0.5,2.5", "-3.07"),
            ([871, 26175, 55983, 26678, 821], Logistic, "0,2", "-4.98"),
        ] {
            assert_rounds_to(test(model, bounds).llr(counts), llr);
        }
    }

    /// A sweep's ratio has a closed form, from which fastchess's figures differ in their last digit.
    #[test]
    fn a_sweep_agrees_with_its_closed_form_and_nearly_with_fastchess() {
        let exact = |samples: f64, lead: f64| samples * (lead / lead.hypot(NORMALISED_SCALE)).ln_1p();
        for (ours, exact, theirs) in [
            (test(Normalized, "0,10").llr([0, 0, 4250]), exact(4250.0, 10.0), 120.56),
            (test(Normalized, "0,5").llr([0, 0, 0, 0, 5550]), exact(5550.0, 5.0 * 2_f64.sqrt()), 111.82),
        ] {
            assert!((ours - exact).abs() < 1e-3 && (ours - theirs).abs() < 0.03, "{ours}, {exact}, {theirs}");
        }
    }

    #[test]
    fn a_verdict_waits_for_a_threshold() {
        let test = test(Normalized, "0,5");
        assert_rounds_to(test.thresholds()[1], "2.94");
        assert_eq!(test.verdict([0, 0, 0, 0, 100]), None);
        assert_eq!(test.verdict([0, 0, 0, 0, 200]), Some(Verdict::H1));
        assert_eq!(test.verdict([200, 0, 0, 0, 0]), Some(Verdict::H0));
        assert_eq!(test.verdict([0, 0, 8000, 0, 0]), Some(Verdict::H0), "twins must not play for ever");
    }

    /// With fresh deals a pair is two independent games, in each of which the first player has the edge.
    #[test]
    fn error_rates_and_margins_hold_for_unpaired_deals() {
        let (test, mut random) = (test(Logistic, "0,60"), Random::new(1));
        for (lead, wrong) in [(0.0, Verdict::H1), (60.0, Verdict::H0)] {
            let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            let mut play_pair = |pentanomial: &mut [u64; 5]| {
                let wins = |edge: f64| f64::from(random.next_u32()) / f64::from(u32::MAX) < expected + edge;
                pentanomial
                    [[0.1, -0.1].map(wins).into_iter().map(|won| 2 * usize::from(won)).sum::<usize>()] += 1;
            };
            let (mut errors, mut misses) = (0, 0);
            for _ in 0..400 {
                let mut pentanomial = [0; 5];
                while test.verdict(pentanomial).is_none() {
                    play_pair(&mut pentanomial);
                }
                errors += u32::from(test.verdict(pentanomial) == Some(wrong));
                pentanomial = [0; 5];
                (0..200).for_each(|_| play_pair(&mut pentanomial));
                let Estimate { elo, elo_error, .. } = Estimate::new(pentanomial).unwrap();
                misses += u32::from((elo - lead).abs() > elo_error);
            }
            assert!(
                errors <= 30 && (10..=30).contains(&misses),
                "{errors} and {misses}, where 20 are expected"
            );
        }
    }

    #[test]
    fn one_pair_does_not_decide_a_test_with_wide_bounds() {
        assert_eq!(test(Normalized, "228,233").verdict([0, 1, 0, 0, 0]), None);
        assert_eq!(test(Normalized, "-233,-228").verdict([0, 0, 0, 1, 0]), None);
    }

    #[test]
    fn senseless_tests_are_refused() {
        assert_eq!("5".parse::<Sprt>(), Err(SprtError::Shape));
        assert_eq!("5,0".parse::<Sprt>(), Err(SprtError::Bounds));
        assert_eq!("nan,1".parse::<Sprt>(), Err(SprtError::Bounds));
        assert_eq!("0,5,0,0.1".parse::<Sprt>(), Err(SprtError::Rates));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn no_pair_weighs_without_bound(
            counts in prop::array::uniform5(prop_oneof![Just(0), 0..3_u64, 0..100_000_u64]),
            elo0 in -LARGEST_BOUND..LARGEST_BOUND - 5.0,
            model in prop_oneof![Just(Normalized), Just(Logistic)],
        ) {
            let llr = test(model, &format!("{elo0},{}", elo0 + 5.0)).llr(counts);
            let pairs: u64 = counts.iter().sum();
            prop_assert!(llr.abs() < 0.01 + 0.1 * pairs as f64, "{llr}");
        }
    }
}
