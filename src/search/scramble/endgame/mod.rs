//! Search once the bag is empty and both racks are known.

mod deepening;
mod solver;
mod table;

pub(super) use solver::{Opponent, Solver};

use super::report::{Reporter, as_move};
use super::{Evaluator, Line, Prospect, Rated};
use crate::scramble::fast::{FastPosition, Play};
use deepening::{Deepening, Verdict};

const TABLE_SIZE: usize = 1 << 16;
/// A game with a smaller chance than this, and no proof either way, is played for the other side's mistake.
const HOPELESS: i32 = Prospect::CERTAIN / 5;
/// The part of the budget that is set aside for finding the likeliest mistake.
const TRAP_SHARE: f64 = 0.5;

/// Deepens until every line reaches the game's end or the budget is spent. `moves` are ranked by the evaluation.
pub(super) fn search(
    evaluator: &Evaluator<'_>,
    root: &FastPosition<'_>,
    moves: &[Rated],
    reporter: &mut Reporter<'_>,
) -> Vec<Line> {
    let mut lines: Vec<_> =
        moves.iter().take(reporter.lines).map(|&rated| Line::guessed(evaluator, root, rated)).collect();
    let is_hopeless = |lines: &[Line]| lines[0].prospect.win < HOPELESS;

    let mut deepening =
        Deepening::new(Solver::new(evaluator, Opponent::Perfect, TABLE_SIZE), moves, reporter.lines);
    loop {
        let share = if is_hopeless(&lines) { 1.0 - TRAP_SHARE } else { 1.0 };
        let Some(verdicts) = deepening.next(root, share, &lines, reporter) else { break };
        let is_exact = verdicts.iter().all(|verdict| verdict.value.is_final);
        let line = |verdict: &Verdict| Line {
            is_exact,
            sequel: Some(verdict.course[1..].iter().copied().map(as_move).collect()),
            ..Line::new(verdict.course[0], deepening.solver.prospect(root, &verdict.course))
        };
        lines = verdicts.iter().take(reporter.lines).map(line).collect();
        if is_exact {
            return lines;
        }
    }

    if is_hopeless(&lines)
        && let Some(trap) = best_trap(evaluator, root, moves, &lines, reporter)
    {
        let known = lines.iter().position(|line| line.first == as_move(trap)).map(|at| lines.remove(at));
        let guess = || Line { sequel: Some(Vec::new()), ..Line::new(trap, evaluator.prospect(root, trap)) };
        lines.insert(0, known.unwrap_or_else(guess));
    }
    lines
}

/// The move that does best against always the highest-scoring word. That is the natural way to play, and in an
/// endgame, where every further word earns its first letter for free, it is usually wrong.
fn best_trap(
    evaluator: &Evaluator<'_>,
    root: &FastPosition<'_>,
    moves: &[Rated],
    lines: &[Line],
    reporter: &mut Reporter<'_>,
) -> Option<Option<Play>> {
    let mut deepening = Deepening::new(Solver::new(evaluator, Opponent::Hasty, TABLE_SIZE), moves, 1);
    let mut trap = None;
    while let Some(verdicts) = deepening.next(root, 1.0, lines, reporter) {
        trap = Some(verdicts[0].course[0]);
        if verdicts.iter().all(|verdict| verdict.value.is_final) {
            break;
        }
    }
    trap
}
