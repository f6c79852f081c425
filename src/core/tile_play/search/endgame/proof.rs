//! Proving which of the root's moves are best: first whether one wins, and then by how much.

use std::cmp::Reverse;

use super::{Evaluator, Position, Solver};
use crate::tile_play::search::{Equity, Estimate, Evaluation, WorkBudget};

/// Beyond any lead, and safe to turn into an [`Equity`].
const UNBOUNDED: i32 = 1 << 24;

/// What is proven of the gain by one move.
#[derive(Clone, Copy, Debug)]
struct Bounds<P> {
    play: Option<P>,
    least: i32,
    most: i32,
}

/// It can be taken up again when its budget has run out.
pub(super) struct Proof<'a, P: Position, E, S> {
    solver: S,
    evaluator: E,
    root: &'a P,
    moves: Vec<Bounds<P::Play>>,
}

impl<'a, P: Position, E: Evaluator<P>, S: Solver<P>> Proof<'a, P, E, S> {
    pub fn new(
        mut solver: S,
        evaluator: E,
        root: &'a P,
        moves: impl Iterator<Item = Option<P::Play>>,
    ) -> Self {
        solver.begin(root);
        let moves = moves.map(|play| Bounds { play, least: -UNBOUNDED, most: UNBOUNDED }).collect();
        Self { solver, evaluator, root, moves }
    }

    /// Has a move tried first, so that it also wins ties.
    pub fn prefer(&mut self, play: Option<P::Play>) {
        self.moves.sort_by_key(|bounds| bounds.play != play);
    }

    /// The `wanted` best moves, exactly. `guess` is the expected final lead.
    pub fn finish(
        &mut self,
        wanted: usize,
        guess: Equity,
        budget: &mut WorkBudget<'_>,
    ) -> Option<Vec<Estimate<P::Play>>> {
        let to_win = 1 - self.root.lead();
        if self.winner().is_none() {
            for at in 0..self.moves.len() {
                if self.reaches(at, to_win, budget)? {
                    break;
                }
            }
        }
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        self.moves.sort_by_key(|bounds| (bounds.play.is_none(), bounds.least < to_win));
        let mut best: Vec<Bounds<P::Play>> = Vec::new();
        for at in 0..self.moves.len() {
            if let Some(last) = best.get(wanted - 1)
                && !self.reaches(at, last.least + 1, budget)?
            {
                continue;
            }
            while let Bounds { least, most, .. } = self.moves[at]
                && least < most
            {
                self.reaches(at, (guess.0 / 100 - self.root.lead()).clamp(least + 1, most), budget)?;
            }
            best.push(self.moves[at]);
            best.sort_by_key(|bounds| Reverse(bounds.least));
            best.truncate(wanted);
        }
        best.into_iter().map(|bounds| self.exact(bounds, budget)).collect()
    }

    /// The move with the largest proven win.
    pub fn winner(&self) -> Option<Option<P::Play>> {
        let best = self.moves.iter().min_by_key(|bounds| Reverse(bounds.least))?;
        (self.root.lead() + best.least > 0).then_some(best.play)
    }

    /// The first move that is not proven to lose.
    pub fn first_hope(&self) -> Option<Option<P::Play>> {
        self.moves.iter().find(|bounds| self.root.lead() + bounds.most >= 0).map(|bounds| bounds.play)
    }

    /// Brings a guess about a move within what is proven of it.
    pub fn correct(&self, estimate: &mut Estimate<P::Play>) {
        if let Some(bounds) = self.moves.iter().find(|bounds| bounds.play == estimate.first) {
            let lead = |gain: i32| (self.root.lead() + gain).clamp(-UNBOUNDED, UNBOUNDED);
            let [least, most] =
                [bounds.least, bounds.most].map(|gain| Evaluation::certain(Equity::points(lead(gain))));
            let Evaluation { win, spread } = estimate.evaluation;
            estimate.evaluation = Evaluation {
                win: win.clamp(least.win, most.win),
                spread: spread.clamp(least.spread, most.spread),
            };
        }
    }

    fn reaches(&mut self, at: usize, goal: i32, budget: &mut WorkBudget<'_>) -> Option<bool> {
        let bounds = &mut self.moves[at];
        if (bounds.least + 1..=bounds.most).contains(&goal) {
            let bound = bound_after(&mut self.solver, self.root, 0, bounds.play, goal, budget)?;
            *(if bound >= goal { &mut bounds.least } else { &mut bounds.most }) = bound;
        }
        Some(bounds.least >= goal)
    }

    /// Follows best play from a move whose gain is known to the game's end.
    fn exact(
        &mut self,
        Bounds { play, least, .. }: Bounds<P::Play>,
        budget: &mut WorkBudget<'_>,
    ) -> Option<Estimate<P::Play>> {
        let (mut position, mut variation) = (self.root.after(play), vec![play]);
        let mut result = -(self.root.lead() + least);
        while !position.is_over() {
            let (side, gain) = (variation.len() % 2, result - position.lead());
            let (mut plays, mut next) = (Vec::new(), None);
            self.evaluator.each_play(&mut position, |play| plays.push(play));
            self.solver.order(&position, side, &mut plays);
            for play in plays {
                if bound_after(&mut self.solver, &position, side, Some(play), gain, budget)? >= gain {
                    next = Some(play);
                    break;
                }
            }
            variation.push(next);
            position.make(next);
            result = -result;
        }
        let evaluation = Evaluation::certain(Equity::points(self.root.lead() + least));
        Some(Estimate { is_exact: true, variation, ..Estimate::new(play, evaluation) })
    }
}

/// A bound on the mover's gain by `play`, on the side of `goal` where that gain lies.
fn bound_after<P: Position>(
    solver: &mut impl Solver<P>,
    position: &P,
    side: usize,
    play: Option<P::Play>,
    goal: i32,
    budget: &mut WorkBudget<'_>,
) -> Option<i32> {
    let next = position.after(play);
    let at_once = -next.lead() - position.lead();
    Some(at_once - solver.bound(&next, 1 - side, at_once + 1 - goal, budget)?)
}
