//! Playing one imagined future of one move.

use super::endgame::Solver;
use super::{Equity, Evaluator, Prospect};
use crate::scramble::fast::{FastPosition, Play};

/// Moves after the candidate before the network judges. Even, so that it judges from the searcher's side,
/// whose tiles are the ones that candidates differ in.
pub(super) static PLIES: std::sync::LazyLock<u64> =
    std::sync::LazyLock::new(|| crate::train::knob("PLIES", 2.0) as u64);
/// A playout's endgame is solved if that takes no more nodes, and is otherwise played by the evaluation.
static ENDGAME_NODES: std::sync::LazyLock<u64> =
    std::sync::LazyLock::new(|| crate::train::knob("ENDNODES", 400.0) as u64);
static TO_END: std::sync::LazyLock<usize> =
    std::sync::LazyLock::new(|| crate::train::knob("TOEND", 10.0) as usize);

/// Whether a pass ends the game with the mover ahead.
pub(super) fn pass_wins(position: &FastPosition<'_>) -> bool {
    position.passes() == 1 && position.lead() > 0
}

/// One thread's means of playing futures out.
pub(super) struct Playouts<'a> {
    evaluator: Evaluator<'a>,
    solver: Solver<'a>,
}

impl<'a> Playouts<'a> {
    pub fn new(evaluator: &Evaluator<'a>) -> Self {
        Self { evaluator: evaluator.clone(), solver: Solver::small(*evaluator.generator()) }
    }

    /// The mover's prospect after `candidate`, and the nodes that it took to tell.
    pub fn run(&mut self, mut position: FastPosition<'_>, candidate: Option<Play>) -> (Prospect, u64) {
        let is_near_end = position.bag().len() <= *TO_END;
        let mut may_solve = is_near_end;
        position.make(candidate);
        let (mut plies, mut solved_nodes) = (0, 0);
        let for_mover = loop {
            let lead = Equity::points(position.lead());
            if position.is_over() || (pass_wins(&position) && !is_near_end) {
                break Prospect::certain(lead);
            }
            if position.bag().is_empty() && std::mem::take(&mut may_solve) {
                let gain;
                (gain, solved_nodes) = self.solver.solve_within(&position, *ENDGAME_NODES);
                if let Some(gain) = gain {
                    break Prospect::certain(lead + Equity::points(gain));
                }
            }
            if pass_wins(&position) {
                break Prospect::certain(lead);
            }
            let best = self.evaluator.best(&mut position);
            position.make(best.play);
            plies += 1;
            // A pass is played on from, since the other player's pass may end the game.
            if plies >= *PLIES && plies % 2 == 0 && !is_near_end && best.play.is_some() && !position.is_over()
            {
                let doubt = self.evaluator.network().doubt(position.bag().len());
                break Prospect::likely(lead + best.equity, doubt).for_other_player();
            }
        };
        let prospect = if plies % 2 == 0 { for_mover.for_other_player() } else { for_mover };
        (prospect, 1 + plies + solved_nodes)
    }
}
