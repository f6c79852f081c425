//! WebAssembly's vectors.

use std::arch::wasm32::*;

use super::four_registers::{Bytes, Isa128};
use super::simd::Mask;

#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Isa128 for Simd128 {
    const NAME: &str = "simd128";
    type Register = v128;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        work();
    }

    #[inline(always)]
    fn load(self, bytes: Bytes) -> v128 {
        bytemuck::cast(bytes)
    }

    #[inline(always)]
    fn bytes(self, register: v128) -> Bytes {
        bytemuck::cast(register)
    }

    #[inline(always)]
    fn splat(self, item: u32) -> v128 {
        u32x4_splat(item)
    }

    #[inline(always)]
    fn and(self, a: v128, b: v128) -> v128 {
        v128_and(a, b)
    }

    #[inline(always)]
    fn or(self, a: v128, b: v128) -> v128 {
        v128_or(a, b)
    }

    #[inline(always)]
    fn xor(self, a: v128, b: v128) -> v128 {
        v128_xor(a, b)
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        u32x4_add(a, b)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, lanes: v128) -> v128 {
        u32x4_shr(lanes, BITS as u32)
    }

    #[inline(always)]
    fn floats(self, lanes: v128) -> v128 {
        f32x4_convert_i32x4(lanes)
    }

    #[inline(always)]
    fn at_least(self, a: v128, b: v128) -> v128 {
        u32x4_ge(a, b)
    }

    #[inline(always)]
    fn unzip_lanes(self, a: v128, b: v128) -> [v128; 2] {
        [u32x4_shuffle::<0, 2, 4, 6>(a, b), u32x4_shuffle::<1, 3, 5, 7>(a, b)]
    }

    #[inline(always)]
    fn mask(self, [a, b, c, d]: [v128; 4]) -> Mask {
        i8x16_bitmask(i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d)))
    }

    #[inline(always)]
    fn swizzle(self, table: v128, indexes: v128) -> v128 {
        u8x16_swizzle(table, indexes)
    }

    #[inline(always)]
    fn swizzle_pair(self, [low, high]: [v128; 2], indexes: v128) -> v128 {
        v128_or(u8x16_swizzle(low, indexes), u8x16_swizzle(high, v128_xor(indexes, u8x16_splat(16))))
    }

    #[inline(always)]
    fn zip(self, a: v128, b: v128) -> [v128; 2] {
        [
            i8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
            i8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
        ]
    }

    #[inline(always)]
    fn unzip(self, a: v128, b: v128) -> [v128; 2] {
        [
            i8x16_shuffle::<0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30>(a, b),
            i8x16_shuffle::<1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31>(a, b),
        ]
    }
}
