//! Rows of a leave and its value.

use tilewright_tables::MAX_RACK;

use super::builder::{BadLeave, Builder};
use crate::games::crossword::Tile;
use crate::lexicon::{LoadError, SpellError, TileSet, read_rows, split_tiles, unbracketed};
use crate::text::{Quoted, composed, is_formula_error, untypeset};

const LEAVE_HEADINGS: [&str; 4] = ["leave", "leaves", "rack", "tiles"];
const VALUE_HEADINGS: [&str; 4] = ["value", "values", "equity", "points"];

/// Adds the file's leaves, and returns the warnings.
pub(super) fn read(name: &str, bytes: &[u8], builder: &mut Builder<'_>) -> Result<Vec<String>, LoadError> {
    let mut reader = Reader { builder, header: None, has_leaves: false, last_title: None };
    let mut warnings = read_rows(name, bytes, |line, cells| reader.row(line, cells))?;
    if !reader.has_leaves {
        let fault =
            "is no file from tilewright train, no KLV, and no CSV of leaves with rows like \"ERS,15.2\"";
        return Err(LoadError::malformed(name, fault.into()));
    }
    warnings.extend(reader.last_title.map(|line| format!("line {line} has no leave, and was skipped")));
    Ok(warnings)
}

/// Where the header's columns are.
#[derive(Clone, Copy)]
struct Header {
    leave: usize,
    value: usize,
    width: usize,
}

struct Reader<'a, 'b> {
    builder: &'a mut Builder<'b>,
    header: Option<Header>,
    has_leaves: bool,
    /// The last line above the leaves that was neither a leave nor above a header.
    last_title: Option<usize>,
}

impl Reader<'_, '_> {
    fn row(&mut self, line: usize, cells: &[&str]) -> Result<(), String> {
        // Joined files repeat theirs.
        if let Some(header) = Header::of(cells) {
            (self.header, self.last_title) = (Some(header), None);
            return Ok(());
        } else if !self.has_leaves && self.header.is_none() && is_title(cells, self.builder.tiles) {
            self.last_title = Some(line);
            return Ok(());
        }
        let (leave, value) =
            self.header.map_or_else(|| unnamed_cells(cells), |header| header.cells(cells))?;
        let points = number(value).ok_or_else(|| match value {
            "" => format!("{} has no value", Quoted(leave)),
            _ => format!("{} is no number", Quoted(value)),
        })?;
        if is_formula_error(leave) {
            return Err(format!("a spreadsheet has put {} in the place of a leave", Quoted(leave)));
        } else if leave.is_empty() && points != 0.0 {
            return Err("there is a value, but no leave".into());
        }
        let tiles = tiles(leave, self.builder.tiles).map_err(|fault| {
            format!(
                "{} is no leave ({fault}): write a blank as ?, and set the file's tiles first",
                Quoted(leave)
            )
        })?;
        self.has_leaves = true;
        self.builder.add(&tiles, points).map_err(|fault| match fault {
            BadLeave::Repeated if leave.contains('?') => {
                format!("{} {fault}; if saving has turned letters into ?, save it as UTF-8", Quoted(leave))
            }
            _ => format!("{} {fault}", Quoted(leave)),
        })
    }
}

impl Header {
    /// LEAVE and VALUE are leaves too, but a row never has both.
    fn of(cells: &[&str]) -> Option<Self> {
        let find = |names: [&str; 4]| {
            cells.iter().position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
        };
        Some(Self { leave: find(LEAVE_HEADINGS)?, value: find(VALUE_HEADINGS)?, width: width(cells) })
    }

    fn cells<'a>(self, cells: &[&'a str]) -> Result<(&'a str, &'a str), String> {
        if width(cells) > self.width {
            return Err("the row has more cells than the header: put quotes round a decimal comma".into());
        }
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        Ok((cell(self.leave), cell(self.value)))
    }
}

fn width(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// The leave and the value, in either order.
fn unnamed_cells<'a>(cells: &[&'a str]) -> Result<(&'a str, &'a str), String> {
    let mut filled = cells.iter().copied().filter(|cell| !cell.is_empty());
    let (first, second) = (filled.next().unwrap_or_default(), filled.next().unwrap_or_default());
    match filled.next() {
        Some(_) => Err("the row has more than a leave and a value: put quotes round a decimal comma, \
                        or add a header that names the columns \"leave\" and \"value\""
            .into()),
        None if number(first).is_some() => Ok((second, first)),
        None => Ok((first, second)),
    }
}

/// Whether a row has no number, or a cell of several words. A table's first leave is short, so a row with such a one is
/// no title, but has a bad value.
fn is_title(cells: &[&str], set: &TileSet) -> bool {
    let is_short_leave = |cell: &&str| tiles(cell, set).is_ok_and(|leave| (1..=2).contains(&leave.len()));
    !cells.iter().any(|cell| is_short_leave(cell) || is_formula_error(cell))
        && (cells.iter().all(|cell| number(cell).is_none()) || cells.iter().any(|cell| cell.contains(' ')))
}

/// No value reaches a thousand, so a comma can only be a decimal mark. Accountants put a loss in brackets.
fn number(cell: &str) -> Option<f64> {
    let plain = cell.parse().or_else(|_| {
        let cell = untypeset(cell.strip_prefix('\'').unwrap_or(cell));
        let loss = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map(|it| format!("-{it}"));
        loss.as_deref().unwrap_or(&cell).replace(',', ".").replace("- ", "-").parse()
    });
    plain.ok().filter(|number: &f64| number.is_finite())
}

/// Letter case means nothing, since a spreadsheet may change it. More tiles than any leave has are not read.
fn tiles(leave: &str, set: &TileSet) -> Result<Vec<Tile>, SpellError> {
    let tile = |text| match unbracketed(text) {
        "?" => Ok(Tile::Blank),
        _ => set.alphabet().letter(text).map(Tile::Letter),
    };
    split_tiles(&composed(&untypeset(leave))).take(MAX_RACK + 1).map(tile).collect()
}
