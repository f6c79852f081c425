//! Learning values of leaves by temporal differences: a leave is worth the equity that it adds to the next turn.

use tilewright_core::games::crossword::fast::{Hand, Tables};
use tilewright_core::games::crossword::search::{Basis, Evaluator, General, Terms};
use tilewright_core::games::crossword::{Leaves, Tile};
use tilewright_core::host::random::Random;
use tilewright_core::host::vector::VectorPath;
use tilewright_core::search::Workers;

use super::self_play::{SelfPlay, TRIALS, Trial};

/// So many games are played with the same values, in so many parts.
const ROUND: u64 = 64;
const PARTS: u64 = 8;

/// The words, tiles and rules of some games.
pub struct Variant {
    pub tables: Tables,
    pub tiles: Vec<Tile>,
}

/// Numbers from which a leave's value follows linearly, in each variant.
pub trait Model {
    /// The first step size, which falls evenly to zero.
    const RATE: f32;

    fn leaves(&self, variant: usize) -> Leaves;

    fn terms(&self, variant: usize) -> &Terms;

    fn value(&self, variant: usize, term: usize) -> f32;

    fn nudge(&mut self, variant: usize, term: usize, step: f32);
}

/// A value for each term of one variant.
pub struct Specific {
    pub terms: Terms,
    pub points: Vec<f32>,
}

impl Model for Specific {
    const RATE: f32 = 1e-3;

    fn leaves(&self, _: usize) -> Leaves {
        Leaves::new(&self.terms, self.points.iter().copied())
    }

    fn terms(&self, _: usize) -> &Terms {
        &self.terms
    }

    fn value(&self, _: usize, term: usize) -> f32 {
        self.points[term]
    }

    fn nudge(&mut self, _: usize, term: usize, step: f32) {
        self.points[term] += step;
    }
}

/// The general coefficients, with each variant's features.
pub struct Shared {
    pub general: General,
    pub bases: Vec<Basis>,
}

impl Model for Shared {
    const RATE: f32 = 1e-4;

    fn leaves(&self, variant: usize) -> Leaves {
        self.general.leaves(&self.bases[variant])
    }

    fn terms(&self, variant: usize) -> &Terms {
        self.bases[variant].terms()
    }

    fn value(&self, variant: usize, term: usize) -> f32 {
        self.bases[variant].features(term).iter().map(|&(at, amount)| self.general.0[at] * amount).sum()
    }

    fn nudge(&mut self, variant: usize, term: usize, step: f32) {
        self.bases[variant]
            .features(term)
            .iter()
            .for_each(|&(at, amount)| self.general.0[at] += step * amount);
    }
}

/// Every game is seeded by its number and learnt from in that order, so the threads change nothing.
pub fn learn<M: Model>(
    model: &mut M,
    variants: &[Variant],
    (games, seed): (u64, u64),
    workers: &Workers,
    mut progress: impl FnMut(u64),
) {
    for (first, nth) in (0..games).step_by(ROUND as usize).zip((0..variants.len()).cycle()) {
        let (Variant { tables, tiles }, leaves, end) =
            (&variants[nth], model.leaves(nth), games.min(first + ROUND));
        let mut parts = Vec::from_iter((first..end).take(PARTS as usize).map(|game| (game, Vec::new())));
        workers.each(&mut parts, |(start, boards)| {
            let mut self_play = SelfPlay::new(Evaluator::new(tables, &leaves, VectorPath::default()));
            for game in (*start..end).step_by(PARTS as usize) {
                self_play.play(tiles, &mut Random::stream(seed, game));
            }
            *boards = self_play.boards;
        });
        let rate = M::RATE * (games - first) as f32 / games as f32;
        parts.iter().flat_map(|(_, boards)| boards).for_each(|trials| compare(model, nth, trials, rate));
        progress(end);
    }
}

/// Learns from how trials on one board differ, so that what the board gives to all of them drops out.
fn compare(model: &mut impl Model, variant: usize, trials: &[Trial; TRIALS], rate: f32) {
    let terms_of = |leave: Hand| {
        let mut terms = Vec::new();
        model.terms(variant).each(&leave, |term| terms.push(term));
        terms
    };
    let terms = trials.each_ref().map(|trial| trial.leaves.map(terms_of));
    let value = |terms: &Vec<usize>| terms.iter().map(|&term| model.value(variant, term)).sum::<f32>();
    let errors: [_; TRIALS] =
        std::array::from_fn(|nth| terms[nth].each_ref().map(|terms| trials[nth].equity - value(terms)));
    let total = errors.iter().flatten().sum::<f32>();
    for (terms, errors) in terms.iter().zip(errors) {
        let of_others = (total - errors.iter().sum::<f32>()) / (2 * (TRIALS - 1)) as f32;
        for (terms, error) in terms.iter().zip(errors) {
            // Equal tiles repeat their terms, and a full step for each would overshoot.
            let step = rate * (error - of_others) / (1.0 + rate * terms.len().pow(2) as f32 / 4.0);
            terms.iter().for_each(|&term| model.nudge(variant, term, step));
        }
    }
}
