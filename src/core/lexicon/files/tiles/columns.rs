//! Which of a tile table's columns holds the counts, and which the values.

use super::rows::{Field, Row, Table, names_blank, split};
use super::sheet::is_tile_name;
use crate::lexicon::TileSetError;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{BLANK, COUNT, LETTER, Names, VALUE};

/// A row's tile, and what it has in each column.
pub(super) struct Tile {
    pub line: usize,
    pub name: String,
    pub numbers: Vec<Result<f64, String>>,
}

/// The rows in columns, and the columns that a header names.
pub(super) struct Columns {
    pub tiles: Vec<Tile>,
    pub blanks: Vec<Tile>,
    pub count: Option<usize>,
    pub value: Option<usize>,
}

impl Columns {
    pub fn of(table: &Table) -> Result<Self, Fault> {
        let aligned = table.heading.iter().rev().find_map(|header| Self::under(header, table));
        aligned.map_or_else(|| Self::in_order(table), Ok)
    }

    /// Takes each cell by the name over it, if there is a name over each.
    fn under(header: &[String], table: &Table) -> Option<Self> {
        let first = &table.letters[0];
        let is_text = |cell: &String| matches!(split(cell).next(), Some(Field::Text(_)));
        let letter = LETTER.column(header).filter(|&at| first.cells.get(at).is_some_and(is_text));
        let letter = letter.or_else(|| first.cells.iter().position(is_text))?;
        let filled =
            |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let is_all_names = header.iter().all(|name| LETTER.has(name) || COUNT.has(name) || VALUE.has(name));
        let is_short_row =
            is_all_names && LETTER.has(&header[0]) && header.len() <= 3 && first.cells.len() < header.len();
        let is_sentence = header.iter().any(|name| ["and", "of", "the"].contains(&name.as_str()));
        let is_aligned = (filled(&first.cells)..=first.cells.len()).contains(&header.len())
            || filled(header) == filled(&first.cells);
        let is_parted = split(&first.cells[letter]).count() == 1;
        let (count, value) = named_columns(header, letter);
        if !(is_aligned || is_short_row) || !is_parted || is_sentence || count.or(value).is_none() {
            return None;
        }
        let tile = |row: &Row| {
            let cell = |at: usize| row.cells.get(at).map_or("", |cell| cell.trim());
            let number = |at| match split(cell(at)).next() {
                Some(Field::Number(number))
                    if split(cell(at)).skip(1).all(|it| matches!(it, Field::Text(_))) =>
                {
                    Ok(number)
                }
                _ => Err(cell(at).to_owned()),
            };
            let name = match split(cell(letter)).next() {
                Some(Field::Text(name)) if split(cell(letter)).count() == 1 => name,
                _ => cell(letter).to_owned(),
            };
            Tile { line: row.line, name, numbers: (0..header.len()).map(number).collect() }
        };
        let (mut blanks, tiles): (Vec<_>, Vec<_>) = table.letters.iter().map(tile).partition(|tile| {
            names_blank(&tile.name) && (!tile.name.is_empty() || tile.numbers.contains(&Ok(0.0)))
        });
        blanks.extend(
            table.blanks.iter().map(|row| if row.cells.len() > 2 { tile(row) } else { numbers_of(row) }),
        );
        Some(Self { tiles, blanks, count, value })
    }

    /// Takes each row's numbers in order, with the names of a header in theirs.
    fn in_order(table: &Table) -> Result<Self, Fault> {
        let mut widths: Vec<_> = table.letters.iter().map(|row| row.numbers().count()).collect();
        widths.sort_unstable();
        let expected = widths[widths.len() / 2].max(1);
        table
            .letters
            .iter()
            .try_for_each(|row| check(row, expected).map_err(|problem| problem.at(row.line)))?;

        let roles =
            table.heading.iter().rev().map(|header| roles(header)).find(|roles| roles.len() == expected);
        let place = |is_value| roles.as_ref()?.iter().position(|&role| role == is_value);
        let [tiles, blanks] =
            [&table.letters, &table.blanks].map(|rows| rows.iter().map(numbers_of).collect());
        Ok(Self { tiles, blanks, count: place(false), value: place(true) })
    }

    fn column(&self, at: usize) -> impl Iterator<Item = f64> {
        self.tiles.iter().filter_map(move |tile| tile.numbers[at].clone().ok())
    }

    /// Fills in what no header said: by the stated total, else by the blank's row, else by the layout.
    pub fn settle(&mut self, table: &Table, warnings: &mut Vec<String>) -> Result<(), Fault> {
        let has_names = self.count.or(self.value).is_some();
        let mut free = self.unnamed(table);
        let mut candidates = self.count.map_or(free.clone(), |at| vec![at]);
        if let Some(stated) = table.total.filter(|_| !candidates.is_empty()) {
            self.keep_those_that_add_up(stated, &mut candidates)?;
        }
        let (count, is_sure) = match candidates[..] {
            [] => return Err(Fault::NoCounts),
            [only] => (only, true),
            [first, second, ..] => self.count_among(first, second, table),
        };
        if !is_sure {
            let order =
                if count == candidates[0] { ["first", "value count"] } else { ["second", "count value"] };
            warnings.push(format!(
                "took each row's {} number as the count: if it is not, add a header such as \"letter {}\"",
                order[0], order[1]
            ));
        }
        free.retain(|&at| at != count);
        if self.value.is_none() {
            // Under a header the columns may come in any order, so a flag is passed over.
            let likely = free.iter().find(|&&at| !has_names || self.column(at).any(|number| number > 1.0));
            self.value = likely.or(free.first()).copied();
            warnings.extend(match self.value {
                None => Some("there is no column of values, so every letter is worth 1".to_owned()),
                Some(_) => has_names.then(|| {
                    "took a column of another name for the values: head the right one \"value\"".into()
                }),
            });
        }
        self.count = Some(count);
        Ok(())
    }

    /// The columns of whole numbers that have no known name, and do not number the rows.
    fn unnamed(&self, table: &Table) -> Vec<usize> {
        let is_numbered = matches!(table.letters[0].fields.first(), Some(Field::Number(_)))
            && table.letters[0].numbers().count() > 1
            && self.tiles.len() > 2
            && self.column(0).is_sorted_by(|number, next| number < next);
        let width = self.tiles.first().map_or(0, |tile| tile.numbers.len());
        let mut free: Vec<_> = (usize::from(is_numbered)..width).collect();
        free.retain(|&at| {
            ![self.count, self.value].contains(&Some(at)) && self.column(at).count() * 2 > self.tiles.len()
        });
        // With no column to spare, a fraction is a mistake to report.
        let spare =
            free.len().saturating_sub(usize::from(self.count.is_none()) + usize::from(self.value.is_none()));
        let fractional =
            Vec::from_iter(free.iter().copied().filter(|&at| self.column(at).any(|it| it.fract() != 0.0)));
        free.retain(|at| !fractional.iter().take(spare).any(|other| other == at));
        free
    }

    fn keep_those_that_add_up(&self, stated: f64, candidates: &mut Vec<usize>) -> Result<(), Fault> {
        if candidates.iter().any(|&at| self.column(at).count() < self.tiles.len()) {
            // A count that is no number gets an error of its own.
            return Ok(());
        }
        let sum = |at| self.column(at).sum::<f64>();
        // A blank's row may give its count alone.
        let blank = |blank: &Tile, at: usize| blank.numbers.iter().take(at + 1).flatten().last().copied();
        let blanks = |at| self.blanks.iter().filter_map(|tile| blank(tile, at)).sum::<f64>();
        let found = Vec::from_iter(candidates.iter().map(|&at| sum(at).to_string())).join(" or ");
        candidates.retain(|&at| sum(at) == stated || sum(at) + blanks(at) == stated);
        if candidates.is_empty() { Err(Fault::WrongTotal { stated, found }) } else { Ok(()) }
    }

    /// The count's column, and whether that is certain.
    fn count_among(&self, first: usize, second: usize, table: &Table) -> (usize, bool) {
        let is_zero = |blank: &Tile, at: usize| blank.numbers.get(at).map(|number| *number == Ok(0.0));
        for blank in &self.blanks {
            match (is_zero(blank, first), is_zero(blank, second)) {
                (Some(false), Some(true)) => return (first, true),
                (Some(true), Some(false)) => return (second, true),
                _ => {}
            }
        }
        let row = &table.letters[0];
        let has_vowel_flag = row.numbers().count() == 3;
        let is_quackle = has_vowel_flag && row.has_lower_case_column() && row.cells.len() == 5;
        match self.blanks.last().map(|blank| blank.name.as_str()) {
            Some("?") if has_vowel_flag => (first, true),
            Some(name) if is_quackle && BLANK.has(name) => (second, true),
            _ => (first, self.column(first).eq(self.column(second))),
        }
    }
}

fn numbers_of(row: &Row) -> Tile {
    Tile { line: row.line, name: row.label().to_owned(), numbers: row.numbers().map(Ok).collect() }
}

/// A missing number would shift the others into the wrong columns.
fn check(row: &Row, expected: usize) -> Result<(), Problem> {
    let (tile, found) = (row.label().to_owned(), row.numbers().count());
    let is_another_letter = |text: &str| {
        text.parse().is_ok_and(char::is_alphabetic)
            && text != "x"
            && text.to_lowercase() != tile.to_lowercase()
    };
    let after_first_number =
        Vec::from_iter(row.fields.iter().skip_while(|field| matches!(field, Field::Text(_))));
    let starts_row =
        |pair: &[&Field]| matches!(pair, [Field::Text(text), Field::Number(_)] if is_another_letter(text));
    if !is_tile_name(&tile, row) {
        Err(Problem::Tile(TileSetError::NotATile { row: 0, tile }))
    } else if after_first_number.windows(2).any(starts_row) {
        Err(Problem::SeveralLetters)
    } else if found != expected {
        Err(Problem::Ragged { tile, found, expected })
    } else {
        Ok(())
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The count's and the value's column. A whole name goes before a word in one, as in "Number of tiles".
fn named_columns(header: &[String], letter: usize) -> (Option<usize>, Option<usize>) {
    let find = |names: Names, taken: Option<usize>| {
        let free = (0..header.len()).filter(|&at| at != letter && Some(at) != taken);
        let place = |at: usize| words(&header[at]).filter_map(|word| names.place(word)).min();
        free.filter_map(|at| Some((!names.has(&header[at]), place(at)?, at))).min().map(|(.., at)| at)
    };
    let value = find(VALUE, None);
    (find(COUNT, value), value)
}

/// For each number that a header speaks of, whether it is the value. Only the letters' name may be unknown.
fn roles(header: &[String]) -> Vec<bool> {
    let all = || header.iter().flat_map(|name| words(name));
    let is_name = |word| {
        [LETTER, COUNT, VALUE].iter().any(|names| names.has(word))
            || ["of", "per", "in", "bag"].contains(&word)
    };
    let mut roles: Vec<_> =
        all().filter(|word| COUNT.has(word) || VALUE.has(word)).map(|word| VALUE.has(word)).collect();
    roles.dedup();
    if all().skip(1).all(is_name) { roles } else { Vec::new() }
}
