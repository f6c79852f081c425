//! A tray's symmetries, and the classes that cover all trays but for them.

use tilewright_core::games::boggle::Size;
use tilewright_core::host::random::Random;

/// Each mirror image and rotation of a tray, as the place that every place takes its face from.
pub(super) fn symmetries(size: Size) -> Vec<Vec<usize>> {
    let (rows, columns) = (size.rows(), size.columns());
    let symmetry = |kind: u8| {
        let source = |place: usize| {
            let (row, column) = (place / columns, place % columns);
            let (row, column) = if kind & 4 == 0 { (row, column) } else { (column, row) };
            let row = if kind & 2 == 0 { row } else { rows - 1 - row };
            row * columns + if kind & 1 == 0 { column } else { columns - 1 - column }
        };
        (0..size.cells()).map(source).collect()
    };
    (0..if rows == columns { 8 } else { 4 }).map(symmetry).collect()
}

/// A class as a bucket for each place, in two bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern(u32);

impl Pattern {
    pub fn bucket(self, place: usize) -> usize {
        (self.0 >> (2 * place) & 3) as usize
    }

    /// Counts up in base `buckets`.
    fn next(self, cells: usize, buckets: usize) -> Option<Self> {
        let place = (0..cells).find(|&place| self.bucket(place) + 1 < buckets)?;
        Some(Self(((self.0 >> (2 * place)) + 1) << (2 * place)))
    }

    fn is_least(self, symmetries: &[Vec<usize>]) -> bool {
        symmetries.iter().all(|sources| {
            let image = sources.iter().rev().map(|&source| self.bucket(source));
            (0..sources.len()).rev().map(|place| self.bucket(place)).le(image)
        })
    }
}

/// One of each set of symmetric classes. The order is shuffled, so that the first few, or a shard, are a fair sample.
pub(super) fn patterns(size: Size, buckets: usize) -> Vec<Pattern> {
    let images = &symmetries(size)[1..];
    let all = std::iter::successors(Some(Pattern(0)), |pattern| pattern.next(size.cells(), buckets));
    let mut patterns: Vec<_> = all.filter(|pattern| pattern.is_least(images)).collect();
    Random::new(0).shuffle(&mut patterns);
    patterns
}
