//! Comparing the root's moves at ever greater depth.

use std::cmp::Reverse;

use super::solver::{NodeBudget, Solver, Variation};
use super::value::{UNBOUNDED, Value, Window};
use crate::scramble::fast::{FastPosition, Play};
use crate::search::scramble::Rated;
use crate::search::scramble::reporter::{Estimate, Reporter};

const REPORT_NODES: u64 = 100_000;

/// What a search made of one of the root's moves.
pub(super) struct RootMove {
    pub value: Value,
    /// The move, and for the best moves what follows it.
    pub variation: Variation,
}

pub(super) struct Deepening<'a> {
    pub solver: Solver<'a>,
    /// The best so far first.
    moves: Vec<Option<Play>>,
    /// How many of the best need a true value. The rest get an upper bound.
    wanted: usize,
    depth: u8,
}

impl<'a> Deepening<'a> {
    pub fn new(solver: Solver<'a>, moves: &[Rated], wanted: usize) -> Self {
        Self { solver, moves: moves.iter().map(|rated| rated.play).collect(), wanted, depth: 0 }
    }

    /// Searches one ply deeper than last time, and gives the best first. `None` once `share` of the budget is used.
    /// Meanwhile it reports `lines` now and then.
    pub fn next(
        &mut self,
        root: &FastPosition<'_>,
        share: f64,
        lines: &[Estimate],
        reporter: &mut Reporter<'_>,
    ) -> Option<Vec<RootMove>> {
        let (nodes, most_nodes) = (reporter.nodes(), reporter.budget.nodes().unwrap_or(u64::MAX));
        let mut poll = |nodes| {
            reporter.count(nodes - reporter.nodes());
            reporter.report_if_due(REPORT_NODES, || lines.to_vec());
            reporter.is_interrupted() || reporter.budget.used(nodes) >= share
        };
        let mut budget = NodeBudget { nodes, most_nodes, is_interrupted: &mut poll };
        let root_moves = self.judge_all(root, &mut budget);
        let nodes = budget.nodes;
        reporter.count(nodes - reporter.nodes());
        self.depth = self.depth.checked_add(1)?;
        root_moves
    }

    fn judge_all(&mut self, root: &FastPosition<'_>, budget: &mut NodeBudget<'_>) -> Option<Vec<RootMove>> {
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        self.moves.sort_by_key(Option::is_none);
        let mut root_moves: Vec<RootMove> = Vec::new();
        for &play in &self.moves {
            let floor = root_moves.get(self.wanted - 1).map_or(-UNBOUNDED, |last| last.value.hundredths);
            let (window, mut variation) =
                (Window { depth: self.depth, bounds: floor..UNBOUNDED }, vec![play]);
            let value = self.solver.judge(root, play, window, Some(&mut variation), budget)?;
            root_moves.push(RootMove { value, variation });
            root_moves.sort_by_key(|root_move| Reverse(root_move.value.hundredths));
        }
        self.moves = root_moves.iter().map(|root_move| root_move.variation[0]).collect();
        Some(root_moves)
    }
}
