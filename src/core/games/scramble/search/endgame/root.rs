//! Sharing an endgame's budget between a proof, a look-ahead and a trap.

use super::deepening::Deepening;
use super::lookahead::{Lookahead, Replies};
use super::proof::Proof;
use super::{BoundsTable, Solver};
use crate::games::scramble::fast::{FastPosition, Play};
use crate::games::scramble::search::reporter::{Estimate, Reporter};
use crate::games::scramble::search::{Evaluator, Opponent, Prospect, Rated, Work};

/// A game with a smaller chance than this is played for the other side's mistake, until its result is proven.
const HOPELESS: i32 = Prospect::CERTAIN / 5;
/// The look-ahead's first turn. Each is half as long again as the last, so little is lost on starting again.
const FIRST_TURN: Work = Work::of_nodes(40);
/// The proof's turns are so many times as long.
const PROOF_SHARE: u64 = 10;
/// The proof follows the look-ahead's order for so many moves.
const PREFERRED: usize = 8;

/// Goes on until the result is proven or the budget is spent. `moves` are ranked by the evaluation.
pub(in crate::games::scramble::search) fn search(
    evaluator: &Evaluator<'_>,
    root: &FastPosition<'_>,
    moves: &[Rated],
    opponent: Opponent,
    table: &mut BoundsTable,
    reporter: &mut Reporter<'_>,
) -> Vec<Estimate> {
    let (wanted, plays) = (reporter.lines, || moves.iter().map(|rated| rated.play));
    let deepening = |replies, wanted| {
        let lookahead = Lookahead::new(evaluator, replies, 1 << (root.held() + 2).min(16));
        Deepening::new(lookahead, root, plays().collect(), wanted)
    };
    let (mut sound, mut trap) = (deepening(Replies::Perfect, wanted), deepening(Replies::Greedy, 1));
    // The solver needs a word on the board. Without one, the look-ahead proves what it can.
    let solver = (!root.is_opening()).then(|| Solver::new(evaluator, table));
    let mut proof = solver.map(|solver| Proof::new(solver, *evaluator.generator(), root, plays()));

    let promote = |lines: &mut Vec<Estimate>, play: Option<Play>| {
        let known = lines.iter().position(|line| line.first == play.map(Play::placement));
        let guess =
            || Estimate { variation: vec![play], ..Estimate::new(play, evaluator.prospect(root, play)) };
        let line = known.map_or_else(guess, |at| lines.remove(at));
        lines.insert(0, line);
    };
    let mut lines =
        Vec::from_iter(moves.iter().take(wanted).map(|&rated| Estimate::guessed(evaluator, root, rated)));
    let mut turn = FIRST_TURN;
    while !lines[0].is_exact && reporter.affordable() > Work(0) && !reporter.is_interrupted() {
        reporter.allow(turn, &lines, |allowance| sound.go_on(allowance));
        if !sound.best.is_empty() {
            lines.clone_from(&sound.best);
        }
        let has_hope = proof.as_ref().is_none_or(|proof| proof.first_hope().is_some());
        let is_hopeless = opponent != Opponent::Strong && !(has_hope && lines[0].prospect.win >= HOPELESS);
        if is_hopeless {
            reporter.allow(turn, &lines, |allowance| trap.go_on(allowance));
        }
        let trap = trap.best.first().filter(|_| is_hopeless).map(|trap| trap.variation[0]);

        if let Some(proof) = &mut proof {
            sound
                .moves()
                .iter()
                .take(PREFERRED)
                .rev()
                .copied()
                .chain(trap)
                .for_each(|play| proof.prefer(play));
            let (most, guess) = (Work(turn.0.saturating_mul(PROOF_SHARE)), lines[0].prospect.spread);
            if let Some(exact) =
                reporter.allow(most, &lines, |allowance| proof.finish(wanted, guess, allowance))
            {
                lines = exact;
            } else if !lines[0].is_exact {
                if let Some(play) = proof.winner().or(trap).or(proof.first_hope()) {
                    promote(&mut lines, play);
                }
                lines.iter_mut().for_each(|line| proof.correct(line));
            }
        }
        turn = Work(turn.0.saturating_add(turn.0 / 2));
    }

    if opponent == Opponent::Greedy && lines[0].is_exact && lines[0].prospect.win < Prospect::CERTAIN {
        reporter.allow(Work(u64::MAX), &lines, |allowance| trap.go_on(allowance));
        if let Some(trap) = trap.best.first().filter(|trap| trap.first != lines[0].first) {
            lines.iter_mut().for_each(|line| line.is_exact = false);
            promote(&mut lines, trap.variation[0]);
        }
    }
    lines
}
