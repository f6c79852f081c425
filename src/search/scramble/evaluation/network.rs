//! The network in 16-bit integers: summed rows, a squared clipped activation, and one output a phase.

use super::{Domain, Feature, Layout, PHASES};
use crate::search::scramble::Equity;

pub const HIDDEN: usize = 64;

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

    fn scaled(weights: &[f32; HIDDEN], one: f32) -> Self {
        Self(weights.map(|weight| (weight * one + 0.5_f32.copysign(weight)) as i16))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for unit in 0..HIDDEN {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &Self) {
        for unit in 0..HIDDEN {
            self.0[unit] = self.0[unit].wrapping_sub(other.0[unit]);
        }
    }
}

/// The output layer of one phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    pub(super) weights: Row,
    /// In hundredths of the domain's unit, as is `doubt`.
    pub(super) bias: i16,
    /// The standard deviation of the final lead around the output.
    pub(super) doubt: i16,
}

impl Head {
    /// No output weight may be larger, or the output's 32 bits could overflow.
    pub const LARGEST_WEIGHT: f32 = 15.0;

    /// All three are in the domain's units.
    pub fn quantised(weights: &[f32; HIDDEN], bias: f32, doubt: f32) -> Self {
        Self {
            weights: Row::scaled(weights, OUTPUT_ONE as f32),
            bias: (bias * 100.0) as i16,
            doubt: (doubt * 100.0) as i16,
        }
    }
}

/// Predicts how much the player who has just moved will gain on the other from here on.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) domain: Domain,
    pub(super) layout: Layout,
    unit: i32,
    pub(super) rows: Vec<Row>,
    pub(super) heads: [Head; PHASES],
}

impl Network {
    /// `rows` has one for each feature of the domain's layout.
    pub fn new(domain: Domain, mut rows: Vec<Row>, heads: [Head; PHASES]) -> Self {
        rows[Feature::NOTHING.index()] = Row::ZERO;
        Self { layout: Layout::new(&domain), unit: domain.unit(), domain, rows, heads }
    }

    pub fn domain(&self) -> &Domain {
        &self.domain
    }

    /// What the average tile scores.
    pub fn unit(&self) -> Equity {
        Equity(self.unit)
    }

    /// How far luck may still move the lead with so many tiles in the bag.
    pub fn doubt(&self, bag: usize) -> Equity {
        Equity(i32::from(self.heads[self.layout.phase(bag)].doubt) * self.unit / 100)
    }

    #[inline(always)]
    pub(super) fn row(&self, feature: Feature) -> &Row {
        &self.rows[feature.index()]
    }

    #[inline(always)]
    pub(super) fn output(&self, sum: &Row, phase: usize) -> Equity {
        let head = &self.heads[phase];
        let mut total = 0_i32;
        for unit in 0..HIDDEN {
            // Shifted so that the square's high half, which is one instruction, has `ACTIVATION_ONE` for 1.0.
            let clipped = i32::from(sum.0[unit].clamp(0, SUM_ONE) << 3);
            let activation = ((clipped * clipped) >> 16) as i16;
            total = total.wrapping_add(i32::from(activation) * i32::from(head.weights.0[unit]));
        }
        let scaled = (i64::from(total) * i64::from(self.unit)) >> (ACTIVATION_ONE * OUTPUT_ONE).ilog2();
        Equity(scaled as i32 + i32::from(head.bias) * self.unit / 100)
    }
}
