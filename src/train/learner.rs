//! The network in floating point, and gradient descent on it (Adam).

use super::self_play::Lesson;
use crate::random::Random;
use crate::search::scramble::{Domain, Feature, HIDDEN, Head, Layout, Network, PHASES, Row};
use crate::vector::VectorPath;

const BATCH: usize = 1024;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// How much of the measured doubt outlasts each lesson of its phase.
const DOUBT_MEMORY: f32 = 0.9999;
/// Keeps the sum of a position's rows well inside 16 bits.
const LARGEST_ROW_WEIGHT: f32 = 2.0;

type Weights = [f32; HIDDEN];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Weights);

/// Rows of weights, with their gradients and Adam's two running means.
struct Layer {
    weights: Vec<Aligned>,
    gradients: Vec<Aligned>,
    means: Vec<[Aligned; 2]>,
    largest: f32,
}

impl Layer {
    fn new(rows: usize, largest: f32, mut weight: impl FnMut() -> f32) -> Self {
        let zero = Aligned([0.0; HIDDEN]);
        let weights = (0..rows).map(|_| Aligned(std::array::from_fn(|_| weight()))).collect();
        Self { weights, gradients: vec![zero; rows], means: vec![[zero; 2]; rows], largest }
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        for ((weights, gradients), [mean, variance]) in
            self.weights.iter_mut().zip(&mut self.gradients).zip(&mut self.means)
        {
            for unit in 0..HIDDEN {
                // The tiny terms keep idle rows' means from decaying into slow subnormal numbers.
                let gradient = std::mem::take(&mut gradients.0[unit]) + 1e-15;
                mean.0[unit] = MOMENTUM * mean.0[unit] + (1.0 - MOMENTUM) * gradient;
                variance.0[unit] =
                    VARIANCE_MEMORY * variance.0[unit] + (1.0 - VARIANCE_MEMORY) * gradient * gradient;
                let step = rate * mean.0[unit] / (variance.0[unit].sqrt() + 1.0);
                weights.0[unit] = (weights.0[unit] - step).max(-self.largest).min(self.largest);
            }
        }
    }
}

pub(super) struct Learner {
    domain: Domain,
    rows: Layer,
    heads: Layer,
    /// One row, whose first numbers are the phases' biases.
    biases: Layer,
    variances: [f32; PHASES],
}

impl Learner {
    pub fn new(domain: Domain, random: &mut Random) -> Self {
        let mut within = |range: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * range;
        let mut rows = Layer::new(Layout::new(&domain).count(), LARGEST_ROW_WEIGHT, || within(0.02));
        rows.weights[Feature::ALWAYS.index()].0.fill(0.3);
        let head: Weights = std::array::from_fn(|_| within(1.5));
        let mut heads = Layer::new(PHASES, Head::LARGEST_WEIGHT, || 0.0);
        heads.weights.fill(Aligned(head));
        Self {
            domain,
            rows,
            heads,
            biases: Layer::new(1, Head::LARGEST_WEIGHT, || 0.0),
            variances: [25.0; PHASES],
        }
    }

    /// Takes one pass over the lessons.
    pub fn study(&mut self, lessons: &[Lesson<'_>], rate: f32) {
        VectorPath::default().run(
            #[inline(always)]
            || {
                for batch in lessons.chunks(BATCH) {
                    for lesson in batch {
                        self.add_gradient(lesson);
                    }
                    self.rows.descend(rate);
                    self.heads.descend(rate * 4.0);
                    self.biases.descend(rate * 4.0);
                }
            },
        );
    }

    /// The gradient of half the squared error.
    #[inline(always)]
    fn add_gradient(&mut self, lesson: &Lesson<'_>) {
        let mut sum = [0.0; HIDDEN];
        for feature in lesson.features {
            add(&mut sum, &self.rows.weights[feature.index()].0);
        }
        let head = &self.heads.weights[lesson.phase].0;
        let (mut activations, mut slopes, mut partial) = ([0.0; HIDDEN], [0.0; HIDDEN], [0.0; 16]);
        for unit in 0..HIDDEN {
            let clipped = sum[unit].clamp(0.0, 1.0);
            activations[unit] = clipped * clipped;
            slopes[unit] = if sum[unit] < 1.0 { 2.0 * clipped * head[unit] } else { 0.0 };
            partial[unit % 16] += activations[unit] * head[unit];
        }
        let output = partial.iter().sum::<f32>() + self.biases.weights[0].0[lesson.phase];

        let (error, surprise) = (output - lesson.target, output - lesson.outcome);
        let variance = &mut self.variances[lesson.phase];
        *variance = DOUBT_MEMORY * *variance + (1.0 - DOUBT_MEMORY) * surprise * surprise;
        self.biases.gradients[0].0[lesson.phase] += error;
        for unit in 0..HIDDEN {
            self.heads.gradients[lesson.phase].0[unit] += error * activations[unit];
            slopes[unit] *= error;
        }
        for feature in lesson.features {
            add(&mut self.rows.gradients[feature.index()].0, &slopes);
        }
    }

    pub fn network(&self) -> Network {
        let head = |phase: usize| {
            Head::quantised(
                &self.heads.weights[phase].0,
                self.biases.weights[0].0[phase],
                self.variances[phase].sqrt(),
            )
        };
        let rows = self.rows.weights.iter().map(|row| Row::quantised(&row.0)).collect();
        Network::new(self.domain.clone(), rows, std::array::from_fn(head))
    }
}

#[inline(always)]
fn add(sum: &mut Weights, more: &Weights) {
    for unit in 0..HIDDEN {
        sum[unit] += more[unit];
    }
}
