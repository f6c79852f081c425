//! The network in 16-bit integers. Each of its stages has summed rows, a squared clipped activation, and two outputs a phase.

use super::{Domain, Feature, Layout, PHASES};
use crate::games::scramble::search::Equity;

pub const HIDDEN: usize = 128;

/// What 1.0 is in a hidden sum, in an activation, and in an output weight.
const SUM_ONE: i16 = 1 << 11;
const ACTIVATION_ONE: i64 = 1 << 12;
const OUTPUT_ONE: i64 = 1 << 7;

/// One feature's weights, or a sum of them. Sums wrap, so their order never matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub(super) [i16; HIDDEN]);

impl Row {
    pub const ZERO: Self = Self([0; HIDDEN]);

    pub fn quantised(weights: &[f32; HIDDEN]) -> Self {
        Self::scaled(weights, SUM_ONE.into())
    }

    pub fn weights(&self) -> [f32; HIDDEN] {
        self.0.map(|weight| f32::from(weight) / f32::from(SUM_ONE))
    }

    fn scaled(weights: &[f32; HIDDEN], one: f32) -> Self {
        Self(weights.map(|weight| (weight * one + 0.5_f32.copysign(weight)) as i16))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for unit in 0..HIDDEN {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }

    /// Adds the row of each feature that it is given.
    #[inline(always)]
    pub(super) fn adder(&mut self, stage: &Stage) -> impl FnMut(Feature) {
        #[inline(always)]
        |feature| self.add(stage.row(feature))
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &Self) {
        for unit in 0..HIDDEN {
            self.0[unit] = self.0[unit].wrapping_sub(other.0[unit]);
        }
    }

    /// The sum of each unit's activation times its weight.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn activated_dot(&self, weights: &Self) -> i32 {
        let mut total = 0_i32;
        for unit in 0..HIDDEN {
            // Shifted so that the square's high half, which is one instruction, has `ACTIVATION_ONE` for 1.0.
            let clipped = i32::from(self.0[unit].clamp(0, SUM_ONE) << 3);
            let activation = ((clipped * clipped) >> 16) as i16;
            total = total.wrapping_add(i32::from(activation) * i32::from(weights.0[unit]));
        }
        total
    }

    /// The same for WebAssembly, where the compiler would fill only half of each vector. `.ci/wasm` compares the two.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn activated_dot(&self, weights: &Self) -> i32 {
        use std::arch::wasm32::*;

        let load = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
        let mut total = i32x4_splat(0);
        for (sums, weights) in self.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            let clipped =
                i16x8_shl(i16x8_min(i16x8_max(load(sums), i16x8_splat(0)), i16x8_splat(SUM_ONE)), 3);
            // There is only a rounding high half. It rounded up where the low half's top bit is set.
            let rounded = i16x8_q15mulr_sat(clipped, u16x8_shr(clipped, 1));
            let activations = i16x8_sub(rounded, u16x8_shr(i16x8_mul(clipped, clipped), 15));
            total = i32x4_add(total, i32x4_dot_i16x8(activations, load(weights)));
        }
        total = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        i32x4_extract_lane::<0>(total).wrapping_add(i32x4_extract_lane::<1>(total))
    }
}

/// One output's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub(super) weights: Row,
    /// In hundredths of the domain's unit.
    pub(super) bias: i16,
}

impl Head {
    /// No output weight may be larger, or the output's 32 bits could overflow.
    pub const LARGEST_WEIGHT: f32 = 15.0;

    /// Both are in the domain's units.
    pub fn quantised(weights: &[f32; HIDDEN], bias: f32) -> Self {
        Self { weights: Row::scaled(weights, OUTPUT_ONE as f32), bias: (bias * 100.0) as i16 }
    }

    /// The weights and the bias.
    pub fn weights(&self) -> ([f32; HIDDEN], f32) {
        (self.weights.0.map(|weight| f32::from(weight) / OUTPUT_ONE as f32), f32::from(self.bias) / 100.0)
    }
}

/// The two outputs of one phase. Each is to be added to the lead of the player who has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heads {
    /// Makes the lead a measure of the chance of winning. Moves are chosen by this one.
    pub edge: Head,
    /// Makes the lead the expected final one.
    pub gain: Head,
}

/// One hidden layer and its outputs.
#[derive(Clone, Debug)]
pub struct Stage {
    /// One for each feature.
    pub rows: Vec<Row>,
    pub heads: [Heads; PHASES],
}

impl Stage {
    #[inline(always)]
    pub(super) fn row(&self, feature: Feature) -> &Row {
        &self.rows[feature.index()]
    }
}

/// Judges a position for the player who has just moved.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) domain: Domain,
    pub(super) layout: Layout,
    unit: i32,
    /// Rates every move.
    pub(super) first: Stage,
    /// Corrects the ratings of the best few, from what the words allow after each. Weights of format 1 have none.
    pub(super) second: Option<Stage>,
}

impl Network {
    /// So many units of lead and edge multiply the odds of winning by e.
    pub const EDGE_SCALE: f32 = 3.0;

    /// The stages have as many rows as the domain's layout counts.
    pub fn new(domain: Domain, mut first: Stage, mut second: Option<Stage>) -> Self {
        for stage in second.iter_mut().chain([&mut first]) {
            stage.rows[Feature::NOTHING.index()] = Row::ZERO;
        }
        Self { layout: Layout::new(&domain), unit: domain.unit(), domain, first, second }
    }

    pub fn stages(&self) -> impl Iterator<Item = &Stage> {
        [&self.first].into_iter().chain(&self.second)
    }

    pub fn domain(&self) -> &Domain {
        &self.domain
    }

    /// What the average tile scores.
    pub fn unit(&self) -> Equity {
        Equity(self.unit)
    }

    /// The log-odds of winning for a lead with its edge added.
    pub fn log_odds(&self, lead: Equity) -> f32 {
        lead.0 as f32 / (self.unit as f32 * Self::EDGE_SCALE)
    }

    #[inline(always)]
    pub(super) fn output(&self, sum: &Row, head: &Head) -> Equity {
        let total = sum.activated_dot(&head.weights);
        let scaled = (i64::from(total) * i64::from(self.unit)) >> (ACTIVATION_ONE * OUTPUT_ONE).ilog2();
        Equity(scaled as i32 + i32::from(head.bias) * self.unit / 100)
    }
}
