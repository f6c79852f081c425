//! Everything on the table at one moment, hidden tiles included.

use super::board::Board;
use super::{Ending, Outcome, Placement, Player, Rules};
use crate::lexicon::Letter;
use crate::tile_play::{Bag, Rack};

/// So many passes in a row end the game.
pub(super) const FINAL_PASSES: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) racks: [Rack<Letter>; 2],
    pub(super) bag: Bag<Letter>,
    pub(super) scores: [u32; 2],
    pub(super) turn: Player,
    pub(super) passes: u8,
}

impl Position {
    pub(super) fn dealt(rules: &Rules, mut bag: Bag<Letter>) -> Self {
        let racks =
            Player::BOTH.map(|player| (0..rules.rack_size).map_while(|_| bag.draw(player.index())).collect());
        Self { board: Board::empty(rules.size), racks, bag, scores: [0, 0], turn: Player::One, passes: 0 }
    }

    pub fn rack(&self, player: Player) -> &[Letter] {
        self.racks[player.index()].tiles()
    }

    pub fn bag_count(&self) -> usize {
        self.bag.tiles().len()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let no_tiles = self.bag_count() == 0 && self.racks.iter().all(|rack| rack.tiles().is_empty());
        let ending =
            if self.passes >= FINAL_PASSES { Ending::Passes } else { no_tiles.then_some(Ending::Tiles)? };
        Some(Outcome { scores: self.scores, ending })
    }

    /// Whether each player may know the other's rack: by the rules, or by counting tiles.
    pub(super) fn racks_are_known(&self, rules: &Rules) -> bool {
        rules.open_racks || self.bag_count() == 0
    }

    /// The mover's score less the other's.
    pub(super) fn lead(&self) -> i32 {
        self.scores[self.turn.index()] as i32 - self.scores[self.turn.other().index()] as i32
    }

    /// The position after a move that is legal here.
    pub(super) fn after(&self, rules: &Rules, legal: Option<Placement>) -> Self {
        let mut next = Self { turn: self.turn.other(), passes: self.passes + 1, ..self.clone() };
        if let Some(placement) = legal {
            let covered = rules.squares_of(placement).zip(placement.word.letters());
            let laid = covered.filter(|&(square, _)| self.board.get(square).is_none());
            let rack = &mut next.racks[self.turn.index()];
            let played = rack
                .slots_for(
                    laid.inspect(|&(square, letter)| next.board.put(square, letter))
                        .map(|(_, letter)| letter),
                )
                .expect("a legal move's tiles are on the rack");
            rack.replace(played, || next.bag.draw(self.turn.index()));
            next.scores[self.turn.index()] += placement.points;
            next.passes = 0;
        }
        next
    }
}
