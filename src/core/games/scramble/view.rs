//! What the mover may know, and no more.

use super::board::Board;
use super::{Position, Rules};
use crate::lexicon::Letter;
use crate::tile_play::sorted;

/// The only thing that search is given. Every list of tiles is sorted, so neither the bag's order, the
/// rack's order nor the seed can be read from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) rules: Rules,
    pub(super) board: Board,
    pub(super) rack: Vec<Letter>,
    pub(super) other_rack: OtherRack,
    pub(super) unseen: Vec<Letter>,
    pub(super) lead: i32,
    pub(super) passes: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum OtherRack {
    Known(Vec<Letter>),
    /// So many of the unseen tiles.
    Hidden(usize),
}

impl View {
    pub(super) fn of(position: &Position, rules: &Rules) -> Self {
        let (bag, other) = (position.bag.tiles(), position.rack(position.turn.other()));
        let (other_rack, unseen) = if position.racks_are_known(rules) {
            (OtherRack::Known(sorted([other])), sorted([bag]))
        } else {
            (OtherRack::Hidden(other.len()), sorted([bag, other]))
        };
        Self {
            rules: *rules,
            board: position.board.clone(),
            rack: sorted([position.rack(position.turn)]),
            other_rack,
            unseen,
            lead: position.lead(),
            passes: position.passes,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn is_opening(&self) -> bool {
        self.board.is_empty()
    }

    pub fn rack(&self) -> &[Letter] {
        &self.rack
    }

    /// The tiles whose places the mover does not know, in alphabet order.
    pub fn unseen(&self) -> &[Letter] {
        &self.unseen
    }

    pub fn bag_count(&self) -> usize {
        match self.other_rack {
            OtherRack::Known(_) => self.unseen.len(),
            OtherRack::Hidden(count) => self.unseen.len() - count,
        }
    }

    /// The same view, with a free choice of first square narrowed to A1.
    pub fn opening_on_a1(&self) -> Self {
        Self { rules: self.rules.opening_on_a1(), ..self.clone() }
    }
}
