//! A tile set's file, checked against the limits of a set.

use super::error::RowProblem;
use super::tile_columns::{self, Columns};
use super::tile_table::{Row, Table};
use super::{Fault, Loaded, decode};
use crate::host::Files;
use crate::lexicon::{MAX_TILES, TileSet, TileSetError};

/// Far more than any set needs, and little enough to parse without care for memory.
const LONGEST_TEXT: usize = 1 << 20;

pub(in crate::lexicon) fn read_tile_set(path: &str, files: &dyn Files) -> Result<Loaded<TileSet>, Fault> {
    let Loaded { value: text, mut warnings } = decode::read_text(path, files)?;
    if text.len() > LONGEST_TEXT {
        return Err(Fault::NoRows);
    }
    let mut table = Table::parse(&text)?;
    warnings.append(&mut table.warnings);
    check_shape(&table)?;
    let columns = tile_columns::choose(&table, &mut warnings)?;
    let value = tile_set(&table, &columns)?;
    if !table.blanks.is_empty() {
        warnings.push("the blanks were dropped: neither game has any".to_owned());
    }
    Ok(Loaded { value, warnings })
}

/// A missing number would shift the others into the wrong columns.
fn check_shape(table: &Table) -> Result<(), Fault> {
    let mut widths: Vec<_> = table.letters.iter().map(|(_, row)| row.numbers().count()).collect();
    widths.sort_unstable();
    let expected = widths[widths.len() / 2].max(1);
    table.letters.iter().try_for_each(|&(letter, ref row)| match row.numbers().count() {
        found if found == expected => Ok(()),
        found => Err(RowProblem::Ragged { letter, found, expected }.at(row.line)),
    })
}

fn tile_set(table: &Table, columns: &Columns) -> Result<TileSet, Fault> {
    let mut rows = Vec::new();
    for (letter, row) in &table.letters {
        if row.numbers().nth(columns.count) > Some(MAX_TILES as f64) {
            return Err(Fault::TooManyTiles);
        }
        let value = columns.value.map_or(Ok(1), |at| whole(row, at))?;
        rows.push((letter.to_string(), whole(row, columns.count)?, value));
    }
    TileSet::new(rows).map_err(|error| match error {
        TileSetError::NotATile { row, .. } | TileSetError::Repeated { row, .. } => {
            RowProblem::Tile(error).at(table.letters[row].1.line)
        }
        TileSetError::NoTiles => Fault::NoTiles,
        TileSetError::TooManyLetters(count) => Fault::TooManyLetters(count),
        TileSetError::TooManyTiles => Fault::TooManyTiles,
    })
}

fn whole(row: &Row, column: usize) -> Result<u8, Fault> {
    let number = row.numbers().nth(column).unwrap_or(f64::NAN);
    if f64::from(number as u8) == number {
        Ok(number as u8)
    } else {
        Err(RowProblem::BadNumber(number).at(row.line))
    }
}
