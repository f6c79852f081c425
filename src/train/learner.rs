//! The network in floating point, and gradient descent on it (Adam).

use super::self_play::Example;
use crate::random::Random;
use crate::search::scramble::{Domain, Feature, HIDDEN, Head, Heads, Layout, Network, PHASES, Row, logistic};
use crate::vector::VectorPath;

const BATCH: usize = 1024;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// The weights of the three losses: the edge's cross-entropy, the gain's squared error, and a squared error that
/// makes the edge follow the gain where a game is all but decided and cross-entropy has nothing to say.
const WIN_LOSS: f32 = 16.0;
const GAIN_LOSS: f32 = 0.5;
const ANCHOR_LOSS: f32 = 0.02;
/// Keeps the sum of a position's rows well inside 16 bits.
const LARGEST_ROW_WEIGHT: f32 = 2.0;

/// Pulls back a unit's sum when it strays far from where it has a slope. Without this most units die.
const REVIVAL: f32 = 0.05;
/// Batches over which the rate rises from zero, since Adam's first steps are far too long.
const WARM_UP: f32 = 300.0;

/// The output layer learns so many times faster: a step of the rows is felt once for each of a hundred features.
const OUTPUT_HASTE: f32 = 8.0;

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
    /// Each phase's edge, then its gain.
    heads: Layer,
    /// One row, whose first numbers are the heads' biases.
    biases: Layer,
    batches: u64,
}

impl Learner {
    pub fn new(domain: Domain, random: &mut Random) -> Self {
        let mut within = |range: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * range;
        let mut rows = Layer::new(Layout::new(&domain).count(), LARGEST_ROW_WEIGHT, || within(0.04));
        rows.weights[Feature::ALWAYS.index()].0.fill(0.2);
        let head: Weights = std::array::from_fn(|unit| if unit % 2 == 0 { 1.0 } else { -1.0 });
        let mut heads = Layer::new(2 * PHASES, Head::LARGEST_WEIGHT, || 0.0);
        heads.weights.fill(Aligned(head));
        Self { domain, rows, heads, biases: Layer::new(1, Head::LARGEST_WEIGHT, || 0.0), batches: 0 }
    }

    /// Takes one pass over the examples.
    pub fn learn(&mut self, examples: &[Example<'_>], rate: f32) {
        VectorPath::default().run(
            #[inline(always)]
            || {
                for batch in examples.chunks(BATCH) {
                    for example in batch {
                        self.add_gradient(example);
                    }
                    self.batches += 1;
                    let rate = rate * (self.batches as f32 / WARM_UP).min(1.0);
                    self.rows.descend(rate);
                    self.heads.descend(rate * OUTPUT_HASTE);
                    self.biases.descend(rate * OUTPUT_HASTE);
                }
            },
        );
    }

    #[inline(always)]
    fn add_gradient(&mut self, example: &Example<'_>) {
        let mut sum = [0.0; HIDDEN];
        for feature in example.features {
            add(&mut sum, &self.rows.weights[feature.index()].0);
        }
        let (mut clipped, mut activations) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for unit in 0..HIDDEN {
            clipped[unit] = sum[unit].clamp(0.0, 1.0);
            activations[unit] = clipped[unit] * clipped[unit];
        }

        let heads = [2 * example.phase, 2 * example.phase + 1];
        let (edge, gain) = (
            example.lead + self.output(heads[0], &activations),
            example.lead + self.output(heads[1], &activations),
        );
        let win_error = logistic(edge / Network::EDGE_SCALE) - example.target.win;
        let errors = [
            WIN_LOSS * win_error + ANCHOR_LOSS * (edge - example.target.spread),
            GAIN_LOSS * (gain - example.target.spread),
        ];

        let mut slopes = [0.0; HIDDEN];
        for (head, error) in heads.into_iter().zip(errors) {
            self.biases.gradients[0].0[head] += error;
            let (weights, gradients) = (&self.heads.weights[head].0, &mut self.heads.gradients[head].0);
            for unit in 0..HIDDEN {
                gradients[unit] += error * activations[unit];
                slopes[unit] += error * weights[unit];
            }
        }
        for unit in 0..HIDDEN {
            let through = if sum[unit] < 1.0 { 2.0 * clipped[unit] * slopes[unit] } else { 0.0 };
            slopes[unit] = through + REVIVAL * (sum[unit] - sum[unit].clamp(-0.5, 1.0));
        }
        for feature in example.features {
            add(&mut self.rows.gradients[feature.index()].0, &slopes);
        }
    }

    #[inline(always)]
    fn output(&self, head: usize, activations: &Weights) -> f32 {
        // Sixteen partial sums, in an order that every vector width can keep.
        let mut partial = [0.0; 16];
        for (activations, weights) in
            activations.as_chunks::<16>().0.iter().zip(self.heads.weights[head].0.as_chunks::<16>().0)
        {
            for lane in 0..16 {
                partial[lane] += activations[lane] * weights[lane];
            }
        }
        partial.iter().sum::<f32>() + self.biases.weights[0].0[head]
    }

    pub fn network(&self) -> Network {
        let head = |nth: usize| Head::quantised(&self.heads.weights[nth].0, self.biases.weights[0].0[nth]);
        let heads = std::array::from_fn(|phase| Heads { edge: head(2 * phase), gain: head(2 * phase + 1) });
        let rows = self.rows.weights.iter().map(|row| Row::quantised(&row.0)).collect();
        Network::new(self.domain.clone(), rows, heads)
    }
}

#[inline(always)]
fn add(sum: &mut Weights, more: &Weights) {
    for unit in 0..HIDDEN {
        sum[unit] += more[unit];
    }
}
