//! Perfect play once the bag is empty and both racks are known.

mod solver;
mod table;

use std::cmp::Reverse;

pub(super) use solver::Solver;
use solver::{Gain, UNBOUNDED};

use super::report::{Reporter, as_move};
use super::{DEFAULT_NODES, ENDGAME_SPEED, Equity, Evaluator, Line, Prospect, Rated};
use crate::scramble::fast::{FastPosition, Play};

/// A move at the root, and what the last finished pass over the moves made of it.
struct Verdict {
    play: Option<Play>,
    gain: Gain,
    sequel: Vec<Option<Play>>,
}

/// Deepens until every line reaches the game's end or the budget is spent. `moves` are ranked by the evaluation.
pub(super) fn search(
    evaluator: &Evaluator<'_>,
    root: &FastPosition<'_>,
    moves: &[Rated],
    reporter: &mut Reporter<'_>,
) -> Vec<Line> {
    let mut lines: Vec<_> =
        moves.iter().take(reporter.lines).map(|&rated| Line::guessed(evaluator, root, rated)).collect();
    let mut solver = Solver::large(*evaluator.generator());
    let mut order: Vec<_> = moves.iter().map(|rated| rated.play).collect();
    for depth in 0.. {
        // Only a better move displaces an earlier one, so a pass that goes last loses every tie.
        order.sort_by_key(Option::is_none);
        let Some(verdicts) = judge(&mut solver, root, &order, depth, reporter) else { break };
        let is_exact = verdicts.iter().all(|verdict| verdict.gain.is_final);
        order = verdicts.iter().map(|verdict| verdict.play).collect();
        // The evaluation knows more than a look at points alone that is not even a turn deep.
        if is_exact || depth > 0 {
            lines = verdicts
                .iter()
                .take(reporter.lines)
                .map(|verdict| verdict.line(evaluator, root, is_exact))
                .collect();
        }
        if is_exact {
            break;
        }
        reporter.report_if_due(DEFAULT_NODES * ENDGAME_SPEED, || lines.clone());
    }
    lines
}

/// Searches each move `depth` plies on, and sorts them. Those past the wanted lines get only an upper bound.
fn judge(
    solver: &mut Solver<'_>,
    root: &FastPosition<'_>,
    moves: &[Option<Play>],
    depth: u8,
    reporter: &mut Reporter<'_>,
) -> Option<Vec<Verdict>> {
    let mut verdicts: Vec<Verdict> = Vec::with_capacity(moves.len());
    for &play in moves {
        let to_beat = verdicts.get(reporter.lines - 1).map_or(-UNBOUNDED, |last| last.gain.points);
        let allowed =
            reporter.budget.nodes().map_or(u64::MAX, |limit| limit.saturating_sub(reporter.nodes()));
        let mut sequel = Vec::new();
        let (gain, nodes) = solver
            .judge((root, play), (depth, to_beat), &mut sequel, allowed, &mut || reporter.is_interrupted());
        reporter.count(nodes);
        verdicts.push(Verdict { play, gain: gain?, sequel });
        verdicts.sort_by_key(|verdict| Reverse(verdict.gain.points));
    }
    Some(verdicts)
}

impl Verdict {
    fn line(&self, evaluator: &Evaluator<'_>, root: &FastPosition<'_>, is_exact: bool) -> Line {
        let spread = Equity::points(root.lead() + self.gain.points);
        let prospect = if is_exact {
            Prospect::certain(spread)
        } else {
            Prospect::likely(spread, evaluator.network().doubt(0))
        };
        let sequel = Some(self.sequel.iter().copied().map(as_move).collect());
        Line { is_exact, sequel, ..Line::new(self.play, prospect) }
    }
}
