//! A tile set's file, checked against the limits of a set.

use std::path::Path;

use super::{json, order, sheet};
use crate::host::Files;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::starts_as_json;
use crate::lexicon::files::loaded::Loaded;
use crate::lexicon::files::names::BLANK;
use crate::lexicon::files::text::{self, MAX_FILE_BYTES, Text};
use crate::lexicon::national::BUILT_IN;
use crate::lexicon::{MAX_TILES, TileSet, TileSetError};
use crate::text::Hint;

/// Far more than any set needs, and little enough to parse without care for memory.
const LONGEST_TEXT: usize = 1 << 20;

/// After a file's name, it asks for the reading of release 0.2.0, which its stored games and matches may need.
pub(in crate::lexicon) const COUNT_FIRST: &str = "#countfirst";

/// What to go by where a table does not say which numbers are its counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::lexicon) enum Order {
    /// The common letters.
    ByLetters,
    /// The same, but text that is just as a [`TileSet`] displays is never doubted.
    Ours,
    /// The counts are first.
    CountFirst,
}

/// What the readers make of a file.
#[derive(Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    /// Whether each row's numbers are known to be its count and then any value.
    pub is_ordered: bool,
    /// Whether a number comes before the tile, and so may only number the rows.
    pub starts_with_number: bool,
    pub stated_total: Option<f64>,
    pub warnings: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub tile: String,
    pub numbers: Vec<f64>,
    /// Whether the tile is followed by its form on a blank, as in MAGPIE, wolges and Quackle.
    pub has_lower_case: bool,
}

impl Row {
    /// A blank is named, or shown by a symbol, or by nothing.
    pub fn is_blank(&self) -> bool {
        BLANK.has(&self.tile) || !self.tile.contains(char::is_alphanumeric)
    }

    /// A blank's row may give its count alone.
    pub fn count_in(&self, column: usize) -> f64 {
        self.numbers.get(column).or(self.numbers.last()).copied().unwrap_or(0.0)
    }

    /// A count or a value. A missing value is 1.
    pub fn whole(&self, at: usize) -> Result<u8, Fault> {
        match self.numbers.get(at).copied().unwrap_or(1.0) {
            number if f64::from(number as u8) == number => Ok(number as u8),
            number if at == 0 && number > MAX_TILES as f64 => Err(Fault::Tiles(TileSetError::TooManyTiles)),
            number => Err(Problem::BadNumber(number.to_string()).at(self.line)),
        }
    }
}

/// Whether the path is one that a Tilewright referee gives its engines. The protocol allows that file no header, and its
/// counts and values may be anything.
fn is_from_referee(path: &str) -> bool {
    let folder = Path::new(path).parent().and_then(Path::file_name).and_then(|name| name.to_str());
    folder.and_then(|name| name.strip_prefix("tilewright-")).is_some_and(|random| random.len() == 6)
        && Path::new(path)
            .file_name()
            .is_some_and(|name| name == "tiles.txt" || name == "tiles-and-blanks.txt")
}

pub(in crate::lexicon) fn read_tile_set(name: &str, files: &dyn Files) -> Result<Loaded<TileSet>, Fault> {
    let (path, order) = match name.strip_suffix(COUNT_FIRST) {
        Some(path) => (path, Order::CountFirst),
        None if is_from_referee(name) => (name, Order::Ours),
        None => (name, Order::ByLetters),
    };
    parse_tile_set(&text::read_bytes(path, files, MAX_FILE_BYTES)?, order)
}

pub(in crate::lexicon) fn parse_tile_set(bytes: &[u8], order: Order) -> Result<Loaded<TileSet>, Fault> {
    if bytes.len() > LONGEST_TEXT {
        return Err(Fault::TooLongForTiles);
    }
    let text = Text::decode(bytes, Hint::None)?;
    confirm_encoding(&text)?;
    let content = &*text.content;
    let mut table = if starts_as_json(content) { json::parse(content)? } else { sheet::parse(content)? };
    if table.rows.iter().all(Row::is_blank) {
        return Err(Fault::NoRows);
    }
    let is_as_displayed = tile_set(&table.rows).is_ok_and(|tiles| format!("{tiles:#}") == content);
    table.is_ordered |= is_as_displayed && order == Order::Ours;
    order::settle(&mut table, is_as_displayed, order == Order::CountFirst)?;
    Ok(Loaded { value: tile_set(&table.rows)?, warnings: [text.warnings(), table.warnings].concat() })
}

/// Lone letters give the detector little to go on, so they must come out as those of one built-in set.
fn confirm_encoding(text: &Text) -> Result<(), Fault> {
    let sets = BUILT_IN.iter().filter_map(|(name, ..)| TileSet::built_in(name));
    let mut outcomes = sets.map(|set| text.confirm(|letter| set.charset().letter(letter).is_none()));
    let first = outcomes.next().unwrap_or(Ok(()));
    first.or_else(|fault| outcomes.find(Result::is_ok).unwrap_or(Err(fault)))
}

fn tile_set(rows: &[Row]) -> Result<TileSet, Fault> {
    let (blanks, letters): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.is_blank());
    let kinds: Result<Vec<_>, Fault> =
        letters.iter().map(|row| Ok((&row.tile, row.whole(0)?, row.whole(1)?))).collect();
    let tiles = TileSet::new(kinds?).map_err(|error| match error {
        TileSetError::NotATile { row, .. } | TileSetError::Repeated { row, .. } => {
            Problem::Tile(error).at(letters[row].line)
        }
        _ => Fault::Tiles(error),
    })?;
    let add =
        |sum: u8, row: &&Row| sum.checked_add(row.whole(0)?).ok_or(Fault::Tiles(TileSetError::TooManyTiles));
    Ok(tiles.with_blanks(blanks.iter().try_fold(0, add)?))
}
