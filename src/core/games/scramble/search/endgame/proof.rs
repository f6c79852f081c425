//! Proving which of the root's moves are best: first whether one wins, and then by how much.

use std::cmp::Reverse;

use super::solver::Solver;
use crate::games::scramble::fast::{FastPosition, Generator, Play};
use crate::games::scramble::search::reporter::Estimate;
use crate::games::scramble::search::work::Allowance;
use crate::games::scramble::search::{Equity, Prospect};

/// Beyond any lead, and safe to turn into an [`Equity`].
const UNBOUNDED: i32 = 1 << 24;

/// What is proven of the gain by one move.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    play: Option<Play>,
    least: i32,
    most: i32,
}

/// It can be taken up again when its allowance has run out.
pub(super) struct Proof<'a> {
    solver: Solver<'a>,
    generator: Generator<'a>,
    root: &'a FastPosition<'a>,
    moves: Vec<Bounds>,
}

impl<'a> Proof<'a> {
    pub fn new(
        mut solver: Solver<'a>,
        generator: Generator<'a>,
        root: &'a FastPosition<'a>,
        moves: impl Iterator<Item = Option<Play>>,
    ) -> Self {
        solver.begin(root);
        let moves = moves.map(|play| Bounds { play, least: -UNBOUNDED, most: UNBOUNDED }).collect();
        Self { solver, generator, root, moves }
    }

    /// Has a move tried first, so that it also wins ties.
    pub fn prefer(&mut self, play: Option<Play>) {
        self.moves.sort_by_key(|bounds| bounds.play != play);
    }

    /// The `wanted` best moves, exactly. `guess` is the expected final lead.
    pub fn finish(
        &mut self,
        wanted: usize,
        guess: Equity,
        allowance: &mut Allowance<'_>,
    ) -> Option<Vec<Estimate>> {
        let to_win = 1 - self.root.lead();
        if self.winner().is_none() {
            for at in 0..self.moves.len() {
                if self.reaches(at, to_win, allowance)? {
                    break;
                }
            }
        }
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        self.moves.sort_by_key(|bounds| (bounds.play.is_none(), bounds.least < to_win));
        let mut best: Vec<Bounds> = Vec::new();
        for at in 0..self.moves.len() {
            if let Some(last) = best.get(wanted - 1)
                && !self.reaches(at, last.least + 1, allowance)?
            {
                continue;
            }
            while let Bounds { least, most, .. } = self.moves[at]
                && least < most
            {
                self.reaches(at, (guess.0 / 100 - self.root.lead()).clamp(least + 1, most), allowance)?;
            }
            best.push(self.moves[at]);
            best.sort_by_key(|bounds| Reverse(bounds.least));
            best.truncate(wanted);
        }
        best.into_iter().map(|bounds| self.exact(bounds, allowance)).collect()
    }

    /// The move with the largest proven win.
    pub fn winner(&self) -> Option<Option<Play>> {
        let best = self.moves.iter().min_by_key(|bounds| Reverse(bounds.least))?;
        (self.root.lead() + best.least > 0).then_some(best.play)
    }

    /// The first move that is not proven to lose.
    pub fn first_hope(&self) -> Option<Option<Play>> {
        self.moves.iter().find(|bounds| self.root.lead() + bounds.most >= 0).map(|bounds| bounds.play)
    }

    /// Brings a guess about a move within what is proven of it.
    pub fn correct(&self, estimate: &mut Estimate) {
        if let Some(bounds) =
            self.moves.iter().find(|bounds| bounds.play.map(Play::placement) == estimate.first)
        {
            let lead = |gain: i32| (self.root.lead() + gain).clamp(-UNBOUNDED, UNBOUNDED);
            let [least, most] =
                [bounds.least, bounds.most].map(|gain| Prospect::certain(Equity::points(lead(gain))));
            let Prospect { win, spread } = estimate.prospect;
            estimate.prospect = Prospect {
                win: win.clamp(least.win, most.win),
                spread: spread.clamp(least.spread, most.spread),
            };
        }
    }

    fn reaches(&mut self, at: usize, goal: i32, allowance: &mut Allowance<'_>) -> Option<bool> {
        let bounds = &mut self.moves[at];
        if (bounds.least + 1..=bounds.most).contains(&goal) {
            let bound = bound_after(&mut self.solver, self.root, 0, bounds.play, goal, allowance)?;
            *(if bound >= goal { &mut bounds.least } else { &mut bounds.most }) = bound;
        }
        Some(bounds.least >= goal)
    }

    /// Follows best play from a move whose gain is known to the game's end.
    fn exact(
        &mut self,
        Bounds { play, least, .. }: Bounds,
        allowance: &mut Allowance<'_>,
    ) -> Option<Estimate> {
        let (mut position, mut variation, mut gain) = (self.root.clone(), vec![play], least);
        while let Some(&last) = variation.last() {
            position.make(last);
            if position.is_over() {
                break;
            }
            let (side, mut words, mut next) = (variation.len() % 2, Vec::new(), None);
            gain = points(last) - gain;
            self.generator.each_play(&mut position, |play| words.push(play));
            let is_favourite = self.solver.favourite(&position, side);
            words.sort_by_key(|&play| !is_favourite(play));
            for word in words {
                if bound_after(&mut self.solver, &position, side, Some(word), gain, allowance)? >= gain {
                    next = Some(word);
                    break;
                }
            }
            variation.push(next);
        }
        let prospect = Prospect::certain(Equity::points(self.root.lead() + least));
        Some(Estimate { is_exact: true, variation, ..Estimate::new(play, prospect) })
    }
}

/// A bound on the mover's gain by `play`, on the side of `goal` where that gain lies.
fn bound_after(
    solver: &mut Solver<'_>,
    position: &FastPosition<'_>,
    side: usize,
    play: Option<Play>,
    goal: i32,
    allowance: &mut Allowance<'_>,
) -> Option<i32> {
    let mut next = position.clone();
    next.make(play);
    Some(points(play) - solver.bound(&next, 1 - side, points(play) + 1 - goal, allowance)?)
}

fn points(play: Option<Play>) -> i32 {
    play.map_or(0, |play| play.points.into())
}
