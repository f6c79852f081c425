//! Moves that are known to be legal.

use super::notation::rack_text;
use super::{BoardTile, Direction, Move, Placement, ScoredMove, Square, Tile};
use crate::lexicon::TileSet;

/// How a challenge came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The play comes off, and scores nothing.
    Phony,
    /// The play stays. Under `challenge double` the challenger loses the turn.
    Valid {
        /// What the play's owner gains.
        bonus: u32,
    },
}

/// A move that has been judged against a position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Action {
    Play(Placement),
    /// In ascending order.
    Exchange(Vec<Tile>),
    /// So many tiles from the left of the rack.
    ExchangeUnknown(u8),
    Pass,
    Challenge(Verdict),
}

impl Action {
    pub fn scored(&self, set: &TileSet) -> ScoredMove {
        let mv = match self {
            Self::Play(play) => play.written(set.alphabet()),
            Self::Exchange(tiles) => Move::Exchange(rack_text(tiles, set)),
            Self::ExchangeUnknown(count) => Move::ExchangeUnknown(*count),
            Self::Pass => Move::Pass,
            Self::Challenge(_) => Move::Challenge,
        };
        ScoredMove { mv, points: self.points() }
    }

    pub fn points(&self) -> u32 {
        if let Self::Play(play) = self { play.points } else { 0 }
    }

    /// The tiles of the rack that it names.
    pub(super) fn tiles(&self) -> Vec<Tile> {
        match self {
            Self::Play(play) => play.tiles(),
            Self::Exchange(tiles) => tiles.clone(),
            Self::ExchangeUnknown(_) | Self::Pass | Self::Challenge(_) => Vec::new(),
        }
    }
}

/// The last turn, as everyone at the table saw it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum LastMove {
    /// It is on the board.
    Play(Placement),
    /// A play of which a CGP line gave the word, but not which of its tiles were new.
    Word(Square, Direction, Vec<BoardTile>),
    /// A play that was challenged off, so its tiles are back in its owner's rack.
    Phony(Placement),
    /// Of so many tiles.
    Exchange(usize),
    /// A pass, or a wrong challenge.
    Pass,
}
