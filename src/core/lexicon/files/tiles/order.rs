//! Which of a table's numbers are the counts, where no header says.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::file::{Row, Table};
use crate::lexicon::files::error::{Fault, Problem};

/// Letters that are common in nearly every language that has them, in the Latin, Cyrillic and Greek scripts.
const COMMON: &str = "AEINORSTАЕИНОРСТΑΕΙΝΟΡΣΤ";

/// Leaves each row with its count and then any value. `is_as_displayed` says that the file is in the protocol's form.
pub(super) fn settle(table: &mut Table, is_as_displayed: bool, is_count_first: bool) -> Result<(), Fault> {
    if is_count_first && !table.is_ordered {
        drop_remarks_and_numbering(table);
    }
    let letters = Vec::from_iter(table.rows.iter().filter(|row| !row.is_blank()));
    let width = letters.iter().map(|row| row.numbers.len()).max().unwrap_or(0).max(1);
    if let Some(row) = letters.iter().find(|row| row.numbers.len() != width) {
        // A missing number would shift the others into the wrong columns.
        return Err(Problem::Ragged { tile: row.tile.clone(), found: row.numbers.len(), expected: width }
            .at(row.line));
    }
    // Other programs have a vowel flag after the count and the value. One of Macondo's files has a stray 10 there.
    let has_more = |row: &&&Row| row.numbers.len() > 3 || row.numbers.get(2).is_some_and(|&flag| flag > 1.0);
    if !is_count_first && letters.iter().filter(has_more).count() * 10 > letters.len() {
        return Err(Fault::UnnamedColumns);
    }
    letters.iter().try_for_each(|row| row.whole(0).and(row.whole(1)).map(drop))?;
    let mut columns = Vec::from_iter(0..if table.is_ordered { 1 } else { width.min(2) });
    if let Some(stated) = table.stated_total {
        let sum = |at: usize| letters.iter().map(|row| row.numbers[at]).sum::<f64>();
        let found = Vec::from_iter(columns.iter().map(|&at| sum(at).to_string())).join(" or ");
        columns
            .retain(|&at| [sum(at), table.rows.iter().map(|row| row.count_in(at)).sum()].contains(&stated));
        columns.first().ok_or(Fault::WrongTotal { stated, found })?;
    }
    let count = match columns[..] {
        [only] if table.is_ordered || table.stated_total.is_some() || is_count_first => only,
        [_] => match trend(&letters, 0) {
            Greater => 0,
            Less => return Err(Fault::NoCounts),
            Equal => return Err(Fault::CountsOrValues),
        },
        _ => match by_blank(&table.rows, letters[0]) {
            Some(column) => column,
            None if is_count_first => 0,
            None => by_letters(&letters, is_as_displayed, &mut table.warnings)?,
        },
    };
    table
        .warnings
        .extend((width == 1).then(|| "there is no column of values, so every letter is worth 1".to_owned()));
    for row in &mut table.rows {
        row.numbers = [row.count_in(count)].into_iter().chain(row.numbers.get(1 - count).copied()).collect();
    }
    Ok(())
}

/// Under `#countfirst`, neither a row such as `# 0 2` nor a column that numbers the rows says where the counts are.
fn drop_remarks_and_numbering(table: &mut Table) {
    table.rows.retain(|row| row.tile != "#");
    let letters = Vec::from_iter(table.rows.iter().filter(|row| !row.is_blank()));
    if table.starts_with_number
        && letters.len() > 2
        && letters.iter().all(|row| row.numbers.len() > 1)
        && letters.is_sorted_by(|row, next| row.numbers[0] < next.numbers[0])
    {
        for row in table.rows.iter_mut().filter(|row| row.numbers.len() > 1) {
            row.numbers.remove(0);
        }
    }
}

/// A blank is worth nothing, and programs with a vowel flag are known by what they call it.
fn by_blank(rows: &[Row], letter: &Row) -> Option<usize> {
    let blanks = || rows.iter().filter(|row| row.is_blank());
    let by_zero = blanks().find_map(|blank| match blank.numbers[..] {
        [(1.0..), 0.0, ..] => Some(0),
        [0.0, (1.0..), ..] => Some(1),
        _ => None,
    });
    by_zero.or(
        match blanks().next_back().filter(|_| letter.numbers.len() == 3).map(|blank| blank.tile.as_str()) {
            Some("?") => Some(0),
            Some("blank") if letter.has_lower_case => Some(1),
            _ => None,
        },
    )
}

/// Common letters have high counts and low values.
fn by_letters(letters: &[&Row], is_as_displayed: bool, warnings: &mut Vec<String>) -> Result<usize, Fault> {
    let (column, ordinal, header) = match trend(letters, 0).cmp(&trend(letters, 1)) {
        _ if letters.iter().all(|row| row.numbers[0] == row.numbers[1]) => return Ok(0),
        // It may be from another program's referee, and then must never be turned round.
        Less if is_as_displayed => return Err(Fault::UnnamedColumns),
        _ if is_as_displayed => return Ok(0),
        Greater => (0, "first", "value count"),
        Less => (1, "second", "count value"),
        Equal => return Err(Fault::UnnamedColumns),
    };
    warnings.push(format!(
        "took each row's {ordinal} number as the count, going by the common letters: if it is not, add the header \"letter {header}\""
    ));
    Ok(column)
}

/// Whether the common letters' numbers in a column are clearly greater than the others', clearly less, or neither.
pub(super) fn trend(letters: &[&Row], column: usize) -> Ordering {
    let [common, rare] = [true, false].map(|wanted| {
        let is_common =
            |row: &Row| row.tile.to_uppercase().parse().is_ok_and(|letter: char| COMMON.contains(letter));
        let numbers = Vec::from_iter(
            letters.iter().filter(|row| is_common(row) == wanted).map(|row| row.numbers[column]),
        );
        numbers.iter().sum::<f64>() / numbers.len() as f64
    });
    match common / rare {
        1.5.. => Greater,
        ..0.67 => Less,
        _ => Equal,
    }
}
