//! The network in floating point, and gradient descent on it (Adam).

use tilewright_core::games::scramble::search::{
    Feature, HIDDEN, Head, Heads, Network, PHASES, Row, Stage, Term, logistic,
};
use tilewright_core::host::random::Random;
use tilewright_core::host::vector::VectorPath;

use super::examples::Example;

const BATCH: usize = 1024;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/// The weights of the three losses: the edge's cross-entropy, the gain's squared error, and a squared error that
/// makes the edge follow the gain where a game is all but decided and cross-entropy has nothing to say.
const WIN_LOSS: f32 = 16.0;
const GAIN_LOSS: f32 = 0.5;
const ANCHOR_LOSS: f32 = 0.02;
/// The weight of the first stage's error alone, beside that of both. It must still pick the moves worth a second look.
const FIRST_STAGE_LOSS: f32 = 0.5;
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
    fn new(weights: impl IntoIterator<Item = Weights>, largest: f32) -> Self {
        let (weights, zero) = (Vec::from_iter(weights.into_iter().map(Aligned)), Aligned([0.0; HIDDEN]));
        Self { gradients: vec![zero; weights.len()], means: vec![[zero; 2]; weights.len()], weights, largest }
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

/// A stage that has learnt nothing, and says 0 of every position: its units come in equal pairs of opposite sign.
pub(super) fn blank_stage(rows: usize, random: &mut Random) -> Stage {
    let mut row = |_| {
        let pairs: [f32; HIDDEN / 2] =
            std::array::from_fn(|_| (random.below(2001) as f32 / 1000.0 - 1.0) * 0.04);
        Row::quantised(&std::array::from_fn(|unit| pairs[unit / 2]))
    };
    let mut rows = Vec::from_iter((0..rows).map(&mut row));
    rows[Feature::ALWAYS.index()] = Row::quantised(&[0.2; HIDDEN]);
    let head = Head::quantised(&std::array::from_fn(|unit| if unit % 2 == 0 { 1.0 } else { -1.0 }), 0.0);
    Stage { rows, heads: [Heads { edge: head, gain: head }; PHASES] }
}

struct Layers {
    rows: Layer,
    /// Each phase's edge, then its gain.
    heads: Layer,
    /// One row, whose first numbers are the heads' biases.
    biases: Layer,
}

impl Layers {
    fn new(stage: &Stage) -> Self {
        let heads =
            Vec::from_iter(stage.heads.iter().flat_map(|heads| [heads.edge.weights(), heads.gain.weights()]));
        let biases = std::array::from_fn(|nth| heads.get(nth).map_or(0.0, |head| head.1));
        Self {
            rows: Layer::new(stage.rows.iter().map(Row::weights), LARGEST_ROW_WEIGHT),
            heads: Layer::new(heads.iter().map(|head| head.0), Head::LARGEST_WEIGHT),
            biases: Layer::new([biases], Head::LARGEST_WEIGHT),
        }
    }

    /// The hidden units' sums, and the edge and the gain.
    #[inline(always)]
    fn forward(&self, inputs: &[Term], phase: usize) -> (Weights, [f32; 2]) {
        let mut sum = [0.0; HIDDEN];
        for input in inputs {
            add(&mut sum, input.weight, &self.rows.weights[input.row as usize].0);
        }
        let mut activations = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            activations[unit] = sum[unit].clamp(0.0, 1.0) * sum[unit].clamp(0.0, 1.0);
        }
        (sum, [self.output(2 * phase, &activations), self.output(2 * phase + 1, &activations)])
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

    #[inline(always)]
    fn backward(&mut self, inputs: &[Term], phase: usize, sum: &Weights, errors: [f32; 2]) {
        let (mut clipped, mut slopes) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for unit in 0..HIDDEN {
            clipped[unit] = sum[unit].clamp(0.0, 1.0);
        }
        for (head, error) in (2 * phase..).zip(errors) {
            self.biases.gradients[0].0[head] += error;
            let (weights, gradients) = (&self.heads.weights[head].0, &mut self.heads.gradients[head].0);
            for unit in 0..HIDDEN {
                gradients[unit] += error * clipped[unit] * clipped[unit];
                slopes[unit] += error * weights[unit];
            }
        }
        for unit in 0..HIDDEN {
            let through = if sum[unit] < 1.0 { 2.0 * clipped[unit] * slopes[unit] } else { 0.0 };
            slopes[unit] = through + REVIVAL * (sum[unit] - sum[unit].clamp(-0.5, 1.0));
        }
        for input in inputs {
            add(&mut self.rows.gradients[input.row as usize].0, input.weight, &slopes);
        }
    }

    fn stage(&self) -> Stage {
        let head = |nth: usize| Head::quantised(&self.heads.weights[nth].0, self.biases.weights[0].0[nth]);
        Stage {
            rows: self.rows.weights.iter().map(|row| Row::quantised(&row.0)).collect(),
            heads: std::array::from_fn(|phase| Heads { edge: head(2 * phase), gain: head(2 * phase + 1) }),
        }
    }
}

pub(super) struct Learner {
    stages: [Layers; 2],
    batches: u64,
}

impl Learner {
    pub fn new(stages: [&Stage; 2]) -> Self {
        Self { stages: stages.map(Layers::new), batches: 0 }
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
                    for stage in &mut self.stages {
                        stage.rows.descend(rate);
                        stage.heads.descend(rate * OUTPUT_HASTE);
                        stage.biases.descend(rate * OUTPUT_HASTE);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn add_gradient(&mut self, &Example { inputs, phase, lead, target }: &Example<'_>) {
        let errors = |edge: f32, gain: f32| {
            let win_error = logistic((lead + edge) / Network::EDGE_SCALE) - target.win;
            [
                WIN_LOSS * win_error + ANCHOR_LOSS * (lead + edge - target.spread),
                GAIN_LOSS * (lead + gain - target.spread),
            ]
        };
        let [first, second] = &mut self.stages;
        let (first_sum, [edge, gain]) = first.forward(inputs[0], phase);
        let (second_sum, [more_edge, more_gain]) = second.forward(inputs[1], phase);
        let (alone, both) = (errors(edge, gain), errors(edge + more_edge, gain + more_gain));
        let mixed = [0, 1].map(|at| FIRST_STAGE_LOSS * alone[at] + (1.0 - FIRST_STAGE_LOSS) * both[at]);
        first.backward(inputs[0], phase, &first_sum, mixed);
        second.backward(inputs[1], phase, &second_sum, both);
    }

    pub fn stages(&self) -> [Stage; 2] {
        self.stages.each_ref().map(Layers::stage)
    }
}

#[inline(always)]
fn add(sum: &mut Weights, times: f32, more: &Weights) {
    for unit in 0..HIDDEN {
        sum[unit] += times * more[unit];
    }
}
