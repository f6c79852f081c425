//! A tile set's file, checked against the limits of a set.

use super::columns::{Columns, Tile};
use super::{json, sheet};
use crate::host::Files;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::{starts_as_json, without_remarks};
use crate::lexicon::files::loaded::Loaded;
use crate::lexicon::files::text::{self, MAX_FILE_BYTES};
use crate::lexicon::{MAX_TILES, TileSet, TileSetError};

/// Far more than any set needs, and little enough to parse without care for memory.
const LONGEST_TEXT: usize = 1 << 20;

pub(in crate::lexicon) fn read_tile_set(path: &str, files: &dyn Files) -> Result<Loaded<TileSet>, Fault> {
    let bytes = text::read_bytes(path, files, MAX_FILE_BYTES)?;
    if bytes.len() > LONGEST_TEXT {
        return Err(Fault::TooLongForTiles);
    }
    let Loaded { value: text, mut warnings } = text::decode(bytes, None)?;
    let mut table =
        if starts_as_json(&text) { json::parse(&without_remarks(&text))? } else { sheet::parse(&text)? };
    warnings.append(&mut table.warnings);
    let mut columns = Columns::of(&table)?;
    columns.settle(&table, &mut warnings)?;
    Ok(Loaded { value: tile_set(&columns)?.with_blanks(blanks(&columns)), warnings })
}

/// A blank's row may give its count alone.
fn blanks(Columns { blanks, count, .. }: &Columns) -> u8 {
    let count = |row: &Tile| row.numbers.iter().take(count.unwrap_or(0) + 1).flatten().last().copied();
    blanks.iter().filter_map(count).sum::<f64>() as u8
}

fn tile_set(Columns { tiles, count, value, .. }: &Columns) -> Result<TileSet, Fault> {
    let count = count.ok_or(Fault::NoCounts)?;
    let mut rows = Vec::new();
    for tile in tiles {
        if tile.numbers[count].as_ref().is_ok_and(|&count| count > MAX_TILES as f64) {
            return Err(Fault::Tiles(TileSetError::TooManyTiles));
        }
        rows.push((&tile.name, whole(tile, count)?, value.map_or(Ok(1), |at| whole(tile, at))?));
    }
    TileSet::new(rows).map_err(|error| match error {
        TileSetError::NotATile { row, .. } | TileSetError::Repeated { row, .. } => {
            Problem::Tile(error).at(tiles[row].line)
        }
        _ => Fault::Tiles(error),
    })
}

fn whole(tile: &Tile, column: usize) -> Result<u8, Fault> {
    match &tile.numbers[column] {
        &Ok(number) if f64::from(number as u8) == number => Ok(number as u8),
        Ok(number) => Err(Problem::BadNumber(number.to_string()).at(tile.line)),
        Err(text) => Err(Problem::BadNumber(text.clone()).at(tile.line)),
    }
}
