//! A tile set in JSON, as the table that it stands for.

use super::file::{Row, Table};
use crate::lexicon::charset::is_invisible;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::{Json, values};
use crate::lexicon::files::names::{COUNT, LETTER, Names, TILE_LIST, VALUE};
use crate::lexicon::files::number::number;
use crate::lexicon::files::table::MOST_CELLS;

/// The rows may be in a member named `tiles`.
pub(super) fn parse(text: &str) -> Result<Table, Fault> {
    let mut rows = Vec::new();
    for document in values(text) {
        rows.extend(document?.first(MOST_CELLS)?);
    }
    if let Some((_, inner)) = rows.iter().find(|(key, value)| TILE_LIST.has(key) && value.is_nested()) {
        rows = inner.first(MOST_CELLS)?;
    }
    let is_ordered = rows.iter().all(|(_, row)| row.is_object());
    let rows =
        rows.into_iter().take(MOST_CELLS).map(|(key, row)| parse_row(key, row)).collect::<Result<_, _>>()?;
    Ok(Table { rows, is_ordered, ..Table::default() })
}

/// `"A": {"count": 9}`, `{"letter": "A", "count": 9}`, `"A": [9, 1]` or `"A": 9`.
fn parse_row(key: String, row: Json) -> Result<Row, Fault> {
    let (keys, cells): (Vec<_>, Vec<_>) = row.first(MOST_CELLS)?.into_iter().unzip();
    let named = |names: Names| names.column(&keys).map(|at| cells[at]);
    let (tile, cells) = if row.is_object() {
        let count = named(COUNT).ok_or_else(|| Problem::NoCountKey.at(row.line()))?;
        (named(LETTER), [count].into_iter().chain(named(VALUE)).collect())
    } else {
        (None, if row.is_array() { cells } else { vec![row] })
    };
    let line = row.line();
    let number =
        |cell: &Json| number(&cell.cell()).ok_or_else(|| Problem::BadNumber(cell.cell().into()).at(line));
    let numbers = cells.iter().map(number).collect::<Result<_, _>>()?;
    Ok(Row {
        line,
        tile: tile.map_or(key, |tile| tile.cell().into()).replace(is_invisible, ""),
        numbers,
        has_lower_case: false,
    })
}
