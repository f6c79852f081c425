//! What the mover may know, and no more.

use super::generator::plays;
use super::{Board, LastMove, Placement, Position, Rules, Tile};
use crate::lexicon::Lexicon;
use crate::tile_play::sorted;

/// The only thing that search is given. Every list of tiles is sorted, so neither the bag's order, a rack's order
/// nor the seed can be read from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct View {
    pub rules: Rules,
    pub board: Board,
    pub rack: Vec<Tile>,
    pub score: i64,
    /// In the order in which they move.
    pub rivals: Vec<Rival>,
    /// The tiles whose places the mover does not know: the bag, and each rack that is hidden.
    pub unseen: Vec<Tile>,
    pub bag_count: usize,
    /// Scoreless turns in a row.
    pub zeros: usize,
    /// The previous player's.
    pub last_move: Option<LastMove>,
    pub may_challenge: bool,
    /// No more tiles can be played or exchanged. If the mover may challenge, that or a pass ends the game.
    pub is_ending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Rival {
    pub score: i64,
    pub rack_size: usize,
    /// If racks are open, or an empty bag gives it away.
    pub rack: Option<Vec<Tile>>,
}

impl View {
    pub(super) fn of(position: &Position, rules: &Rules) -> Self {
        let (mover, are_known) = (position.turn, position.racks_are_known(rules));
        let rival = |seat: usize| Rival {
            score: position.seats[seat].score,
            rack_size: position.rack(seat).len(),
            rack: are_known.then(|| sorted([position.rack(seat)])),
        };
        Self {
            rules: *rules,
            board: position.board.clone(),
            rack: sorted([position.rack(mover)]),
            score: position.seats[mover].score,
            rivals: position.seats_from(mover).skip(1).map(rival).collect(),
            unseen: if are_known { sorted([position.bag.tiles()]) } else { position.unseen(mover, rules) },
            bag_count: position.bag_count(),
            zeros: position.zeros,
            last_move: position.last.clone(),
            may_challenge: position.open_play().is_some(),
            is_ending: position.ending(rules).is_some(),
        }
    }

    /// The mover's plays by the plain generator, in move order.
    pub fn plays(&self, lexicon: &Lexicon) -> Vec<Placement> {
        if self.is_ending { Vec::new() } else { plays(&self.board, &self.rack, &self.rules, lexicon) }
    }

    /// The most tiles that the mover may exchange, which may be none.
    pub fn most_to_exchange(&self) -> usize {
        let may_exchange = !self.is_ending && self.bag_count >= self.rules.exchange_minimum();
        if may_exchange { self.rack.len().min(self.bag_count) } else { 0 }
    }

    /// Whether a challenge would take the last play off.
    pub fn faces_phony(&self, lexicon: &Lexicon) -> bool {
        let is_phony = |play: &Placement| !play.unlisted_words(&self.board, lexicon).is_empty();
        self.may_challenge && matches!(&self.last_move, Some(LastMove::Play(play)) if is_phony(play))
    }
}
