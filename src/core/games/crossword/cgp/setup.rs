//! From a CGP line to a position.

use super::Cgp;
use crate::games::crossword::notation::{blank_hint, read_rack, read_row_tiles};
use crate::games::crossword::position::Seat;
use crate::games::crossword::{Board, BoardTile, Layout, Position, Rules, Square, Tile};
use crate::lexicon::{SpellError, TileSet};
use crate::text::Quoted;
use crate::tile_play::{Bag, Tile as _, rest_of_set};

/// Why a [`Cgp`] is no position of a game.
///
/// ```
/// use tilewright::crossword::{Game, SetupError};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), "layout .../.D./...".parse()?, 0);
/// assert_eq!(game.set_position(&"3/ZAP/3 Z/ 0/28 0".parse()?), Err(SetupError::TooMany("Z".into(), 1)));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum SetupError {
    #[error("the board has {found} rows, but the layout has {wanted}")]
    Rows { found: usize, wanted: u8 },
    #[error("row {row} has {found} squares, but the layout has {wanted}")]
    Columns { row: usize, found: usize, wanted: u8 },
    #[error("there are {racks} racks and {scores} scores, but the game has {players} players")]
    Players { racks: usize, scores: usize, players: usize },
    #[error(transparent)]
    Unspellable(#[from] SpellError),
    #[error("a rack has {0} tiles, but racksize is {1}")]
    RackTooLong(usize, usize),
    #[error("there are more of {0} than the tile set's {1}{hint}", hint = blank_hint(.0))]
    TooMany(String, u8),
    #[error("the operation {} cannot be honoured: {why}", Quoted(.opcode))]
    Operation { opcode: String, why: String },
}

pub(in crate::games::crossword) struct Setup {
    pub rules: Rules,
    pub position: Position,
    pub warnings: Vec<String>,
}

impl Cgp {
    pub(in crate::games::crossword) fn set_up(
        &self,
        rules: &Rules,
        set: &TileSet,
        seed: u64,
    ) -> Result<Setup, SetupError> {
        let (rules, warnings) = self.apply_operations(*rules, set)?;
        let board = self.board(rules.layout(), set)?;
        let racks = self.known_racks(&rules, set)?;
        let seen = board.tiles().map(BoardTile::tile).chain(racks.iter().flatten().copied());
        let rest = rest_of_set(set, seen)
            .map_err(|tile| SetupError::TooMany(tile.text(set).into(), tile.count_in(set)))?;
        let mut bag = Bag::shuffled(rest, seed);
        let full = filled(&racks, &mut bag, rules.rack_size());
        let seat = |((known, rack), &score): ((Vec<Tile>, Vec<Tile>), _)| Seat {
            stated: Some(known),
            rack: rack.into_iter().collect(),
            score,
        };
        let seats = racks.into_iter().zip(full).zip(&self.scores).map(seat).collect();
        let mut position =
            Position { board, seats, bag, turn: 0, zeros: self.zeros, last: None, before_play: None };
        self.apply_last_move(&mut position, &rules, set)?;
        Ok(Setup { rules, position, warnings })
    }

    fn board(&self, layout: &Layout, set: &TileSet) -> Result<Board, SetupError> {
        if self.rows.len() != usize::from(layout.rows()) {
            return Err(SetupError::Rows { found: self.rows.len(), wanted: layout.rows() });
        }
        let mut board = Board::default();
        for (row, text) in (0..).zip(&self.rows) {
            let (mut tiles, mut width, mut rest) = (Vec::new(), 0_usize, text.as_str());
            while let Some(first) = rest.chars().next() {
                let is_gap = first.is_ascii_digit();
                let run;
                (run, rest) = rest
                    .split_at(rest.find(|next: char| next.is_ascii_digit() != is_gap).unwrap_or(rest.len()));
                let run_tiles = if is_gap { Vec::new() } else { read_row_tiles(run, set.alphabet())? };
                let length =
                    if is_gap { run.parse::<u16>().unwrap_or(u16::MAX).into() } else { run_tiles.len() };
                tiles.extend((width..).zip(run_tiles));
                width += length;
            }
            if width != usize::from(layout.columns()) {
                return Err(SetupError::Columns {
                    row: usize::from(row) + 1,
                    found: width,
                    wanted: layout.columns(),
                });
            }
            tiles
                .into_iter()
                .for_each(|(column, tile)| board.set(Square { row, column: column as u8 }, Some(tile)));
        }
        Ok(board)
    }

    fn known_racks(&self, rules: &Rules, set: &TileSet) -> Result<Vec<Vec<Tile>>, SetupError> {
        let (racks, scores, players) = (self.racks.len(), self.scores.len(), rules.players());
        if racks != players || scores != players {
            return Err(SetupError::Players { racks, scores, players });
        }
        let rack = |(seat, text): (usize, &String)| {
            let tiles =
                if seat > 0 && self.operation("oru").is_some() { Vec::new() } else { read_rack(text, set)? };
            match tiles.len() {
                length if length > rules.rack_size() => {
                    Err(SetupError::RackTooLong(length, rules.rack_size()))
                }
                _ => Ok(tiles),
            }
        };
        self.racks.iter().enumerate().map(rack).collect()
    }
}

/// The racks, filled from the bag. Where it has too few tiles for all, a rack that names some is more likely whole than
/// one that names none, and the mover's most of all. So those draw last.
fn filled(known: &[Vec<Tile>], bag: &mut Bag<Tile>, rack_size: usize) -> Vec<Vec<Tile>> {
    let rank = |seat: usize| if known[seat].is_empty() { 0 } else { 1 + usize::from(seat == 0) };
    let mut racks = known.to_vec();
    while let Some(seat) = (0..racks.len())
        .filter(|&seat| racks[seat].len() < rack_size)
        .min_by_key(|&seat| (rank(seat), racks[seat].len()))
        && let Some(tile) = bag.draw(seat)
    {
        racks[seat].push(tile);
    }
    racks
}
