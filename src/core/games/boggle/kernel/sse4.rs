//! SSE 4, for x86 processors without AVX2.
#![expect(
    unsafe_code,
    clippy::undocumented_unsafe_blocks,
    reason = "`self` proves that the instructions exist"
)]

use std::arch::x86_64::*;

use super::four_registers::{Bytes, Isa128};
use super::simd::Mask;

#[derive(Clone, Copy, Debug)]
pub struct Sse4(());

impl Isa128 for Sse4 {
    const NAME: &str = "sse4";
    type Register = __m128i;

    fn detect() -> Option<Self> {
        (is_x86_feature_detected!("sse4.1") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        #[target_feature(enable = "sse4.1,popcnt")]
        fn run(work: impl FnOnce()) {
            work();
        }
        unsafe { run(work) }
    }

    #[inline(always)]
    fn load(self, bytes: Bytes) -> __m128i {
        bytemuck::cast(bytes)
    }

    #[inline(always)]
    fn bytes(self, register: __m128i) -> Bytes {
        bytemuck::cast(register)
    }

    #[inline(always)]
    fn splat(self, item: u32) -> __m128i {
        unsafe { _mm_set1_epi32(item as i32) }
    }

    #[inline(always)]
    fn and(self, a: __m128i, b: __m128i) -> __m128i {
        unsafe { _mm_and_si128(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m128i, b: __m128i) -> __m128i {
        unsafe { _mm_or_si128(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m128i, b: __m128i) -> __m128i {
        unsafe { _mm_xor_si128(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m128i, b: __m128i) -> __m128i {
        unsafe { _mm_add_epi32(a, b) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, lanes: __m128i) -> __m128i {
        unsafe { _mm_srli_epi32::<BITS>(lanes) }
    }

    #[inline(always)]
    fn floats(self, lanes: __m128i) -> __m128i {
        unsafe { _mm_castps_si128(_mm_cvtepi32_ps(lanes)) }
    }

    #[inline(always)]
    fn at_least(self, a: __m128i, b: __m128i) -> __m128i {
        unsafe { _mm_cmpeq_epi32(_mm_max_epu32(a, b), a) }
    }

    #[inline(always)]
    fn unzip_lanes(self, a: __m128i, b: __m128i) -> [__m128i; 2] {
        unsafe {
            let (a, b) = (_mm_castsi128_ps(a), _mm_castsi128_ps(b));
            let (even, odd) = (_mm_shuffle_ps::<0b10_00_10_00>(a, b), _mm_shuffle_ps::<0b11_01_11_01>(a, b));
            [_mm_castps_si128(even), _mm_castps_si128(odd)]
        }
    }

    #[inline(always)]
    fn mask(self, [a, b, c, d]: [__m128i; 4]) -> Mask {
        unsafe { _mm_movemask_epi8(_mm_packs_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d))) as Mask }
    }

    #[inline(always)]
    fn swizzle(self, table: __m128i, indexes: __m128i) -> __m128i {
        unsafe { _mm_shuffle_epi8(table, indexes) }
    }

    #[inline(always)]
    fn swizzle_pair(self, [low, high]: [__m128i; 2], indexes: __m128i) -> __m128i {
        unsafe {
            _mm_blendv_epi8(
                self.swizzle(low, indexes),
                self.swizzle(high, indexes),
                _mm_slli_epi16::<3>(indexes),
            )
        }
    }

    #[inline(always)]
    fn zip(self, a: __m128i, b: __m128i) -> [__m128i; 2] {
        unsafe { [_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)] }
    }

    #[inline(always)]
    fn unzip(self, a: __m128i, b: __m128i) -> [__m128i; 2] {
        unsafe {
            let order = self.load([0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15]);
            let (a, b) = (self.swizzle(a, order), self.swizzle(b, order));
            [_mm_unpacklo_epi64(a, b), _mm_unpackhi_epi64(a, b)]
        }
    }
}
