//! AVX2: eight lanes.
#![expect(
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "`self` proves that the instructions exist"
)]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_ref};

use super::simd::{Aligned, ByBit, Lanes, MAX_LANES, Mask, Simd};
use tilewright_tables::double_array::Node;

type Eight = [u32; 8];

/// For each set of lanes, the permutation that moves them to the front: AVX2 has no instruction to compress.
static PACKINGS: Aligned<[Eight; 256]> = {
    let (mut packings, mut lanes) = ([[0; 8]; 256], 1_usize);
    while lanes < 256 {
        let [a, b, c, d, e, f, g, _] = packings[lanes & (lanes - 1)];
        packings[lanes] = [lanes.trailing_zeros(), a, b, c, d, e, f, g];
        lanes += 1;
    }
    Aligned(packings)
};

/// So many tables of [`Unions`] cover the letters of most alphabets.
const USUAL_TABLES: usize = 9;

#[derive(Default)]
pub struct Unions {
    /// For each three bits.
    tables: Aligned<[Eight; 11]>,
    is_usual: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    fn permute(self, items: &Eight, by: __m256i) -> __m256i {
        unsafe { _mm256_permutevar8x32_epi32(cast(*items), by) }
    }

    /// Takes from `second` where `signs` is negative.
    #[inline(always)]
    fn blend(self, first: __m256i, second: __m256i, signs: __m256i) -> __m256i {
        cast(unsafe { _mm256_blendv_ps(cast(first), cast(second), cast(signs)) })
    }

    #[inline(always)]
    fn signs(self, items: __m256i) -> Mask {
        unsafe { _mm256_movemask_ps(cast(items)) as Mask }
    }
}

impl Simd for Avx2 {
    const NAME: &str = "avx2";
    const LANES: usize = 8;
    type Vector = __m256i;
    /// Turned by one, because a bit's place is found as a float's exponent, which is 127 more.
    type Table = Aligned<ByBit>;
    type Unions = Unions;

    fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        #[target_feature(enable = "avx2,popcnt")]
        fn run(work: impl FnOnce()) {
            work();
        }
        unsafe { run(work) }
    }

    #[inline(always)]
    fn splat(self, item: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(item as i32) }
    }

    #[inline(always)]
    fn load(self, items: &Lanes) -> __m256i {
        cast::<Eight, _>(items.as_chunks().0[0])
    }

    #[inline(always)]
    fn store(self, items: __m256i, to: &mut Lanes) {
        to.as_chunks_mut().0[0] = cast::<_, Eight>(items);
    }

    #[inline(always)]
    fn load_nodes(self, nodes: &[Node; MAX_LANES]) -> [__m256i; 2] {
        const IN_ORDER: i32 = 0b11_01_10_00;
        let &[low, high, ..] = cast_ref::<_, [Eight; 4]>(nodes);
        let (low, high) = (cast(low), cast(high));
        unsafe {
            [
                _mm256_permute4x64_epi64::<IN_ORDER>(cast(_mm256_shuffle_ps::<0b10_00_10_00>(low, high))),
                _mm256_permute4x64_epi64::<IN_ORDER>(cast(_mm256_shuffle_ps::<0b11_01_11_01>(low, high))),
            ]
        }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn keep_where(self, test: __m256i, items: __m256i) -> __m256i {
        unsafe { _mm256_andnot_si256(_mm256_cmpeq_epi32(test, self.splat(0)), items) }
    }

    #[inline(always)]
    fn at_least(self, items: __m256i, least: u32) -> Mask {
        self.signs(unsafe { _mm256_cmpeq_epi32(_mm256_max_epu32(items, self.splat(least)), items) })
    }

    #[inline(always)]
    fn nonzero(self, items: __m256i) -> Mask {
        self.signs(unsafe { _mm256_cmpeq_epi32(items, self.splat(0)) }) ^ 0xff
    }

    #[inline(always)]
    fn compress(self, lanes: Mask, items: __m256i, to: &mut Lanes) {
        self.store(self.permute(&cast(items), cast(PACKINGS.0[usize::from(lanes as u8)])), to);
    }

    #[inline(always)]
    fn set_table(self, items: &ByBit, table: &mut Self::Table) {
        table.0[..31].copy_from_slice(&items[1..]);
        table.0[31] = items[0];
    }

    #[inline(always)]
    fn look_up(self, table: &Self::Table, bit: __m256i) -> __m256i {
        let [a, b, c, d] = cast_ref::<_, [Eight; 4]>(&table.0);
        unsafe {
            let float = cast(_mm256_cvtepi32_ps(bit));
            let (index, is_odd_part) = (_mm256_srli_epi32::<23>(float), _mm256_slli_epi32::<5>(float));
            let low = self.blend(self.permute(a, index), self.permute(b, index), is_odd_part);
            let high = self.blend(self.permute(c, index), self.permute(d, index), is_odd_part);
            self.blend(low, high, _mm256_slli_epi32::<4>(float))
        }
    }

    #[inline(always)]
    fn set_unions(self, items: &ByBit, unions: &mut Unions) {
        const WITH_BIT: [Eight; 3] =
            [[0, !0, 0, !0, 0, !0, 0, !0], [0, 0, !0, !0, 0, 0, !0, !0], [0, 0, 0, 0, !0, !0, !0, !0]];
        for (table, three) in unions.tables.0.iter_mut().zip(items.chunks(3)) {
            let mut all = self.splat(0);
            for (&item, lanes) in three.iter().zip(WITH_BIT) {
                all = self.or(all, self.and(self.splat(item), cast(lanes)));
            }
            *table = cast(all);
        }
        unions.is_usual = items[3 * USUAL_TABLES..].iter().all(|&item| item == 0);
    }

    #[inline(always)]
    fn unite(self, unions: &Unions, mut bits: __m256i) -> __m256i {
        let mut all = self.splat(0);
        for (nth, table) in unions.tables.0.iter().enumerate() {
            if nth == USUAL_TABLES && unions.is_usual {
                break;
            }
            all = self.or(all, self.permute(table, bits));
            bits = unsafe { _mm256_srli_epi32::<3>(bits) };
        }
        all
    }
}
