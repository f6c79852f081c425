//! Positions to learn from, and their targets.

use std::ops::Range;

use tilewright_core::games::scramble::search::{Basis, Feature, Term};

/// How far a target trusts what followed in the game over the network's next guess: TD(λ)'s λ.
const TRACE: f32 = 0.15;

/// What a position is worth to the player who has just moved.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    /// The chance of winning.
    pub win: f32,
    /// The final lead, in the domain's units.
    pub spread: f32,
}

impl Value {
    pub fn plus(self, scale: f32, other: Self) -> Self {
        Self { win: self.win + scale * other.win, spread: self.spread + scale * other.spread }
    }

    fn for_other_player(self) -> Self {
        Self { win: 1.0 - self.win, spread: -self.spread }
    }
}

/// A position after a move, and what the network should have said of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Example<'a> {
    /// For each stage.
    pub inputs: [&'a [Term]; 2],
    pub phase: usize,
    /// In the domain's units.
    pub lead: f32,
    pub target: Value,
}

/// One move of a game.
#[derive(Debug)]
pub(super) struct Step {
    pub inputs: [Range<usize>; 2],
    pub phase: usize,
    pub lead: f32,
    pub guess: Value,
    /// What exploring gave away. Targets get it back, so that they stand for best play.
    pub regret: Value,
}

#[derive(Debug, Default)]
pub(super) struct Examples {
    inputs: Vec<Term>,
    /// Each with its target.
    steps: Vec<(Step, Value)>,
}

impl Examples {
    pub fn iter(&self) -> impl Iterator<Item = Example<'_>> {
        self.steps.iter().map(|&(ref step, target)| Example {
            inputs: step.inputs.clone().map(|inputs| &self.inputs[inputs]),
            phase: step.phase,
            lead: step.lead,
            target,
        })
    }

    /// Stores features, as they are or as the general ones of a basis, and says where.
    pub fn add_inputs(&mut self, features: &[Feature], basis: Option<&Basis>) -> Range<usize> {
        let start = self.inputs.len();
        let rows =
            features.iter().filter(|&&feature| feature != Feature::NOTHING).map(|feature| feature.index());
        if let Some(basis) = basis {
            let mut weights = [0.0; Basis::COUNTS[1]];
            rows.flat_map(|row| basis.terms(row)).for_each(|term| weights[term.row as usize] += term.weight);
            let terms = (0..).zip(weights).map(|(row, weight)| Term { row, weight });
            self.inputs.extend(terms.filter(|term| term.weight != 0.0));
        } else {
            self.inputs.extend(rows.map(|row| Term { row: row as u32, weight: 1.0 }));
        }
        start..self.inputs.len()
    }

    /// Adds the moves up to a game's end. It works back from the last, whose guess is the result, and goes two moves
    /// at a time, because only a player's own next guess knows that player's tiles.
    pub fn add_game(&mut self, game: Vec<Step>) {
        let mut targets = Vec::from_iter(game.iter().map(|step| step.guess));
        for at in (0..game.len().saturating_sub(1)).rev() {
            let reply = &game[at + 1];
            let later = game.get(at + 2).map_or(reply.guess.for_other_player(), |next| {
                next.regret.plus(1.0 - TRACE, next.guess).plus(TRACE, targets[at + 2])
            });
            targets[at] = later.plus(-1.0, reply.regret);
        }
        self.steps.extend(game.into_iter().zip(targets));
    }
}
