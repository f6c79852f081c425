//! A tile set as text: a row a letter, between any title, header and total.

use super::rows::{Field, Row, Table};
use crate::lexicon::MAX_TILES;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{COUNT, LETTER, TOTAL, VALUE};
use crate::lexicon::files::table::{cells, delimiter, echo, for_each_row, is_comment, is_filled};
use crate::lexicon::files::text::lines;

/// A longer word is prose, unless it is in capitals or brackets.
const LONGEST_LOWER_CASE_TILE: usize = 3;

pub(super) fn parse(text: &str) -> Result<Table, Fault> {
    let delimiter = delimiter(&Vec::from_iter(lines(text).filter(|line| is_filled(line))));
    // Each row, and whether it is a comment, which may still be the header.
    let mut rows = Vec::new();
    for_each_row(text, delimiter, |line, row| {
        let joined = row.join("\t");
        let is_remark = is_comment(&joined);
        let uncommented = if is_remark { joined.trim_start_matches(['#', '/', ' ']) } else { &joined };
        let uncommented =
            uncommented.split(" # ").next().and_then(|it| it.split("\t#\t").next()).unwrap_or_default();
        // A line without the delimiter, such as a header typed with spaces, is parted at those.
        let is_parted = uncommented.contains('\t') && delimiter.is_some();
        if uncommented.contains(char::is_alphanumeric) {
            let row = if is_parted {
                Vec::from_iter(uncommented.split('\t').map(String::from))
            } else {
                cells(uncommented, None)
            };
            rows.push((Row::new(line, &row), is_remark));
        }
        Ok(())
    })?;

    let has_letter_column = |row: &Row| LETTER.column(&row.cells).is_some() && names_numbers(row);
    let header = rows.iter().position(|(row, is_remark)| !is_remark && has_letter_column(row));
    let candidates: Vec<_> =
        rows.iter().filter(|(row, is_remark)| !is_remark && may_be_tile(row)).map(|(row, _)| row).collect();
    let titles = candidates.windows(2).take_while(|pair| is_title_over(pair[0], pair[1])).count();
    let first_line = header.map(|at| rows[at].0.line + 1).or(candidates.get(titles).map(|row| row.line));

    let mut table = Table::default();
    let mut header_line = None;
    for (row, is_remark) in rows {
        let is_above = first_line.is_none_or(|first| row.line < first);
        if !is_remark && row.is_blank() {
            table.blanks.push(row);
        } else if let Some(total) = stated_total(&row).filter(|_| !is_remark) {
            table.total.get_or_insert(total);
        } else if is_above {
            header_line = if names_numbers(&row) { Some(row.line) } else { header_line };
            table.heading.push(row.cells);
        } else if is_remark
            || row.label().is_empty()
            || TOTAL.has(row.label())
            || table.heading.contains(&row.cells)
        {
            // Not a tile, and no surprise.
        } else if row.numbers().next().is_none() && row.texts().count() > 1 && !may_be_tile(&row) {
            table.warnings.push(format!(
                "line {}, {}, is no tile and was ignored",
                row.line,
                echo(&row.cells.join(" "))
            ));
        } else {
            table.letters.push(row);
        }
    }
    match header_line {
        _ if !table.letters.is_empty() => Ok(table),
        Some(line) => Err(Problem::OnlyHeader.at(line)),
        None => Err(Fault::NoRows),
    }
}

fn names_numbers(row: &Row) -> bool {
    row.numbers().next().is_none()
        && row.texts().count() > 1
        && row.texts().any(|it| COUNT.has(it) || VALUE.has(it))
}

pub(super) fn is_tile_name(name: &str, row: &Row) -> bool {
    let is_marked = !name.contains(char::is_lowercase) || row.cells.iter().any(|cell| cell.starts_with('['));
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_LOWER_CASE_TILE + usize::from(is_marked)
}

/// A short name with a number, or a letter in a cell of its own that lacks its numbers.
fn may_be_tile(row: &Row) -> bool {
    let is_prose =
        row.texts().count() > 3 && row.cells.iter().all(|cell| cell.chars().all(char::is_alphabetic));
    let is_lone_letter =
        row.label().chars().count() == 1 && row.cells[0] == row.label() && row.cells.len() > 1;
    let has_number = row.numbers().next().is_some();
    is_tile_name(row.label(), row)
        && stated_total(row).is_none()
        && (has_number || (is_lone_letter && !is_prose))
}

/// "A set of 98 tiles" and "Top 10 sets" start like rows, but have words that the next row has no place for.
fn is_title_over(row: &Row, next: &Row) -> bool {
    let words = row.texts().filter(|text| text.chars().count() > 1 && text.chars().all(char::is_alphabetic));
    words.count() > 1 && row.texts().count() > next.texts().count() && !row.has_lower_case_column()
}

/// `98`, `98 tiles in all`, `Total: 98`, or `English, 98 tiles`.
fn stated_total(row: &Row) -> Option<f64> {
    let only_number = row.numbers().next().filter(|_| row.numbers().count() == 1);
    match &row.fields[..] {
        [Field::Number(total)] => Some(*total),
        _ if row.texts().any(|text| TOTAL.has(text)) && row.label().chars().count() > 1 => only_number,
        _ if is_tile_name(row.label(), row) => None,
        [Field::Number(_), ..] => only_number.filter(|&total| total <= MAX_TILES as f64),
        fields => fields.windows(2).find_map(|pair| match pair {
            [Field::Number(total), Field::Text(unit)] if unit.eq_ignore_ascii_case("tiles") => Some(*total),
            _ => None,
        }),
    }
}
