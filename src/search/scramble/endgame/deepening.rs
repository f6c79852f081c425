//! Comparing the root's moves at ever greater depth.

use std::cmp::Reverse;

use super::solver::{Allowance, Course, Question, Solver, UNBOUNDED, Value};
use crate::scramble::fast::{FastPosition, Play};
use crate::search::scramble::report::Reporter;
use crate::search::scramble::{Line, Rated};

const REPORT_NODES: u64 = 100_000;

/// What a search made of one of the root's moves.
pub(super) struct Verdict {
    pub value: Value,
    /// The move, and for the best verdicts what follows it.
    pub course: Course,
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
        lines: &[Line],
        reporter: &mut Reporter<'_>,
    ) -> Option<Vec<Verdict>> {
        let (nodes, most_nodes) = (reporter.nodes(), reporter.budget.nodes().unwrap_or(u64::MAX));
        let mut poll = |nodes| {
            reporter.count(nodes - reporter.nodes());
            reporter.report_if_due(REPORT_NODES, || lines.to_vec());
            reporter.is_interrupted() || reporter.budget.used(nodes) >= share
        };
        let mut allowance = Allowance { nodes, most_nodes, is_interrupted: &mut poll };
        let verdicts = self.judge_all(root, &mut allowance);
        let nodes = allowance.nodes;
        reporter.count(nodes - reporter.nodes());
        self.depth = self.depth.checked_add(1)?;
        verdicts
    }

    fn judge_all(&mut self, root: &FastPosition<'_>, allowance: &mut Allowance<'_>) -> Option<Vec<Verdict>> {
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        self.moves.sort_by_key(Option::is_none);
        let mut verdicts: Vec<Verdict> = Vec::new();
        for &play in &self.moves {
            let floor = verdicts.get(self.wanted - 1).map_or(-UNBOUNDED, |last| last.value.hundredths);
            let (question, mut course) =
                (Question { depth: self.depth, window: floor..UNBOUNDED }, vec![play]);
            let value = self.solver.judge(root, play, question, Some(&mut course), allowance)?;
            verdicts.push(Verdict { value, course });
            verdicts.sort_by_key(|verdict| Reverse(verdict.value.hundredths));
        }
        self.moves = verdicts.iter().map(|verdict| verdict.course[0]).collect();
        Some(verdicts)
    }
}
