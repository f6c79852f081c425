//! Playing one imagined future of one move.

use super::endgame::{BoundsTable, Solver};
use super::work::Allowance;
use super::{Equity, Evaluator, Prospect, Work};
use crate::games::scramble::fast::{FastPosition, Play};

/// How many turns a playout runs after the candidate.
const TURNS: u32 = 2;
/// From this pass on, playouts run a turn longer: by then noise matters less than the horizon.
const DEEPER_FROM: u32 = 3;
/// With no more tiles than this in the bag, playouts run to the game's end.
const NEAR_END: usize = 10;
/// They are solved from where the racks hold so many tiles, and one more with each pass.
const SOLVED_TILES: u32 = 6;
/// Dealing, and judging the last position.
const PLAYOUT_WORK: Work = Work(48);
pub(super) const TABLE_BYTES: usize = 1 << 19;

/// How one future is played.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manner {
    /// Whether the other player takes a longest word, and not the evaluation's choice.
    pub is_greedy: bool,
    /// How many passes over the draws have gone before. Later ones look deeper.
    pub passes: u32,
}

/// One thread's means of playing futures out.
pub(super) struct Playouts<'a> {
    evaluator: Evaluator<'a>,
    solver: Solver<'a>,
}

impl<'a> Playouts<'a> {
    pub fn new(evaluator: &Evaluator<'a>, table: &'a mut BoundsTable) -> Self {
        let mut evaluator = evaluator.clone();
        evaluator.take_work();
        Self { solver: Solver::new(&evaluator, table), evaluator }
    }

    /// The mover's prospect after `candidate`. Where the allowance runs out, the evaluation judges at once.
    pub fn run(
        &mut self,
        mut position: FastPosition<'_>,
        candidate: Option<Play>,
        Manner { is_greedy, passes }: Manner,
        allowance: &mut Allowance<'_>,
    ) -> Prospect {
        let is_near_end = position.bag().len() <= NEAR_END;
        let last_ply = if is_near_end { u32::MAX } else { 2 * (TURNS + u32::from(passes >= DEEPER_FROM)) };
        // A solver would overrate a greedy player.
        let solved_tiles =
            if is_near_end && !is_greedy { SOLVED_TILES.saturating_add(passes) as usize } else { 0 };
        let (mut play, mut ply, mut may_go_on) = (candidate, 0, allowance.spend(PLAYOUT_WORK).is_some());
        let for_searcher =
            |prospect: Prospect, ply| if ply % 2 == 0 { prospect } else { prospect.for_other_player() };
        // The last ply is the searcher's own, whose tiles are what the candidates differ in.
        while may_go_on && ply < last_ply {
            position.make(play);
            ply += 1;
            let is_small =
                position.bag().is_empty() && !position.is_opening() && position.held() <= solved_tiles;
            if let Some(end) =
                Prospect::settled(&position).or_else(|| self.solve(is_small.then_some(&position)?, allowance))
            {
                return for_searcher(end, ply);
            }
            play = if is_greedy && ply % 2 == 1 {
                self.evaluator.longest(&position)
            } else {
                self.evaluator.best(&mut position)
            };
            may_go_on = allowance.spend(self.evaluator.take_work()).is_some();
        }
        for_searcher(self.evaluator.prospect(&position, play), ply)
    }

    fn solve(&mut self, position: &FastPosition<'_>, allowance: &mut Allowance<'_>) -> Option<Prospect> {
        allowance.spend(self.solver.begin(position))?;
        let guess = position.hand().tiles().len() as i32 - position.other_hand().tiles().len() as i32;
        let gain = self.solver.gain(position, 0, guess, allowance)?;
        Some(Prospect::certain(Equity::points(position.lead() + gain)))
    }
}
