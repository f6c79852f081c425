//! Comparing the root's moves at ever greater depth.

use std::cmp::Reverse;

use super::lookahead::{Lookahead, Variation};
use super::value::{UNBOUNDED, Value, Window};
use super::{Evaluator, Position};
use crate::tile_play::search::{Estimate, WorkBudget};

/// What a search made of one of the root's moves.
struct RootMove<P> {
    value: Value,
    /// The move, and for the best moves what follows it.
    variation: Variation<P>,
}

/// It can be taken up again when its budget has run out.
pub(super) struct Deepening<'a, P: Position, E> {
    lookahead: Lookahead<P, E>,
    root: &'a P,
    /// How many of the best need a true value. The rest get an upper bound.
    wanted: usize,
    depth: u8,
    /// The best at the last depth first.
    moves: Vec<Option<P::Play>>,
    /// The first of those at this depth, the best first.
    judged: Vec<RootMove<P::Play>>,
    /// The best moves by the deepest search that has compared them. They are exact once no line is cut short.
    pub best: Vec<Estimate<P::Play>>,
}

impl<'a, P: Position, E: Evaluator<P>> Deepening<'a, P, E> {
    pub fn new(lookahead: Lookahead<P, E>, root: &'a P, moves: Vec<Option<P::Play>>, wanted: usize) -> Self {
        Self { lookahead, root, wanted, depth: 0, moves, judged: Vec::new(), best: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.best.first().is_some_and(|best| best.is_exact)
    }

    /// The best at the last depth first.
    pub fn moves(&self) -> &[Option<P::Play>] {
        &self.moves
    }

    pub fn go_on(&mut self, budget: &mut WorkBudget<'_>) {
        while !self.is_done() && self.judge_rest(budget).is_some() {
            self.keep_best(self.judged.iter().all(|root_move| root_move.value.is_final));
            self.moves = self.judged.drain(..).map(|root_move| root_move.variation[0]).collect();
            self.depth = self.depth.saturating_add(1);
        }
        // The last depth's best came first, so whatever has beaten them since is better.
        if self.depth > 0 && self.judged.len() >= self.wanted {
            self.keep_best(false);
        }
    }

    fn judge_rest(&mut self, budget: &mut WorkBudget<'_>) -> Option<()> {
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        self.moves.sort_by_key(Option::is_none);
        while let Some(&play) = self.moves.get(self.judged.len()) {
            let floor = self.judged.get(self.wanted - 1).map_or(-UNBOUNDED, |last| last.value.hundredths);
            let (window, mut variation) =
                (Window { depth: self.depth, bounds: floor..UNBOUNDED }, vec![play]);
            let value = self.lookahead.judge(self.root, play, window, Some(&mut variation), budget)?;
            let order = |root_move: &RootMove<P::Play>| Reverse(root_move.value.hundredths);
            let at = self.judged.partition_point(|better| order(better) <= Reverse(value.hundredths));
            self.judged.insert(at, RootMove { value, variation });
        }
        Some(())
    }

    fn keep_best(&mut self, is_exact: bool) {
        let estimate = |RootMove { variation, .. }: &RootMove<P::Play>| Estimate {
            is_exact,
            variation: variation.clone(),
            ..Estimate::new(variation[0], self.lookahead.evaluate(self.root, variation))
        };
        self.best = self.judged.iter().take(self.wanted).map(estimate).collect();
    }
}
