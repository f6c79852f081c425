//! A word as the generator finds it.

use super::{Lane, Slots};
use crate::games::scramble::{Placement, Word};

/// A legal word, with what [`FastPosition::make`](super::FastPosition::make) needs to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub word: Word,
    pub lane: Lane,
    /// Where `lane` stands among the grid's lanes, once the first word is down.
    pub lane_index: u8,
    pub slots: Slots,
    pub points: u16,
}

impl Play {
    /// A hash, by which the same play is known again in the same position. Its high bits are the best mixed.
    #[inline]
    pub fn code(self) -> u32 {
        ((self.word.code() ^ u64::from(self.lane.code()) << 4).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32)
            as u32
    }

    pub fn placement(self) -> Placement {
        Placement {
            square: self.lane.square(),
            direction: self.lane.direction(),
            word: self.word,
            points: self.points.into(),
        }
    }
}
