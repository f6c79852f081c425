//! What a kernel asks of an instruction set.

use tilewright_tables::double_array::Node;

/// The widest vector.
pub const MAX_LANES: usize = 16;

/// A vector in memory. A narrower one is at its start.
pub type Lanes = [u32; MAX_LANES];
/// Some of the lanes, a bit each.
pub type Mask = u16;
/// A number for each bit of a lane.
pub type ByBit = [u32; 32];

/// A value proves that the processor has the instructions. Every method is to be inlined into [`Simd::enabled`].
pub trait Simd: Copy + Send + 'static {
    const NAME: &str;
    const LANES: usize;
    /// A number of 32 bits in each lane.
    type Vector: Copy;
    /// A [`ByBit`], in the form that [`Simd::look_up`] reads fastest.
    type Table: Default + Send;
    /// The same for [`Simd::unite`].
    type Unions: Default + Send;

    fn detect() -> Option<Self>;
    /// Runs `work` with the instructions enabled.
    fn enabled(self, work: impl FnOnce());

    fn splat(self, item: u32) -> Self::Vector;
    fn load(self, items: &Lanes) -> Self::Vector;
    fn store(self, items: Self::Vector, to: &mut Lanes);
    /// The nodes' letters, and their links.
    fn load_nodes(self, nodes: &[Node; MAX_LANES]) -> [Self::Vector; 2];

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Wraps.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `items`, with 0 in the lanes where `test` has 0.
    fn keep_where(self, test: Self::Vector, items: Self::Vector) -> Self::Vector;
    fn at_least(self, items: Self::Vector, least: u32) -> Mask;
    #[inline(always)]
    fn nonzero(self, items: Self::Vector) -> Mask {
        self.at_least(items, 1)
    }

    /// Writes some lanes to the start of `to`, and anything to the rest.
    fn compress(self, lanes: Mask, items: Self::Vector, to: &mut Lanes);

    fn set_table(self, items: &ByBit, table: &mut Self::Table);
    /// The item for each lane's one bit, or anything for a lane without.
    fn look_up(self, table: &Self::Table, bit: Self::Vector) -> Self::Vector;

    fn set_unions(self, items: &ByBit, unions: &mut Self::Unions);
    /// The union of the items for each lane's bits.
    fn unite(self, unions: &Self::Unions, bits: Self::Vector) -> Self::Vector;
}

/// An array on a cache line, so that vectors straddle none.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);
