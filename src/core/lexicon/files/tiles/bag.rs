//! A set written as its bag: a line for every tile.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use super::file::{Row, Table};
use super::order::trend;
use crate::lexicon::tiles::capitals;

/// If there is a row for every tile, bare or with its value, makes it a row for every letter.
pub(super) fn gather(table: &mut Table) {
    let rows = &mut table.rows;
    let has_two_is = rows.iter().any(|row| row.tile == "ı");
    let key = |row: &Row| String::from_iter(capitals(&row.tile, has_two_is).nfd());
    let mut bag = Vec::from_iter(rows.iter().map(|row| (key(row), row)));
    bag.sort_by(|a, b| a.0.cmp(&b.0));
    let kinds = Vec::from_iter(bag.chunk_by(|a, b| a.0 == b.0 && a.1.numbers == b.1.numbers));
    let letters = Vec::from_iter(rows.iter().filter(|row| !row.is_blank()));
    let is_bag = match letters.iter().map(|row| row.numbers.len()).max() {
        Some(0) => letters.iter().filter(|row| row.tile.chars().count() == 1).count() * 2 > letters.len(),
        Some(1) if letters.iter().all(|row| row.numbers.len() == 1) => {
            kinds.len() * 3 <= rows.len() * 2 && trend(&letters, 0) != Ordering::Greater
        }
        _ => false,
    };
    if is_bag {
        let row = |copies: &[(_, &Row)]| Row {
            numbers: [&[copies.len() as f64], &*copies[0].1.numbers].concat(),
            tile: copies[0].1.tile.clone(),
            ..*copies[0].1
        };
        (*rows, table.is_ordered) = (kinds.into_iter().map(row).collect(), true);
    }
}
