//! The runs of squares that a rack could fill, each with a bound on the equity of any play there.

use std::ops::RangeInclusive;

use super::subracks::{IMPOSSIBLE, Subracks};
use super::{Grid, Tables, ones};
use crate::games::crossword::{Direction, MAX_SIDE};

/// Equities are in hundredths of a point.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    /// No play here has more equity.
    pub bound: i32,
    /// Nor more than this, plus its subrack's bonus, plus the subrack's value times the factor.
    pub base: i32,
    /// Of the main word.
    pub factor: i32,
    pub line: u8,
    /// The places along the line of the first and last new tiles.
    pub first: u8,
    pub last: u8,
    pub tiles: u8,
}

/// What the dearest tile that fits a square would score there, apart from its value in the main word.
#[derive(Clone, Copy, Default)]
struct Extra {
    /// By a letter premium, before the word's factor.
    in_word: i32,
    in_cross_word: i32,
}

/// A list that keeps its memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Spans {
    items: Vec<Span>,
    len: usize,
}

impl Spans {
    #[inline(always)]
    pub fn items(&self) -> &[Span] {
        &self.items[..self.len]
    }

    /// Lists the spans of so many tiles whose bounds are above `floor`. It says how many it looked at.
    #[inline(always)]
    pub fn list(
        &mut self,
        grid: &Grid,
        subracks: &Subracks,
        sizes: RangeInclusive<usize>,
        floor: i32,
        tables: &Tables,
    ) -> u64 {
        let (fewest, most, floor) = (*sizes.start(), *sizes.end(), floor.max(IMPOSSIBLE / 2));
        let playable = subracks.letters.iter().fold(0, |all, letters| all | letters);
        let (mut extras, mut steps, mut len) = ([Extra::default(); MAX_SIDE], 0, 0);
        for (index, (line, premiums)) in grid.lines.iter().zip(&tables.premiums).enumerate() {
            let mut open = premiums.squares & !line.occupied;
            let mut anchors = line.crossed | line.occupied << 1 | line.occupied >> 1;
            if grid.is_empty() {
                let (centre_line, at) =
                    tables.place(tables.rules().layout().centre(), tables.direction(index));
                anchors = u32::from(centre_line == index) << at;
            }
            if anchors == 0 {
                continue;
            }
            for (at, allowed) in line.allowed.iter().enumerate() {
                open &= !(u32::from(allowed & playable == 0) << at);
            }
            let firsts = (1..most).fold(anchors & open, |firsts, _| firsts | firsts >> 1 & open);
            if firsts == 0 {
                continue;
            }

            for (extra, &factor) in extras.iter_mut().zip(&premiums.letter) {
                *extra = Extra { in_word: (i32::from(factor) - 1) * subracks.values[0], in_cross_word: 0 };
            }
            for at in ones(open & line.crossed) {
                let value = subracks.dearest(subracks.slots_for(line.allowed[at]));
                let points = value * i32::from(premiums.letter[at]);
                let in_cross_word =
                    (points + i32::from(line.cross_points[at])) * i32::from(premiums.word[at]);
                extras[at] = Extra { in_word: points - value, in_cross_word };
            }
            // A single tile that makes a word both ways is listed across.
            let not_alone = if tables.direction(index) == Direction::Down { line.crossed } else { 0 };

            if self.items.len() < len + MAX_SIDE * most + 1 {
                self.items.resize(2 * (len + MAX_SIDE * most), Span::default());
            }
            for first in ones(firsts) {
                let start = line.word_around(first, first).start;
                let anchor = first + (anchors >> first).trailing_zeros() as usize;
                let through = 1
                    << line.letters
                        [(start + (line.occupied >> start).trailing_zeros() as usize).min(MAX_SIDE - 1)]
                    .index();
                let fewest = fewest.max(1 + (not_alone >> first & 1) as usize);
                let (mut last, mut factor, mut in_word, mut in_cross_words) = (first, 1, 0, 0);
                for (tiles, group) in subracks.by_size.iter().enumerate().take(most + 1).skip(1) {
                    let end = last + 1 + (line.occupied >> (last + 1)).trailing_ones() as usize;
                    factor *= i32::from(premiums.word[last]);
                    in_word += extras[last].in_word;
                    in_cross_words += extras[last].in_cross_word;
                    let base =
                        100 * (factor * (in_word + i32::from(line.points(&(start..end)))) + in_cross_words);
                    let played_through = end - start - tiles;
                    let bound = base + group.bounds[played_through.min(2)].at(factor);
                    let [line, first, last_new, size] = [index, first, last, tiles].map(|it| it as u8);
                    self.items[len] = Span { bound, base, factor, line, first, last: last_new, tiles: size };
                    let may_have_word = (played_through != 1) | (group.completions & through != 0);
                    let is_legal = (last >= anchor) & (tiles >= fewest) & (end - start > 1);
                    len += usize::from(is_legal & may_have_word & (bound > floor));
                    steps += 1;
                    if open >> end & 1 == 0 {
                        break;
                    }
                    last = end;
                }
            }
        }
        self.len = len;
        steps
    }
}
