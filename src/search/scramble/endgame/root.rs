//! Sharing an endgame's budget between best play and a trap.

use super::deepening::{Deepening, RootMove};
use super::solver::{Opponent, Solver};
use crate::scramble::fast::{FastPosition, Play};
use crate::search::scramble::reporter::{Estimate, Reporter};
use crate::search::scramble::{Evaluator, Prospect, Rated};

const TABLE_SIZE: usize = 1 << 16;
/// A game with a smaller chance than this, and no proof either way, is played for the other side's mistake.
const HOPELESS: i32 = Prospect::CERTAIN / 5;
/// The part of the budget that is set aside for finding the likeliest mistake.
const TRAP_SHARE: f64 = 0.5;

/// Deepens until every line reaches the game's end or the budget is spent. `moves` are ranked by the evaluation.
pub(in crate::search::scramble) fn search(
    evaluator: &Evaluator<'_>,
    root: &FastPosition<'_>,
    moves: &[Rated],
    sets_traps: bool,
    reporter: &mut Reporter<'_>,
) -> Vec<Estimate> {
    let mut lines: Vec<_> =
        moves.iter().take(reporter.lines).map(|&rated| Estimate::guessed(evaluator, root, rated)).collect();
    let is_hopeless = |lines: &[Estimate]| sets_traps && lines[0].prospect.win < HOPELESS;

    let mut deepening =
        Deepening::new(Solver::new(evaluator, Opponent::Perfect, TABLE_SIZE), moves, reporter.lines);
    loop {
        let share = if is_hopeless(&lines) { 1.0 - TRAP_SHARE } else { 1.0 };
        let Some(root_moves) = deepening.next(root, share, &lines, reporter) else { break };
        let is_exact = root_moves.iter().all(|root_move| root_move.value.is_final);
        let line = |root_move: &RootMove| Estimate {
            is_exact,
            variation: root_move.variation.clone(),
            ..Estimate::new(root_move.variation[0], deepening.solver.prospect(root, &root_move.variation))
        };
        lines = root_moves.iter().take(reporter.lines).map(line).collect();
        if is_exact {
            return lines;
        }
    }

    if is_hopeless(&lines)
        && let Some(trap) = best_trap(evaluator, root, moves, &lines, reporter)
    {
        let known =
            lines.iter().position(|line| line.first == trap.map(Play::placement)).map(|at| lines.remove(at));
        let guess =
            || Estimate { variation: vec![trap], ..Estimate::new(trap, evaluator.prospect(root, trap)) };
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
    lines: &[Estimate],
    reporter: &mut Reporter<'_>,
) -> Option<Option<Play>> {
    let mut deepening = Deepening::new(Solver::new(evaluator, Opponent::Greedy, TABLE_SIZE), moves, 1);
    let mut trap = None;
    while let Some(root_moves) = deepening.next(root, 1.0, lines, reporter) {
        trap = Some(root_moves[0].variation[0]);
        if root_moves.iter().all(|root_move| root_move.value.is_final) {
            break;
        }
    }
    trap
}
