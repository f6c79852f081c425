//! A tile set in JSON, as the table that it stands for.

use super::rows::{MOST_FIELDS, Row, Table, names_blank};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::{Json, values};
use crate::lexicon::files::names::{COUNT, LETTER, Names, TILE_LIST, VALUE};
use crate::lexicon::files::table::MOST_CELLS;

type Members<'a> = Vec<(String, Json<'a>)>;

pub(super) fn parse(text: &str) -> Result<Table, Fault> {
    let documents = values(text).take(MOST_CELLS).collect::<Result<Vec<_>, _>>()?;
    let rows = match documents[..] {
        [only] => unwrapped(only)?,
        _ => documents.into_iter().map(|row| (String::new(), row)).collect(),
    };
    let mut table = Table::default();
    for (key, row) in rows {
        let members = row.first(MOST_FIELDS)?;
        let keys: Vec<_> = members.iter().map(|(key, _)| key).collect();
        let named = |names: Names| names.column(&keys).map(|at| members[at].1.cell().into_owned());
        let cells = if row.is_object() {
            let (count, value) =
                (named(COUNT).ok_or_else(|| Problem::NoCountKey.at(row.line()))?, named(VALUE));
            let cells = Vec::from_iter([named(LETTER).unwrap_or(key), count].into_iter().chain(value));
            // One value anywhere makes a missing one an error.
            let header =
                Vec::from_iter(["letter", "count", "value"].into_iter().take(cells.len()).map(String::from));
            table.heading = vec![header.max(table.heading.pop().unwrap_or_default())];
            cells
        } else {
            let items =
                if row.is_array() { members.iter().map(|&(_, item)| item).collect() } else { vec![row] };
            Some(key)
                .filter(|key| !key.is_empty())
                .into_iter()
                .chain(items.iter().map(|it| it.cell().into()))
                .collect()
        };
        let is_blank = row.is_object() && names_blank(&cells[0]);
        match Row::new(row.line(), &cells) {
            row if is_blank || row.is_blank() => table.blanks.push(row),
            row if row.numbers().next().is_none()
                && COUNT.column(&row.cells).is_some()
                && table.letters.is_empty() =>
            {
                table.heading.push(row.cells);
            }
            row => table.letters.push(row),
        }
    }
    if table.letters.is_empty() { Err(Fault::NoRows) } else { Ok(table) }
}

/// The rows, which may be in a member named `tiles`, or in the only member that holds more than a value.
fn unwrapped(document: Json<'_>) -> Result<Members<'_>, Fault> {
    let members = document.first(MOST_CELLS)?;
    let nested: Vec<_> = members.iter().filter(|(_, value)| value.is_nested()).collect();
    match (nested.iter().find(|(key, _)| TILE_LIST.has(key)), &nested[..]) {
        (Some((_, rows)), _) => rows.first(MOST_CELLS),
        (None, [(key, rows)]) if key.chars().count() > 3 => rows.first(MOST_CELLS),
        _ => Ok(members),
    }
}
