//! What the other player's last move says of the tiles that it kept.

use super::Evaluator;
use crate::games::crossword::fast::{Grid, Hand};
use crate::games::crossword::{LastMove, Placement, Tile, View};
use crate::host::random::Random;
use crate::tile_play::search::{Equity, WorkBudget};

const MOST_TRIALS: usize = 4000;
/// A leave is believed if no play beats the real one by more than a margin. That is drawn from below this, in
/// hundredths of a point, since the other player has other values and looks further.
const MARGINS: usize = 1000;
/// So many guesses assume nothing, and one more for every four leaves that are believed.
const DOUBTS: usize = 16;

/// Equally likely guesses at a part of the other rack. There are none if the last move says nothing.
pub(super) fn guess_leaves(
    view: &View,
    evaluator: &mut Evaluator<'_>,
    seed: u64,
    budget: &mut WorkBudget<'_>,
) -> Vec<Vec<Tile>> {
    match &view.last_move {
        _ if view.rivals[0].rack.is_some() => Vec::new(),
        Some(LastMove::Phony(play)) => vec![play.tiles()],
        Some(LastMove::Play(play)) if play.new_cells().count() < view.rules.rack_size() => {
            let mut leaves = leaves_that_explain(play, view, evaluator, seed, budget);
            leaves.resize(leaves.len() * 5 / 4 + DOUBTS, Vec::new());
            Random::new(seed).shuffle(&mut leaves);
            leaves
        }
        _ => Vec::new(),
    }
}

/// Random leaves with which `play` would have been about the best.
fn leaves_that_explain(
    play: &Placement,
    view: &View,
    evaluator: &mut Evaluator<'_>,
    seed: u64,
    budget: &mut WorkBudget<'_>,
) -> Vec<Vec<Tile>> {
    let (tables, mut board) = (evaluator.generator().tables(), view.board.clone());
    play.new_cells().for_each(|cell| board.set(cell.square, None));
    let (grid, played) = (Grid::of(&board, tables), play.tiles());
    let hand =
        |parts: &[&[Tile]]| Hand::from_iter(parts.concat().into_iter().map(|tile| tables.rack_tile(tile)));
    let size = (view.rules.rack_size() - played.len()).min(view.rivals[0].rack_size);

    let (mut random, mut unseen, mut leaves) =
        (Random::stream(seed, u64::MAX), view.unseen.clone(), Vec::new());
    for _ in 0..MOST_TRIALS {
        if budget.spend(evaluator.take_work()).is_none() {
            break;
        }
        for slot in 0..size {
            let drawn = slot + random.below(unseen.len() - slot);
            unseen.swap(slot, drawn);
        }
        let (leave, margin) = (&unseen[..size], Equity(random.below(MARGINS) as i32));
        if !evaluator.has_better(&grid, &hand(&[leave, &played]), play.points as i32, &hand(&[leave]), margin)
        {
            leaves.push(leave.to_vec());
        }
    }
    leaves
}
