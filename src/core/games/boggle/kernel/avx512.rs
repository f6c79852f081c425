//! AVX-512: sixteen lanes.
#![expect(
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "`self` proves that the instructions exist"
)]

use std::arch::x86_64::*;

use super::simd::{Aligned, ByBit, Lanes, MAX_LANES, Mask, Simd};
use tilewright_tables::double_array::Node;

#[derive(Clone, Copy, Debug)]
pub struct Avx512(());

impl Simd for Avx512 {
    const NAME: &str = "avx512";
    const LANES: usize = 16;
    type Vector = __m512i;
    /// In reverse, because a bit is found by counting the zeros above it.
    type Table = Aligned<[Lanes; 2]>;
    /// For each four bits.
    type Unions = Aligned<[Lanes; 8]>;

    fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        (has!("avx512f") && has!("avx512cd") && has!("bmi1") && has!("bmi2") && has!("popcnt"))
            .then_some(Self(()))
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx512f,avx512cd,bmi1,bmi2,popcnt")]
        fn run(work: impl FnOnce()) {
            work();
        }
        unsafe { run(work) }
    }

    #[inline(always)]
    fn splat(self, item: u32) -> __m512i {
        unsafe { _mm512_set1_epi32(item as i32) }
    }

    #[inline(always)]
    fn load(self, items: &Lanes) -> __m512i {
        bytemuck::cast(*items)
    }

    #[inline(always)]
    fn store(self, items: __m512i, to: &mut Lanes) {
        *to = bytemuck::cast(items);
    }

    #[inline(always)]
    fn load_nodes(self, nodes: &[Node; MAX_LANES]) -> [__m512i; 2] {
        unsafe {
            let [low, high] = bytemuck::cast::<_, [__m512i; 2]>(*nodes);
            let evens = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let odds = self.add(evens, self.splat(1));
            [_mm512_permutex2var_epi32(low, evens, high), _mm512_permutex2var_epi32(low, odds, high)]
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        unsafe { _mm512_add_epi32(a, b) }
    }

    #[inline(always)]
    fn keep_where(self, test: __m512i, items: __m512i) -> __m512i {
        unsafe { _mm512_maskz_mov_epi32(self.nonzero(test), items) }
    }

    #[inline(always)]
    fn nonzero(self, items: __m512i) -> Mask {
        unsafe { _mm512_test_epi32_mask(items, items) }
    }

    #[inline(always)]
    fn at_least(self, items: __m512i, least: u32) -> Mask {
        unsafe { _mm512_cmpge_epu32_mask(items, self.splat(least)) }
    }

    /// In a register, because compressing straight to memory is very slow on some processors.
    #[inline(always)]
    fn compress(self, lanes: Mask, items: __m512i, to: &mut Lanes) {
        self.store(unsafe { _mm512_maskz_compress_epi32(lanes, items) }, to);
    }

    #[inline(always)]
    fn set_table(self, items: &ByBit, table: &mut Self::Table) {
        let backwards = self.load(&[15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
        for (half, items) in table.0.iter_mut().rev().zip(items.as_chunks().0) {
            self.store(unsafe { _mm512_permutexvar_epi32(backwards, self.load(items)) }, half);
        }
    }

    #[inline(always)]
    fn look_up(self, Aligned([low, high]): &Self::Table, bit: __m512i) -> __m512i {
        unsafe { _mm512_permutex2var_epi32(self.load(low), _mm512_lzcnt_epi32(bit), self.load(high)) }
    }

    #[inline(always)]
    fn set_unions(self, items: &ByBit, unions: &mut Self::Unions) {
        for (table, four) in unions.0.iter_mut().zip(items.as_chunks::<4>().0) {
            let mut all = self.splat(0);
            for (&item, lanes_with_bit) in four.iter().zip([0xaaaa, 0xcccc, 0xf0f0, 0xff00]) {
                all = unsafe { _mm512_mask_or_epi32(all, lanes_with_bit, all, self.splat(item)) };
            }
            self.store(all, table);
        }
    }

    #[inline(always)]
    fn unite(self, unions: &Self::Unions, mut bits: __m512i) -> __m512i {
        let mut all = self.splat(0);
        for table in &unions.0 {
            all = self.or(all, unsafe { _mm512_permutexvar_epi32(bits, self.load(table)) });
            bits = unsafe { _mm512_srli_epi32::<4>(bits) };
        }
        all
    }
}
