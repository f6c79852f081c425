//! A word list in JSON.

use super::entries::{Columns, Entries};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::{Json, values};
use crate::lexicon::files::names::WORD_LIST;
use crate::lexicon::files::table::MOST_CELLS;

/// An object with more members than this is not a wrapper round the list.
const WIDEST_WRAPPER: usize = 32;

pub(super) fn read(text: &str, entries: &mut Entries) -> Result<(), Fault> {
    let mut values = values(text).peekable();
    let first = values.next().ok_or(Fault::NoWords)?;
    match values.peek() {
        None => add_list(first?, entries),
        // JSON Lines, where each value is a row.
        Some(_) => [first].into_iter().chain(values).try_for_each(|row| add_row(row?, entries)),
    }
}

fn add_list(mut list: Json, entries: &mut Entries) -> Result<(), Fault> {
    let members = if list.is_object() { list.first(WIDEST_WRAPPER + 1)? } else { Vec::new() };
    let nested = Vec::from_iter(members.iter().filter(|(_, value)| value.is_nested()));
    match (nested.iter().find(|(key, _)| WORD_LIST.has(key)), &nested[..]) {
        _ if members.len() > WIDEST_WRAPPER => {}
        (Some((_, inner)), _) => list = *inner,
        (None, [(_, only)]) if only.is_array() => list = *only,
        (None, [(_, first), ..]) => return Err(Problem::KeysOrArrays.at(first.line())),
        (None, []) => {}
    }
    if list.is_array() {
        return list.for_each(|_, row| add_row(row, entries));
    }
    list.for_each(|key, value| {
        entries.add_cell(key);
        entries.builder.define_last(&value.string().unwrap_or_default());
        Ok(())
    })
}

/// A word, an object with a word field, or an array whose first string is the word.
fn add_row(row: Json, entries: &mut Entries) -> Result<(), Fault> {
    if !row.is_nested() {
        match row.string() {
            Some(word) => entries.add_cell(&word),
            None => entries.builder.skip(),
        }
        return Ok(());
    }
    let (keys, cells): (Vec<_>, Vec<_>) = row.first(MOST_CELLS)?.into_iter().unzip();
    if row.is_object() {
        let columns = Columns::of(&keys).ok_or_else(|| Problem::NoWordKey.at(row.line()))?;
        let cells =
            Vec::from_iter(cells.iter().map(|cell| if cell.is_nested() { "".into() } else { cell.cell() }));
        return entries.add_row(columns, &cells, || row.line());
    }
    let mut strings = cells.iter().filter_map(|cell| cell.string());
    entries.add_cell(&strings.next().ok_or_else(|| Problem::NoWordKey.at(row.line()))?);
    entries.builder.define_last(&strings.next().unwrap_or_default());
    Ok(())
}
