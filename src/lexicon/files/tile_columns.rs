//! Which of a tile table's columns holds the counts, and which the values.

use super::tile_table::{Field, Row, Table};
use super::{Fault, is_among};

const NAMES_OF_COUNTS: &str = "count counts quantity qty number num n amount frequency freq tiles copies \
    distribution anzahl nombre quantité cantidad liczba ilość antal";
const NAMES_OF_VALUES: &str = "value values val points point pts score scores worth \
    wert punkte valeur valor puntos punkty wartość poäng";
const OTHER_HEADER_WORDS: &str = "letter letters tile of per in bag";

/// Places among a row's numbers, counted from 0.
pub(super) struct Columns {
    pub count: usize,
    pub value: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Count,
    Value,
}

/// Goes by the header, else the stated total, else the blank's value of 0, else takes the first.
pub(super) fn choose(table: &Table, warnings: &mut Vec<String>) -> Result<Columns, Fault> {
    let (_, first_row) = &table.letters[0];
    let mut free: Vec<usize> = (0..first_row.numbers().count()).collect();
    if free.len() > 1 && is_numbered(table) {
        free.remove(0);
    }
    let roles = table.heading.iter().rev().find_map(|line| header_roles(line, first_row)).unwrap_or_default();
    let named = |role| free.iter().copied().find(|&at| roles.get(at) == Some(&Some(role)));
    let (named_count, named_value) = (named(Role::Count), named(Role::Value));
    free.retain(|&at| Some(at) != named_value);
    if roles.len() > first_row.numbers().count() {
        return Err(Fault::EmptyColumn);
    }

    let counts = narrow_counts(table, named_count.map_or_else(|| free.clone(), |at| vec![at]))?;
    let &count = counts.first().ok_or(Fault::NoCounts)?;
    if differ(table, &counts) {
        warnings.push(format!(
            "took each row's {} number as the count: if it is not, add a header such as \"letter value count\"",
            ordinal(count)
        ));
    }

    free.retain(|&at| at != count);
    narrow(&mut free, |at| blank_numbers(table, at).any(|number| number == 0.0));
    narrow(&mut free, |at| column(table, at).any(|number| number > 1.0));
    let value = named_value.or(free.first().copied());
    match value {
        None => warnings.push("there is no column of values, so every letter is worth 1".to_owned()),
        Some(at) if named_value.is_none() && (named_count.is_some() || differ(table, &free)) => {
            warnings.push(format!(
                "took each row's {} number as the value: if it is not, head the right one \"value\"",
                ordinal(at)
            ));
        }
        Some(_) => {}
    }
    Ok(Columns { count, value })
}

fn narrow_counts(table: &Table, mut candidates: Vec<usize>) -> Result<Vec<usize>, Fault> {
    if let Some(stated) = table.total.filter(|_| !candidates.is_empty()) {
        let sum = |at| column(table, at).sum::<f64>();
        // A blank's row may give its count alone.
        let blanks =
            |at| table.blanks.iter().filter_map(|row| row.numbers().take(at + 1).last()).sum::<f64>();
        let sums: Vec<_> = candidates.iter().map(|&at| sum(at).to_string()).collect();
        candidates.retain(|&at| sum(at) == stated || sum(at) + blanks(at) == stated);
        if candidates.is_empty() {
            return Err(Fault::WrongTotal {
                stated,
                found: format!("its letters add up to {}", sums.join(" or ")),
            });
        }
    }
    narrow(&mut candidates, |at| blank_numbers(table, at).any(|number| number != 0.0));
    narrow(&mut candidates, |at| column(table, at).all(|number| number.fract() == 0.0));
    Ok(candidates)
}

/// Keeps the columns that pass, unless none does.
fn narrow(candidates: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    if candidates.iter().any(|&at| passes(at)) {
        candidates.retain(|&at| passes(at));
    }
}

fn column(table: &Table, at: usize) -> impl Iterator<Item = f64> {
    table.letters.iter().filter_map(move |(_, row)| row.numbers().nth(at))
}

fn blank_numbers(table: &Table, at: usize) -> impl Iterator<Item = f64> {
    table.blanks.iter().filter(|row| row.numbers().count() > 1).filter_map(move |row| row.numbers().nth(at))
}

/// Whether it matters which of these columns is taken.
fn differ(table: &Table, candidates: &[usize]) -> bool {
    candidates.windows(2).any(|pair| !column(table, pair[0]).eq(column(table, pair[1])))
}

/// Whether each row starts with its own number.
fn is_numbered(table: &Table) -> bool {
    let numbers: Vec<_> = column(table, 0).collect();
    matches!(table.letters[0].1.fields[0], Field::Number(_))
        && numbers.len() > 2
        && numbers.is_sorted_by(|number, next| number < next)
}

fn ordinal(at: usize) -> String {
    ["first", "second", "third"].get(at).map_or_else(|| format!("{}th", at + 1), |&word| word.to_owned())
}

/// The role of each of the row's numbers, if `line` is a header that names any.
fn header_roles(line: &str, row: &Row) -> Option<Vec<Option<Role>>> {
    let line = line.trim_start_matches(['#', '/', ' ']);
    let delimiter = [';', '\t', '|', ','].into_iter().find(|&delimiter| line.contains(delimiter));
    let cells =
        line.split(|character: char| delimiter.map_or(character.is_whitespace(), |mark| mark == character));
    let cells: Vec<_> = cells.filter(|cell| !cell.trim().is_empty()).collect();

    let is_aligned = cells.len() == row.fields.len()
        && (delimiter.is_some() || !words(line).any(|word| is_among(word, "and of")));
    let roles: Vec<_> = if is_aligned {
        let over_numbers =
            cells.iter().zip(&row.fields).filter(|(_, field)| matches!(field, Field::Number(_)));
        over_numbers.map(|(cell, _)| role(cell)).collect()
    } else {
        // Names of several words, or none over the letters: their order still tells.
        let mut roles: Vec<_> = words(line).map(role).filter(Option::is_some).collect();
        roles.dedup();
        let is_all_names = words(line).all(|word| role(word).is_some() || is_among(word, OTHER_HEADER_WORDS));
        (is_all_names && roles.len() >= row.numbers().count()).then_some(roles)?
    };
    roles.iter().any(Option::is_some).then_some(roles)
}

fn role(cell: &str) -> Option<Role> {
    let has = |names| words(cell).any(|word| is_among(word, names));
    has(NAMES_OF_VALUES).then_some(Role::Value).or(has(NAMES_OF_COUNTS).then_some(Role::Count))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}
