//! A tile set as text: a row a letter, between any title, header and total.

use unicode_normalization::UnicodeNormalization;

use super::bag;
use super::file::{Row, Table};
use crate::lexicon::charset::is_invisible;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::names::{COUNT, LETTER, Names, TOTAL, VALUE};
use crate::lexicon::files::number::number;
use crate::lexicon::files::table::{delimiter, for_each_row, is_comment, is_filled};
use crate::lexicon::files::text::lines;

/// A line's cells, and the row that they make where there is no header: the first text, and the numbers in order.
struct Line {
    cells: Vec<String>,
    words: usize,
    row: Row,
}

pub(super) fn parse(text: &str) -> Result<Table, Fault> {
    let delimiter = delimiter(&Vec::from_iter(lines(text).filter(|line| is_filled(line))));
    let mut lines = Vec::new();
    for_each_row(text, delimiter, |number, cells| {
        // A line without the delimiter, such as a header typed with spaces, is parted at those.
        let is_parted = delimiter.is_some() && cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let tokens = cells.iter().flat_map(|cell| cell.split([' ', ':', '='])).filter(|it| !it.is_empty());
        lines.extend(Line::new(number, if is_parted { cells.to_vec() } else { tokens.collect() }));
        Ok(())
    })?;
    let first = lines.iter().position(Line::is_letter).ok_or(Fault::NoRows)?;
    let header =
        lines[..first].iter().rev().find_map(|line| Header::over(line, &lines[first])).transpose()?;
    let starts_with_number = number(&lines[first].cells[0]).is_some();
    let mut table = Table { is_ordered: header.is_some(), starts_with_number, ..Table::default() };
    for (at, line) in lines.iter().enumerate() {
        let is_note = line.row.numbers.is_empty() && line.words > 1 && !line.is_letter();
        if let Some(total) = line.stated_total() {
            table.stated_total.get_or_insert(total);
        } else if line.is_blank() || (at >= first && !is_note && !line.is_remark_or_totals()) {
            table.rows.push(header.as_ref().map_or(Ok(line.row.clone()), |header| header.row(line))?);
        }
    }
    if header.is_none() {
        bag::gather(&mut table);
    }
    Ok(table)
}

impl Line {
    fn new(line: usize, cells: Vec<&str>) -> Option<Self> {
        let clean = |cell: &str| {
            String::from_iter(cell.trim_matches(['"', '|']).nfc().filter(|&it| !is_invisible(it)))
        };
        let cells = Vec::from_iter(cells.into_iter().map(clean));
        let words = Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty() && number(cell).is_none()));
        let fold = |text: &str| text.trim_matches(['[', ']']).to_uppercase().replace('İ', "I");
        let has_lower_case = matches!(words[..], [tile, twin, ..] if fold(tile) == fold(twin));
        // What follows a count, a value and a vowel flag there is other names for the tile.
        let numbers =
            cells.iter().filter_map(|cell| number(cell)).take(if has_lower_case { 3 } else { usize::MAX });
        let tile = words.first().map_or(String::new(), |&tile| tile.clone());
        let (row, words) = (Row { line, tile, numbers: numbers.collect(), has_lower_case }, words.len());
        (words + row.numbers.len() > 0).then_some(Self { cells, words, row })
    }

    fn is_remark_or_totals(&self) -> bool {
        is_comment(&self.cells[0]) || self.words == 0 || TOTAL.has(&self.row.tile)
    }

    /// `# 2 0` is a blank and no comment, and a row of totals has no 0.
    fn is_blank(&self) -> bool {
        match (self.row.tile.as_str(), &self.row.numbers[..]) {
            ("", numbers) => numbers.len() > 1 && numbers.contains(&0.0),
            ("#", [_, _, ..] | [..10.0]) => self.words == 1,
            // A rule under a header is not one.
            (tile, []) => self.words == 1 && self.row.is_blank() && !tile.starts_with(['#', '-']),
            _ => self.row.is_blank() && !is_comment(&self.cells[0]),
        }
    }

    /// Whether it is a letter's row, and not a title such as "A set of 98 tiles".
    fn is_letter(&self) -> bool {
        let is_letter = |cell: &String| cell.parse().is_ok_and(char::is_alphabetic);
        let name = self.row.tile.trim_matches(['[', ']']);
        // A longer word is prose, unless it is in capitals.
        let longest = if name.contains(char::is_lowercase) { 3 } else { 4 };
        let is_tile =
            name.starts_with(char::is_alphabetic) && name.chars().count() <= longest && !self.row.is_blank();
        let has_room = self.row.numbers.len() >= self.words;
        let is_row =
            self.cells.iter().any(is_letter) && (self.row.numbers.len() > 1 || self.cells.len() <= 3);
        !self.is_remark_or_totals() && (is_row || (is_tile && has_room))
    }

    /// `98`, `98 tiles in all`, or `Total: 98`.
    fn stated_total(&self) -> Option<f64> {
        let is_total =
            self.words == 0 || TOTAL.has(&self.row.tile) || self.row.tile.eq_ignore_ascii_case("tiles");
        self.row.numbers.first().copied().filter(|_| is_total && self.row.numbers.len() == 1)
    }
}

/// The cells that hold the letter, and the count and any value.
struct Header {
    letter: Option<usize>,
    numbers: Vec<usize>,
    width: usize,
}

impl Header {
    /// The line as a header, if it has a name over each cell of the row.
    fn over(line: &Line, row: &Line) -> Option<Result<Self, Fault>> {
        let width = |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty());
        let names = &line.cells[usize::from(line.cells[0] == "#" && line.cells.len() > row.cells.len())..];
        // A whole name goes before a word in one, as in "Number of tiles".
        let find = |known: Names, taken: Option<usize>| {
            let place = |at: usize| names[at].split([' ', '_']).filter_map(|word| known.place(word)).min();
            let free = (0..names.len()).filter(|&at| Some(at) != taken);
            free.filter_map(|at| Some((!known.has(&names[at]), place(at)?, at))).min().map(|(.., at)| at)
        };
        let value = find(VALUE, None);
        let count = find(COUNT, value);
        let is_aligned = names.len() == row.cells.len() || width(names) == width(&row.cells);
        if !is_aligned
            || !line.row.numbers.is_empty()
            || count.or(value).is_none()
            || names.contains(&"and".into())
        {
            return None;
        }
        let is_number = |at: usize| row.cells.get(at).is_some_and(|cell| number(cell).is_some());
        let has_unnamed = (1..names.len()).any(|at| is_number(at) && ![count, value].contains(&Some(at)));
        let (letter, numbers) =
            (LETTER.column(names).filter(|&at| !is_number(at)), count.into_iter().chain(value));
        Some(match (count, value) {
            (None, _) | (_, None) if has_unnamed => Err(Fault::UnnamedColumns),
            (None, _) => Err(Fault::NoCounts),
            _ => Ok(Self { letter, numbers: numbers.collect(), width: row.cells.len() }),
        })
    }

    fn row(&self, line: &Line) -> Result<Row, Fault> {
        let (row, cell) = (line.row.clone(), |at: usize| line.cells.get(at).map_or("", String::as_str));
        if line.is_blank() && line.cells.len() != self.width {
            // Its numbers are still in the header's order, or it has its count alone.
            return Ok(Row { numbers: vec![row.count_in(usize::from(!self.numbers.is_sorted()))], ..row });
        }
        let number =
            |&at: &usize| number(cell(at)).ok_or_else(|| Problem::BadNumber(cell(at).into()).at(row.line));
        let columns = self.numbers.iter().take(if line.is_blank() { 1 } else { 2 });
        let numbers = columns.map(number).collect::<Result<_, _>>()?;
        Ok(Row { tile: self.letter.map_or(row.tile.clone(), |at| cell(at).into()), numbers, ..row })
    }
}
