//! Positions as text: what `state` shows and `position` sets.

use super::bag::{Bag, rest_of_set};
use super::board::Board;
use super::position::FINAL_PASSES;
use super::{Player, Position, Rules, Size};
use crate::lexicon::{Alphabet, Letter, SpellError, TileSet, split_tiles};

/// Far above any game's score, and low enough for search to count hundredths of a point in 32 bits.
const MAX_SCORE: u32 = 1_000_000;

/// A position that nobody has checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// A character a square: a letter or [`Setup::EMPTY`].
    pub rows: Vec<String>,
    /// A character a tile: a letter or [`Setup::UNKNOWN`].
    pub racks: [String; 2],
    pub scores: [u32; 2],
    pub turn: Player,
    pub passes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the board must be {0}, as this game's rules say; newgame sets another size")]
    WrongSize(Size),
    #[error(transparent)]
    Foreign(SpellError),
    #[error("the board and racks hold more of {0} than the tile set's {1}")]
    TooMany(String, u8),
    #[error("the racks hold more unknown tiles than the {0} that are left of the tile set")]
    TooManyUnknown(usize),
    #[error("a rack holds more than {0} tiles")]
    LongRack(usize),
    #[error("a rack holds fewer than {0} tiles while the bag still has some")]
    ShortRack(usize),
    #[error("the mover's own rack cannot hold a ?")]
    OwnRackUnknown,
    #[error("no rack can hold a ? under openracks on")]
    OpenRackUnknown,
    #[error("passes is at most {FINAL_PASSES}")]
    Passes,
    #[error("a score is at most {MAX_SCORE}")]
    Score,
}

impl Setup {
    pub const EMPTY: &str = ".";
    pub const UNKNOWN: &str = "?";

    /// Writes a position down, without the rack of `hidden`.
    pub(super) fn of(position: &Position, alphabet: &Alphabet, hidden: Option<Player>) -> Self {
        let glyph = |cell: &Option<Letter>| cell.map_or(Self::EMPTY, |letter| alphabet.tile(letter));
        let rack = |player| match position.rack(player) {
            tiles if hidden == Some(player) => tiles.iter().map(|_| Self::UNKNOWN).collect(),
            tiles => alphabet.tiles_text(tiles),
        };
        Self {
            rows: position.board.rows().map(|row| row.iter().map(glyph).collect()).collect(),
            racks: Player::BOTH.map(rack),
            scores: position.scores,
            turn: position.turn,
            passes: position.passes.into(),
        }
    }

    /// Checks everything, then deals the bag and the unknown tiles from `seed`.
    pub(super) fn check(&self, rules: &Rules, tiles: &TileSet, seed: u64) -> Result<Position, SetupError> {
        let alphabet = tiles.alphabet();
        let board = self.board(rules.size, alphabet)?;
        let [first, second] = self.racks.each_ref().map(|rack| read(rack, Self::UNKNOWN, alphabet));
        let racks = [first?, second?];

        let placed = board.tiles().map(|(_, letter)| letter).chain(racks.iter().flatten().flatten().copied());
        let rest = rest_of_set(tiles, placed)
            .map_err(|letter| SetupError::TooMany(alphabet.tile(letter).into(), tiles.count(letter)))?;
        let unknown = racks.iter().flatten().filter(|tile| tile.is_none()).count();
        let passes = u8::try_from(self.passes).unwrap_or(u8::MAX);
        let faults = [
            (racks.iter().any(|rack| rack.len() > rules.rack_size), SetupError::LongRack(rules.rack_size)),
            (unknown > rest.len(), SetupError::TooManyUnknown(rest.len())),
            (
                rest.len() > unknown && racks.iter().any(|rack| rack.len() < rules.rack_size),
                SetupError::ShortRack(rules.rack_size),
            ),
            (racks[self.turn.index()].contains(&None), SetupError::OwnRackUnknown),
            (rules.open_racks && unknown > 0, SetupError::OpenRackUnknown),
            (passes > FINAL_PASSES, SetupError::Passes),
            (self.scores.iter().any(|&score| score > MAX_SCORE), SetupError::Score),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|&(found, _)| found) {
            return Err(fault);
        }

        let mut bag = Bag::shuffled(rest, seed);
        let racks = Player::BOTH.map(|player| {
            racks[player.index()].iter().filter_map(|tile| tile.or_else(|| bag.draw(player))).collect()
        });
        Ok(Position { board, racks, bag, scores: self.scores, turn: self.turn, passes })
    }

    fn board(&self, size: Size, alphabet: &Alphabet) -> Result<Board, SetupError> {
        let fits = |row: &String| split_tiles(row).count() == usize::from(size.columns);
        if self.rows.len() != usize::from(size.rows) || !self.rows.iter().all(fits) {
            return Err(SetupError::WrongSize(size));
        }
        let mut board = Board::empty(size);
        let rows =
            self.rows.iter().map(|row| read(row, Self::EMPTY, alphabet)).collect::<Result<Vec<_>, _>>()?;
        for (square, cell) in size.squares().zip(rows.concat()) {
            if let Some(letter) = cell {
                board.put(square, letter);
            }
        }
        Ok(board)
    }
}

/// A letter for each tile, or `None` for each `gap`.
fn read(text: &str, gap: &str, alphabet: &Alphabet) -> Result<Vec<Option<Letter>>, SetupError> {
    let letter = |tile| alphabet.letter(tile).map_err(SetupError::Foreign);
    split_tiles(text).map(|tile| (tile != gap).then(|| letter(tile)).transpose()).collect()
}
