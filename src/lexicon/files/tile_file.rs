//! A tile set's file, checked against the limits of a set.

use std::path::Path;

use super::error::RowProblem;
use super::tile_columns::{self, Columns};
use super::tile_table::{Row, Table};
use super::{Fault, Loaded, decode};
use crate::lexicon::tiles::TileKind;
use crate::lexicon::{MAX_LETTERS, MAX_TILES, TileSet};

/// Far more than any set needs, and little enough to parse without care for memory.
const LONGEST_TEXT: usize = 1 << 20;

pub(in crate::lexicon) fn read_tile_set(path: &Path) -> Result<Loaded<TileSet>, Fault> {
    let Loaded { value: text, mut warnings } = decode::read_text(path)?;
    if text.len() > LONGEST_TEXT {
        return Err(Fault::NoRows);
    }
    let mut table = Table::parse(&text)?;
    warnings.append(&mut table.warnings);
    check_shape(&table)?;
    let columns = tile_columns::choose(&table, &mut warnings)?;
    let kinds = tile_kinds(&table, &columns)?;
    if !table.blanks.is_empty() {
        warnings.push("the blanks were dropped: neither game has any".to_owned());
    }
    match kinds.iter().map(|&(_, count, _)| usize::from(count)).sum() {
        0 => Err(Fault::NoTiles),
        1..=MAX_TILES => Ok(Loaded { value: TileSet::new(&kinds), warnings }),
        _ => Err(Fault::TooManyTiles),
    }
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

fn tile_kinds(table: &Table, columns: &Columns) -> Result<Vec<TileKind>, Fault> {
    let has_dotless_i = table.letters.iter().any(|&(letter, _)| letter == 'ı');
    let mut kinds: Vec<TileKind> = Vec::new();
    for (letter, row) in &table.letters {
        let glyph = if *letter == 'i' && has_dotless_i { 'İ' } else { capital(*letter) };
        if kinds.iter().any(|&(known, ..)| known == glyph) {
            return Err(RowProblem::Repeated(glyph).at(row.line));
        }
        if kinds.len() == MAX_LETTERS {
            return Err(Fault::TooManyLetters(table.letters.len()));
        }
        if row.numbers().nth(columns.count) > Some(MAX_TILES as f64) {
            return Err(Fault::TooManyTiles);
        }
        kinds.push((glyph, whole(row, columns.count)?, columns.value.map_or(Ok(1), |at| whole(row, at))?));
    }
    Ok(kinds)
}

fn capital(letter: char) -> char {
    if letter == 'ß' { 'ẞ' } else { letter.to_uppercase().to_string().parse().unwrap_or(letter) }
}

fn whole(row: &Row, column: usize) -> Result<u8, Fault> {
    let number = row.numbers().nth(column).unwrap_or(f64::NAN);
    if f64::from(number as u8) == number {
        Ok(number as u8)
    } else {
        Err(RowProblem::BadNumber(number).at(row.line))
    }
}
