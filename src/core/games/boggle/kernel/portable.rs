//! Plain Rust for any processor: one lane. It is also the shortest account of each operation.

use tilewright_tables::double_array::Node;

use super::simd::{ByBit, Lanes, MAX_LANES, Mask, Simd};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

/// For each byte.
pub struct Unions([[u32; 256]; 4]);

impl Default for Unions {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl Simd for Portable {
    const NAME: &str = "portable";
    const LANES: usize = 1;
    type Vector = u32;
    type Table = ByBit;
    type Unions = Unions;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    fn enabled(self, work: impl FnOnce()) {
        work();
    }

    fn splat(self, item: u32) -> u32 {
        item
    }

    fn load(self, items: &Lanes) -> u32 {
        items[0]
    }

    fn store(self, item: u32, to: &mut Lanes) {
        to[0] = item;
    }

    fn load_nodes(self, nodes: &[Node; MAX_LANES]) -> [u32; 2] {
        [nodes[0].letters, nodes[0].link]
    }

    fn and(self, a: u32, b: u32) -> u32 {
        a & b
    }

    fn or(self, a: u32, b: u32) -> u32 {
        a | b
    }

    fn xor(self, a: u32, b: u32) -> u32 {
        a ^ b
    }

    fn add(self, a: u32, b: u32) -> u32 {
        a.wrapping_add(b)
    }

    fn keep_where(self, test: u32, item: u32) -> u32 {
        std::hint::select_unpredictable(test != 0, item, 0)
    }

    fn at_least(self, item: u32, least: u32) -> Mask {
        (item >= least).into()
    }

    fn compress(self, _: Mask, item: u32, to: &mut Lanes) {
        to[0] = item;
    }

    fn set_table(self, items: &ByBit, table: &mut ByBit) {
        *table = *items;
    }

    fn look_up(self, table: &ByBit, bit: u32) -> u32 {
        table[bit.trailing_zeros() as usize % table.len()]
    }

    fn set_unions(self, items: &ByBit, unions: &mut Unions) {
        for (table, eight) in unions.0.iter_mut().zip(items.chunks(8)) {
            for (bit, item) in eight.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | item);
            }
        }
    }

    #[inline]
    fn unite(self, unions: &Unions, bits: u32) -> u32 {
        unions.0.iter().zip(bits.to_le_bytes()).fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }
}
