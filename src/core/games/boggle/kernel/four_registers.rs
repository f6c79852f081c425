//! Instruction sets with registers of 128 bits, where a vector is four of them.
//!
//! They can look up only bytes. So a look-up takes a vector apart into *planes*, each with one byte of every lane.

use tilewright_tables::double_array::Node;

use super::simd::{Aligned, ByBit, Lanes, MAX_LANES, Mask, Simd};

pub type Bytes = [u8; 16];

/// One register's operations. Lanes are little-endian, and as in [`Simd`] a value proves that the instructions exist.
pub trait Isa128: Copy + Send + 'static {
    const NAME: &str;
    type Register: Copy;

    fn detect() -> Option<Self>;
    fn enabled(self, work: impl FnOnce());

    fn load(self, bytes: Bytes) -> Self::Register;
    fn bytes(self, register: Self::Register) -> Bytes;
    fn splat(self, item: u32) -> Self::Register;

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;

    // On lanes of 32 bits.
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_right<const BITS: i32>(self, lanes: Self::Register) -> Self::Register;
    /// The bits of each lane as a float.
    fn floats(self, lanes: Self::Register) -> Self::Register;
    /// All ones where it holds, and else zeros.
    fn at_least(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// The even lanes of both, and the odd ones.
    fn unzip_lanes(self, a: Self::Register, b: Self::Register) -> [Self::Register; 2];
    /// The lanes that are all ones, where the others are zeros.
    fn mask(self, lanes: [Self::Register; 4]) -> Mask;

    // On bytes.
    /// An index is under 16.
    fn swizzle(self, table: Self::Register, indexes: Self::Register) -> Self::Register;
    /// An index is under 32.
    fn swizzle_pair(self, table: [Self::Register; 2], indexes: Self::Register) -> Self::Register;
    fn zip(self, a: Self::Register, b: Self::Register) -> [Self::Register; 2];
    fn unzip(self, a: Self::Register, b: Self::Register) -> [Self::Register; 2];
}

/// For each set of a register's lanes, the swizzle that moves them to the front.
static PACKINGS: Aligned<[Bytes; 16]> = {
    let (mut packings, mut lanes) = ([[0; 16]; 16], 1_usize);
    while lanes < 16 {
        let first = 0x0302_0100 + 0x0404_0404 * lanes.trailing_zeros() as u128;
        packings[lanes] = (u128::from_le_bytes(packings[lanes & (lanes - 1)]) << 32 | first).to_le_bytes();
        lanes += 1;
    }
    Aligned(packings)
};

/// An array of an expression's value for each of some numbers. A closure would not have the instructions enabled.
macro_rules! each {
    ($name:ident in $($number:literal)+ => $value:expr) => {
        [$({
            let $name: usize = $number;
            $value
        }),+]
    };
}

#[derive(Clone, Copy, Debug)]
pub struct FourRegisters<I>(I);

impl<I: Isa128> FourRegisters<I> {
    #[inline(always)]
    fn load_four(self, items: &[u32]) -> I::Register {
        self.0.load(bytemuck::cast([items[0], items[1], items[2], items[3]]))
    }

    #[inline(always)]
    fn store_four(self, items: I::Register, to: &mut [u32]) {
        to.as_chunks_mut().0[0] = bytemuck::cast::<_, [u32; 4]>(self.0.bytes(items));
    }

    #[inline(always)]
    fn planes(self, [a, b, c, d]: [I::Register; 4]) -> [I::Register; 4] {
        let (low, high) = (self.0.unzip(a, b), self.0.unzip(c, d));
        let [[first, third], [second, fourth]] = each!(odd in 0 1 => self.0.unzip(low[odd], high[odd]));
        [first, second, third, fourth]
    }

    #[inline(always)]
    fn lanes(self, [first, second, third, fourth]: [I::Register; 4]) -> [I::Register; 4] {
        let (even, odd) = (self.0.zip(first, third), self.0.zip(second, fourth));
        let [[a, b], [c, d]] = each!(half in 0 1 => self.0.zip(even[half], odd[half]));
        [a, b, c, d]
    }
}

impl<I: Isa128> Simd for FourRegisters<I> {
    const NAME: &str = I::NAME;
    const LANES: usize = 16;
    type Vector = [I::Register; 4];
    /// The planes of each half.
    type Table = Aligned<[[Bytes; 4]; 2]>;
    /// The planes for each four bits.
    type Unions = Aligned<[[Bytes; 4]; 8]>;

    fn detect() -> Option<Self> {
        I::detect().map(Self)
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        self.0.enabled(work);
    }

    #[inline(always)]
    fn splat(self, item: u32) -> Self::Vector {
        [self.0.splat(item); 4]
    }

    #[inline(always)]
    fn load(self, items: &Lanes) -> Self::Vector {
        each!(nth in 0 1 2 3 => self.load_four(&items[4 * nth..]))
    }

    #[inline(always)]
    fn store(self, items: Self::Vector, to: &mut Lanes) {
        each!(nth in 0 1 2 3 => self.store_four(items[nth], &mut to[4 * nth..]));
    }

    #[inline(always)]
    fn load_nodes(self, nodes: &[Node; MAX_LANES]) -> [Self::Vector; 2] {
        let pairs: &[[Bytes; 2]; 4] = bytemuck::cast_ref(nodes);
        let parts = each!(nth in 0 1 2 3 => self.0.unzip_lanes(self.0.load(pairs[nth][0]), self.0.load(pairs[nth][1])));
        each!(field in 0 1 => each!(nth in 0 1 2 3 => parts[nth][field]))
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each!(nth in 0 1 2 3 => self.0.and(a[nth], b[nth]))
    }

    #[inline(always)]
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each!(nth in 0 1 2 3 => self.0.or(a[nth], b[nth]))
    }

    #[inline(always)]
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each!(nth in 0 1 2 3 => self.0.xor(a[nth], b[nth]))
    }

    #[inline(always)]
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        each!(nth in 0 1 2 3 => self.0.add(a[nth], b[nth]))
    }

    #[inline(always)]
    fn keep_where(self, test: Self::Vector, items: Self::Vector) -> Self::Vector {
        self.and(items, each!(nth in 0 1 2 3 => self.0.at_least(test[nth], self.0.splat(1))))
    }

    #[inline(always)]
    fn at_least(self, items: Self::Vector, least: u32) -> Mask {
        self.0.mask(each!(nth in 0 1 2 3 => self.0.at_least(items[nth], self.0.splat(least))))
    }

    #[inline(always)]
    fn compress(self, lanes: Mask, items: Self::Vector, to: &mut Lanes) {
        each!(nth in 0 1 2 3 => {
            let packing = self.0.load(PACKINGS.0[usize::from(lanes >> (4 * nth)) % 16]);
            let before = (lanes & ((1 << (4 * nth)) - 1)).count_ones() as usize;
            self.store_four(self.0.swizzle(items[nth], packing), &mut to[before..]);
        });
    }

    #[inline(always)]
    fn set_table(self, items: &ByBit, table: &mut Self::Table) {
        for (half, items) in table.0.iter_mut().zip(items.as_chunks().0) {
            let planes = self.planes(self.load(items));
            *half = each!(plane in 0 1 2 3 => self.0.bytes(planes[plane]));
        }
    }

    #[inline(always)]
    fn look_up(self, Aligned(table): &Self::Table, bit: Self::Vector) -> Self::Vector {
        // As a float, a bit has its place in the exponent, with 127 added.
        let exponents = each!(nth in 0 1 2 3 => self.0.shift_right::<23>(self.0.floats(bit[nth])));
        let [places, ..] = self.planes(self.add(exponents, self.splat(1)));
        let places = self.0.and(places, self.0.splat(0x1f1f_1f1f));
        self.lanes(each!(plane in 0 1 2 3 => {
            self.0.swizzle_pair(each!(half in 0 1 => self.0.load(table[half][plane])), places)
        }))
    }

    #[inline(always)]
    fn set_unions(self, items: &ByBit, unions: &mut Self::Unions) {
        for (planes, four) in unions.0.iter_mut().zip(items.chunks(4)) {
            let [a, b, c, d] = each!(bit in 0 1 2 3 => self.0.splat(four[bit]));
            let (a, b) = (
                self.0.and(a, self.load_four(&[0, !0, 0, !0])),
                self.0.and(b, self.load_four(&[0, 0, !0, !0])),
            );
            let all = self.planes(self.or([self.0.or(a, b); 4], [self.0.splat(0), c, d, self.0.or(c, d)]));
            *planes = each!(plane in 0 1 2 3 => self.0.bytes(all[plane]));
        }
    }

    #[inline(always)]
    fn unite(self, unions: &Self::Unions, bits: Self::Vector) -> Self::Vector {
        let (mut all, bytes) = (self.splat(0), self.planes(bits));
        each!(nth in 0 1 2 3 4 5 6 7 => {
            let byte = if nth.is_multiple_of(2) { bytes[nth / 2] } else { self.0.shift_right::<4>(bytes[nth / 2]) };
            let four = self.0.and(byte, self.0.splat(0x0f0f_0f0f));
            all = self.or(all, each!(plane in 0 1 2 3 => self.0.swizzle(self.0.load(unions.0[nth][plane]), four)));
        });
        self.lanes(all)
    }
}
