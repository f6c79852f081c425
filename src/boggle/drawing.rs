//! Trays and paths as lines of text.

use std::ops::Range;

use super::tray::face_of;
use super::{Cell, Path, Tray};
use crate::lexicon::{Charset, Letter};

/// A picture of a tray. Every column is as wide as the longest face.
#[derive(Clone, Debug)]
pub struct Drawing {
    canvas: Vec<Vec<char>>,
    face_width: usize,
}

impl Drawing {
    /// The tray with a box around each cell.
    pub fn boxed(tray: &Tray, charset: &Charset) -> Self {
        let mut drawing = Self::framed(tray, charset);
        let pitch = drawing.pitch();
        for (y, line) in drawing.canvas.iter_mut().enumerate() {
            let is_rule = y % 2 == 0;
            if is_rule {
                line.fill('-');
            }
            line.iter_mut().step_by(pitch).for_each(|post| *post = if is_rule { '+' } else { '|' });
        }
        drawing
    }

    /// The tray with strokes along `path`, which must be one of its own. `X` is where the path crosses itself.
    pub fn of_path(tray: &Tray, charset: &Charset, Path(cells): &Path) -> Self {
        let mut drawing = Self::framed(tray, charset);
        for pair in cells.windows(2) {
            let (upper, lower) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            let (_, left_face) = drawing.locate(Cell { column: upper.column.min(lower.column), ..upper });
            let (x, stroke) = match upper.column.cmp(&lower.column) {
                std::cmp::Ordering::Equal => (left_face.start, '|'),
                _ if upper.row == lower.row => (left_face.end + 1, '-'),
                std::cmp::Ordering::Less => (left_face.end + 1, '\\'),
                std::cmp::Ordering::Greater => (left_face.end + 1, '/'),
            };
            let spot = &mut drawing.canvas[upper.row + lower.row + 1][x];
            *spot = if *spot == ' ' { stroke } else { 'X' };
        }
        drawing
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.canvas.iter().map(String::from_iter)
    }

    /// Where a cell's face is drawn: the line, and the characters (not bytes) of it, all counted from 0.
    pub fn locate(&self, cell: Cell) -> (usize, Range<usize>) {
        let start = cell.column * self.pitch() + 2;
        (2 * cell.row + 1, start..start + self.face_width)
    }

    fn pitch(&self) -> usize {
        self.face_width + 3
    }

    /// The faces inside one outer frame.
    fn framed(tray: &Tray, charset: &Charset) -> Self {
        let labels: Vec<_> = tray.faces().map(|face| label(face, charset)).collect();
        let face_width = labels.iter().map(Vec::len).max().unwrap_or(1);
        let mut drawing = Self { canvas: Vec::new(), face_width };
        let (right, bottom) = (tray.size().columns() * drawing.pitch(), tray.size().rows() * 2);
        drawing.canvas.extend((0..=bottom).map(|y| {
            let (edge, filler) = if y == 0 || y == bottom { ('+', '-') } else { ('|', ' ') };
            (0..=right).map(|x| if x == 0 || x == right { edge } else { filler }).collect()
        }));
        for (place, label) in labels.iter().enumerate() {
            let (y, span) = drawing.locate(tray.size().cell(place));
            drawing.canvas[y][span][..label.len()].copy_from_slice(label);
        }
        drawing
    }
}

/// QU shows as `Q`, and other long faces as `Th`.
fn label(face: &[Letter], charset: &Charset) -> Vec<char> {
    let Some((&first, rest)) = face.split_first() else { return vec!['.'] };
    let mut label = vec![charset.glyph(first)];
    if *face_of(first, charset) != *face {
        label.extend(charset.text(rest).to_lowercase().chars());
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boggle::testing::{spell, tray};
    use crate::lexicon::TileSet;

    #[test]
    fn long_faces_widen_every_column() {
        let (tiles, tray) = (TileSet::english(), tray("[TH]Q./AEN"));
        let boxed = Drawing::boxed(&tray, tiles.charset());
        let rule = "+----+----+----+";
        assert_eq!(Vec::from_iter(boxed.lines()), [rule, "| Th | Q  | .  |", rule, "| A  | E  | N  |", rule]);
        assert_eq!(boxed.locate(Cell { row: 1, column: 2 }), (3, 12..14));

        let path = tray.trace(&spell("nquathe")).unwrap().unwrap();
        let lines = Vec::from_iter(Drawing::of_path(&tray, tiles.charset(), &path).lines());
        assert_eq!(lines[1..4], ["| Th   Q    .  |", "| |  X    \\    |", "| A    E    N  |"]);
    }
}
