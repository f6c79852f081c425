//! A word list in JSON.

use super::entries::{Commonness, Entries};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::json::Json;
use crate::lexicon::files::names::{WORD, WORD_LIST};
use crate::lexicon::files::table::MOST_CELLS;

/// An object with more members than this is not a wrapper round the list.
const WIDEST_WRAPPER: usize = 32;
const DEEPEST_WRAPPER: usize = 4;

/// `others` follow the first value in JSON Lines, where each is a row.
pub(super) fn read<'a>(
    first: Json<'a>,
    others: impl Iterator<Item = Result<Json<'a>, Fault>>,
    entries: &mut Entries,
) -> Result<(), Fault> {
    let mut others = others.peekable();
    if others.peek().is_none() {
        return add_list(first, 0, entries);
    }
    [Ok(first)].into_iter().chain(others).try_for_each(|row| add_row(row?, entries))
}

fn add_list(list: Json, depth: usize, entries: &mut Entries) -> Result<(), Fault> {
    if list.is_array() {
        return list.for_each(|_, row| add_row(row, entries));
    }
    let members = list.first(MOST_CELLS)?;
    let arrays: Vec<_> = members.iter().filter(|(_, value)| value.is_array()).collect();
    let may_be_word = |key: &str| key.chars().count() > 1 && !key.contains(char::is_numeric);
    if arrays.len() == members.len() && !members.iter().any(|(key, _)| may_be_word(key)) {
        // Words filed by their length or their initial.
        return list.for_each(|_, group| group.for_each(|_, row| add_row(row, entries)));
    }
    if members.len() <= WIDEST_WRAPPER && depth < DEEPEST_WRAPPER {
        let named = members.iter().find(|(key, value)| WORD_LIST.has(key) && value.is_nested());
        let lone = match (&arrays[..], &members[..]) {
            (&[only], _) | (_, [only]) => Some(only).filter(|(_, value)| value.is_nested()),
            _ => None,
        };
        if let Some((_, inner)) = named.or(lone) {
            return add_list(*inner, depth + 1, entries);
        }
        for (_, array) in arrays {
            if array.first(MOST_CELLS)?.len() > members.len() {
                return Err(Problem::KeysOrArrays.at(array.line()));
            }
        }
    }
    list.for_each(|key, _| {
        entries.add_cell(key);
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
    let word = if row.is_array() {
        cells.iter().position(|cell| cell.string().is_some())
    } else {
        WORD.column(&keys)
    };
    let word = cells[word.ok_or_else(|| Problem::NoWordKey.at(row.line()))?];
    entries.add_cell(&word.string().unwrap_or_default());
    if let Some(commonness) = Commonness::of(&keys) {
        entries.rate_last(commonness, &cells[commonness.column].cell(), || row.line());
    }
    Ok(())
}
