//! Making a position of a [`Setup`], and the reverse.

use super::board::Board;
use super::position::FINAL_PASSES;
use super::{Player, Position, Rules, Setup, Size};
use crate::lexicon::{Alphabet, Letter, SpellError, TileSet, split_tiles};
use crate::tile_play::{Bag, rest_of_set};

/// Far above any game's score, and low enough for search to count hundredths of a point in 32 bits.
const MAX_SCORE: u32 = 1_000_000;

/// Why a [`Setup`] is no position of a game.
///
/// ```
/// use tilewright::scramble::{Game, SetupError};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), "size 2x2 racksize 2".parse()?, 0);
/// let refusal = game.set_position(&"board Q./.. racks QI/??".parse()?);
/// assert_eq!(refusal, Err(SetupError::TooMany("Q".into(), 1)));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is not of this size.
    #[error("the board must be {0}, as this game's rules say; newgame sets another size")]
    WrongSize(Size),
    /// Something is no tile.
    #[error(transparent)]
    Foreign(SpellError),
    /// This tile comes more often than the set has it, which is so many times.
    #[error("the board and racks hold more of {0} than the tile set's {1}")]
    TooMany(String, u8),
    /// Only so many tiles are left for the `?`s to stand for.
    #[error("the racks hold more unknown tiles than the {0} that are left of the tile set")]
    TooManyUnknown(usize),
    /// A rack has more than so many tiles.
    #[error("a rack holds more than {0} tiles")]
    LongRack(usize),
    /// A rack has fewer than so many tiles, and the bag is not empty.
    #[error("a rack holds fewer than {0} tiles while the bag still has some")]
    ShortRack(usize),
    /// The mover's rack has a `?`.
    #[error("the mover's own rack cannot hold a ?")]
    OwnRackUnknown,
    /// A rack has a `?`, though racks are open.
    #[error("no rack can hold a ? under openracks on")]
    OpenRackUnknown,
    /// There are more passes than end a game.
    #[error("passes is at most {FINAL_PASSES}")]
    Passes,
    /// A score is over a million.
    #[error("a score is at most {MAX_SCORE}")]
    Score,
}

impl Position {
    /// Writes the position down, without the rack of `hidden`.
    pub(super) fn setup(&self, alphabet: &Alphabet, hidden: Option<Player>) -> Setup {
        let glyph = |cell: &Option<Letter>| cell.map_or(Setup::EMPTY, |letter| alphabet.tile(letter));
        let rack = |player| match self.rack(player) {
            tiles if hidden == Some(player) => tiles.iter().map(|_| Setup::UNKNOWN).collect(),
            tiles => alphabet.tiles_text(tiles),
        };
        Setup {
            rows: self.board.rows().map(|row| row.iter().map(glyph).collect()).collect(),
            racks: Player::BOTH.map(rack),
            scores: self.scores,
            turn: self.turn,
            passes: self.passes.into(),
        }
    }

    /// Checks everything, then deals the bag and the unknown tiles from `seed`.
    pub(super) fn set_up(
        setup: &Setup,
        rules: &Rules,
        tiles: &TileSet,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let alphabet = tiles.alphabet();
        let board = read_board(setup, rules.size, alphabet)?;
        let [first, second] = setup.racks.each_ref().map(|rack| read(rack, Setup::UNKNOWN, alphabet));
        let racks = [first?, second?];

        let placed = board.tiles().map(|(_, letter)| letter).chain(racks.iter().flatten().flatten().copied());
        let rest = rest_of_set(tiles, placed)
            .map_err(|letter| SetupError::TooMany(alphabet.tile(letter).into(), tiles.count(letter)))?;
        let unknown = racks.iter().flatten().filter(|tile| tile.is_none()).count();
        let passes = u8::try_from(setup.passes).unwrap_or(u8::MAX);
        let faults = [
            (racks.iter().any(|rack| rack.len() > rules.rack_size), SetupError::LongRack(rules.rack_size)),
            (unknown > rest.len(), SetupError::TooManyUnknown(rest.len())),
            (
                rest.len() > unknown && racks.iter().any(|rack| rack.len() < rules.rack_size),
                SetupError::ShortRack(rules.rack_size),
            ),
            (racks[setup.turn.index()].contains(&None), SetupError::OwnRackUnknown),
            (rules.open_racks && unknown > 0, SetupError::OpenRackUnknown),
            (passes > FINAL_PASSES, SetupError::Passes),
            (setup.scores.iter().any(|&score| score > MAX_SCORE), SetupError::Score),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|&(found, _)| found) {
            return Err(fault);
        }

        let mut bag = Bag::shuffled(rest, seed);
        let racks = Player::BOTH.map(|player| {
            racks[player.index()]
                .iter()
                .filter_map(|tile| tile.or_else(|| bag.draw(player.index())))
                .collect()
        });
        Ok(Self { board, racks, bag, scores: setup.scores, turn: setup.turn, passes })
    }
}

fn read_board(setup: &Setup, size: Size, alphabet: &Alphabet) -> Result<Board, SetupError> {
    let fits = |row: &String| split_tiles(row).count() == usize::from(size.columns);
    if setup.rows.len() != usize::from(size.rows) || !setup.rows.iter().all(fits) {
        return Err(SetupError::WrongSize(size));
    }
    let mut board = Board::empty(size);
    let rows =
        setup.rows.iter().map(|row| read(row, Setup::EMPTY, alphabet)).collect::<Result<Vec<_>, _>>()?;
    for (square, cell) in size.squares().zip(rows.concat()) {
        if let Some(letter) = cell {
            board.put(square, letter);
        }
    }
    Ok(board)
}

/// A letter for each tile, or `None` for each `gap`.
fn read(text: &str, gap: &str, alphabet: &Alphabet) -> Result<Vec<Option<Letter>>, SetupError> {
    let letter = |tile| alphabet.letter(tile).map_err(SetupError::Foreign);
    split_tiles(text).map(|tile| (tile != gap).then(|| letter(tile)).transpose()).collect()
}
