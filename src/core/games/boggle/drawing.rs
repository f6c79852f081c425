//! Trays and paths as lines of text.

use std::fmt;
use std::ops::Range;

use super::faces::face_of;
use super::{Bonus, Cell, Face, Path, Tray};
use crate::lexicon::Charset;

/// What a character of a drawing is part of, so that a terminal can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Mark {
    Plain,
    /// The face that the path starts on.
    Start,
    /// A later face, or a stroke.
    Path,
}

/// A picture of a tray, as lines of text. Every column is as wide as the longest face.
///
/// ```
/// use tilewright::boggle::{Drawing, Rules, Tray};
///
/// let tray: Tray = "TE/AR".parse()?;
/// let path = tray.trace("tea", &Rules::default())?.unwrap();
/// let lines = ["+-------+", "| T - E |", "|   /   |", "| A   R |", "+-------+"];
/// assert_eq!(Drawing::of_path(&tray, &path).to_string(), lines.join("\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    canvas: Vec<Vec<(char, Mark)>>,
    face_width: usize,
}

impl Drawing {
    /// The tray with a box around each cell.
    pub fn boxed(tray: &Tray) -> Self {
        let mut drawing = Self::framed(tray);
        let pitch = drawing.pitch();
        for (y, line) in drawing.canvas.iter_mut().enumerate() {
            let is_rule = y % 2 == 0;
            if is_rule {
                line.fill(('-', Mark::Plain));
            }
            line.iter_mut().step_by(pitch).for_each(|(post, _)| *post = if is_rule { '+' } else { '|' });
        }
        drawing
    }

    /// The tray with strokes along `path`, and `X` where it crosses itself. A step across an edge is drawn through
    /// the frame on both sides.
    pub fn of_path(tray: &Tray, path: &Path) -> Self {
        let mut drawing = Self::framed(tray);
        let cells =
            Vec::from_iter(path.cells().iter().copied().filter(|&cell| tray.size().place(cell).is_some()));
        for pair in cells.windows(2) {
            drawing.stroke(pair[0], pair[1]);
            drawing.stroke(pair[1], pair[0]);
        }
        for (step, &cell) in cells.iter().enumerate() {
            let (y, span) = drawing.locate(cell);
            let mark = if step == 0 { Mark::Start } else { Mark::Path };
            drawing.canvas[y][span].iter_mut().filter(|spot| spot.0 != ' ').for_each(|spot| spot.1 = mark);
        }
        drawing
    }

    /// Writes each bonus that is not plain above its cell.
    #[must_use]
    pub fn with_bonus(mut self, bonus: Option<&Bonus>) -> Self {
        for (cell, mark) in bonus.into_iter().flat_map(Bonus::marked_cells) {
            let (y, span) = self.locate(cell);
            if let Some(spot) = self.canvas.get_mut(y - 1).and_then(|line| line.get_mut(span.start)) {
                spot.0 = mark;
            }
        }
        self
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.canvas.iter().map(|line| line.iter().map(|&(character, _)| character).collect())
    }

    #[doc(hidden)]
    pub fn marked_lines(&self) -> &[Vec<(char, Mark)>] {
        &self.canvas
    }

    /// Draws the stroke that leaves `from` for `to`.
    fn stroke(&mut self, from: Cell, to: Cell) {
        // Cells that are far apart are joined the other way round.
        let step =
            |from: usize, to: usize| to.cmp(&from) as isize * if from.abs_diff(to) > 1 { -1 } else { 1 };
        let (down, right, (y, span)) =
            (step(from.row, to.row), step(from.column, to.column), self.locate(from));
        let (x, stroke) = match (down, right) {
            (0, 0) => return,
            (_, 0) => (span.start, '|'),
            _ => (
                if right < 0 { span.start - 2 } else { span.end + 1 },
                ['/', '-', '\\'][(down * right + 1) as usize],
            ),
        };
        let spot = &mut self.canvas[y.saturating_add_signed(down)][x];
        *spot = (if spot.1 == Mark::Path && spot.0 != stroke { 'X' } else { stroke }, Mark::Path);
    }

    /// Where a cell's face is drawn: the line, and the characters of it.
    fn locate(&self, cell: Cell) -> (usize, Range<usize>) {
        let start = cell.column * self.pitch() + 2;
        (2 * cell.row + 1, start..start + self.face_width)
    }

    fn pitch(&self) -> usize {
        self.face_width + 3
    }

    /// The faces inside one outer frame.
    fn framed(tray: &Tray) -> Self {
        let labels: Vec<_> = tray.faces().iter().map(|face| label(face, tray.charset())).collect();
        let face_width = labels.iter().map(Vec::len).max().unwrap_or(1);
        let mut drawing = Self { canvas: Vec::new(), face_width };
        let (right, bottom) = (tray.size().columns() * drawing.pitch(), tray.size().rows() * 2);
        drawing.canvas.extend((0..=bottom).map(|y| {
            let (edge, filler) = if y == 0 || y == bottom { ('+', '-') } else { ('|', ' ') };
            (0..=right).map(|x| (if x == 0 || x == right { edge } else { filler }, Mark::Plain)).collect()
        }));
        for (place, label) in labels.into_iter().enumerate() {
            let (y, span) = drawing.locate(tray.size().cell(place));
            drawing.canvas[y][span].iter_mut().zip(label).for_each(|(spot, character)| spot.0 = character);
        }
        drawing
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.lines()).join("\n"))
    }
}

/// QU shows as `Q`, and other long faces as `Th`.
fn label(face: Face<'_>, charset: &Charset) -> Vec<char> {
    let Face::Letters(letters) = face else { return vec!['?'] };
    let Some((&first, rest)) = letters.split_first() else { return vec!['.'] };
    let mut label = vec![charset.glyph(first)];
    if *face_of(first, charset) != *letters {
        label.extend(charset.lower_case(&charset.text(rest)).chars());
    }
    label
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::boggle::testing::{rules, tray};

    fn drawn(word: &str, text: &str, keys: &str) -> Vec<String> {
        let tray = tray(text);
        Drawing::of_path(&tray, &tray.trace(word, &rules(keys)).unwrap().unwrap()).lines().collect()
    }

    #[test]
    fn long_faces_widen_every_column() {
        let (boxed, rule) = (Drawing::boxed(&tray("[TH]Q./AE?")), "+----+----+----+");
        assert_eq!(Vec::from_iter(boxed.lines()), [rule, "| Th | Q  | .  |", rule, "| A  | E  | ?  |", rule]);
        let lines = drawn("nquathe", "[TH]Q./AEN", "");
        assert_eq!(lines[1..4], ["| Th   Q    .  |", "| |  X    \\    |", "| A    E    N  |"]);
    }

    #[test]
    fn a_step_across_an_edge_goes_through_the_frame() {
        let lines = drawn("cai", "ABC/DEF/GHI", "wrap on");
        assert_eq!([&lines[0], &lines[1], &lines[6]], ["\\-----------+", "- A   B   C -", "+-----------\\"]);
        let lines = drawn("bh", "ABC/DEF/GHI", "wrap on");
        assert_eq!([&lines[0], &lines[2], &lines[6]], ["+-----|-----+", "|           |", "+-----|-----+"]);
    }
}
