//! How a term of a class's score is packed into 64 bits.
//!
//! A *term* says that a tray scores so much if some of its cells have certain faces. Each cell after the first has a
//! digit: 0 if the term does not need the cell, and else 1 more than the face's place among those that the class
//! allows there. Earlier cells have higher digits, so sorted terms are in the order of a tree. The low byte is the weight.

pub(super) const MAX_CELLS: usize = 16;
pub(super) const WEIGHT_BITS: u32 = 8;
pub(super) const WEIGHT_MASK: u64 = (1 << WEIGHT_BITS) - 1;

/// The faces that each cell may have. Cells are in the order in which they are split.
pub(super) type Class = Vec<Vec<u8>>;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The lowest bit of each cell's digit. While terms are listed, the first cell's is in the weight's place.
    pub shifts: [u8; MAX_CELLS],
    /// For each bit, the lowest of its digit.
    pub digit_at: [u8; 64],
    /// How many bits are in use.
    pub bits: u32,
}

impl Layout {
    /// `None` if the digits do not fit.
    pub fn new(class: &Class) -> Option<Self> {
        let mut layout = Self { shifts: [0; MAX_CELLS], digit_at: [0; 64], bits: WEIGHT_BITS };
        for (cell, faces) in class.iter().enumerate().skip(1).rev() {
            let (start, end) = (layout.bits, layout.bits + faces.len().ilog2() + 1);
            layout.digit_at.get_mut(start as usize..end as usize)?.fill(start as u8);
            (layout.shifts[cell], layout.bits) = (start as u8, end);
        }
        Some(layout)
    }
}
