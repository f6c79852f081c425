//! Playing one imagined future of one move.

use super::endgame::{Opponent, Solver};
use super::{Evaluator, Prospect};
use crate::scramble::fast::{FastPosition, Play};

/// How many turns a playout runs after the candidate.
const TURNS: u64 = 2;
/// From this sample on, playouts run a turn longer: by then noise matters less than the horizon.
const DEEPER_FROM: u64 = 1500;
/// In one sample of so many, the other player takes a longest word, as people and simple programs do.
const GREEDY_ONE_IN: u64 = 2;
/// With no more tiles than this in the bag, playouts go on into the endgame. They search it, or against a greedy
/// player, whom a search would overrate, play it out.
const NEAR_END: usize = 7;
const NEAR_END_NODES: u64 = 50;
const TABLE_SIZE: usize = 1 << 8;

/// One thread's means of playing futures out.
pub(super) struct Playouts<'a> {
    evaluator: Evaluator<'a>,
    solver: Solver<'a>,
}

impl<'a> Playouts<'a> {
    /// About how many nodes a playout from `position` takes at first.
    pub fn expected_nodes(position: &FastPosition<'_>) -> u64 {
        if is_near_end(position) { NEAR_END_NODES } else { 1 + 2 * TURNS }
    }

    pub fn new(evaluator: &Evaluator<'a>) -> Self {
        Self { evaluator: evaluator.clone(), solver: Solver::new(evaluator, Opponent::Perfect, TABLE_SIZE) }
    }

    /// The mover's prospect after `candidate` in the `sample`th future, and the nodes that it took to tell.
    pub fn run(
        &mut self,
        mut position: FastPosition<'_>,
        candidate: Option<Play>,
        sample: u64,
    ) -> (Prospect, u64) {
        let (is_near_end, is_greedy) = (is_near_end(&position), sample.is_multiple_of(GREEDY_ONE_IN));
        let turns = TURNS + u64::from(is_near_end || sample >= DEEPER_FROM);
        let last_ply = (!(is_near_end && is_greedy)).then_some(2 * turns);
        position.make(candidate);
        let (mut plies, mut searched) = (1, 0);
        loop {
            let is_own_turn = plies % 2 == 0;
            let for_searcher =
                |prospect: Prospect| if is_own_turn { prospect } else { prospect.for_other_player() };
            if let Some(settled) = Prospect::settled(&position) {
                return (for_searcher(settled), plies + searched);
            }
            if is_near_end && !is_greedy && position.bag().is_empty() && searched == 0 {
                let found;
                (found, searched) = self.solver.shallow_search(&position);
                if let Some(prospect) = found {
                    return (for_searcher(prospect), plies + searched);
                }
            }
            let play = if is_greedy && !is_own_turn {
                self.evaluator.generator().longest(&position)
            } else {
                self.evaluator.best(&mut position)
            };
            // The network judges from the searcher's side, whose tiles are what the candidates differ in.
            if Some(plies) == last_ply {
                return (self.evaluator.prospect(&position, play), plies + 1 + searched);
            }
            position.make(play);
            plies += 1;
        }
    }
}

fn is_near_end(position: &FastPosition<'_>) -> bool {
    position.bag().len() <= NEAR_END
}
