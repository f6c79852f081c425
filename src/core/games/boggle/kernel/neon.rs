//! NEON, which every 64-bit Arm processor has.
#![expect(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "this file is built only where NEON is")]

use std::arch::aarch64::*;

use super::four_registers::{Bytes, Isa128};
use super::simd::Mask;

#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl Isa128 for Neon {
    const NAME: &str = "neon";
    type Register = uint8x16_t;

    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn enabled(self, work: impl FnOnce()) {
        work();
    }

    #[inline(always)]
    fn load(self, bytes: Bytes) -> uint8x16_t {
        bytemuck::cast(bytes)
    }

    #[inline(always)]
    fn bytes(self, register: uint8x16_t) -> Bytes {
        bytemuck::cast(register)
    }

    #[inline(always)]
    fn splat(self, item: u32) -> uint8x16_t {
        unsafe { vreinterpretq_u8_u32(vdupq_n_u32(item)) }
    }

    #[inline(always)]
    fn and(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        unsafe { vandq_u8(a, b) }
    }

    #[inline(always)]
    fn or(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        unsafe { vorrq_u8(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        unsafe { veorq_u8(a, b) }
    }

    #[inline(always)]
    fn add(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        unsafe { vreinterpretq_u8_u32(vaddq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b))) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, lanes: uint8x16_t) -> uint8x16_t {
        unsafe { vreinterpretq_u8_u32(vshrq_n_u32::<BITS>(vreinterpretq_u32_u8(lanes))) }
    }

    #[inline(always)]
    fn floats(self, lanes: uint8x16_t) -> uint8x16_t {
        unsafe { vreinterpretq_u8_f32(vcvtq_f32_u32(vreinterpretq_u32_u8(lanes))) }
    }

    #[inline(always)]
    fn at_least(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        unsafe { vreinterpretq_u8_u32(vcgeq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b))) }
    }

    #[inline(always)]
    fn unzip_lanes(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
        unsafe {
            let (a, b) = (vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b));
            [vreinterpretq_u8_u32(vuzp1q_u32(a, b)), vreinterpretq_u8_u32(vuzp2q_u32(a, b))]
        }
    }

    #[inline(always)]
    fn mask(self, [a, b, c, d]: [uint8x16_t; 4]) -> Mask {
        unsafe {
            let weights = self.load([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
            let bits = vandq_u8(vuzp1q_u8(vuzp1q_u8(a, b), vuzp1q_u8(c, d)), weights);
            vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(bits, vextq_u8::<8>(bits, bits))))
        }
    }

    #[inline(always)]
    fn swizzle(self, table: uint8x16_t, indexes: uint8x16_t) -> uint8x16_t {
        unsafe { vqtbl1q_u8(table, indexes) }
    }

    #[inline(always)]
    fn swizzle_pair(self, [low, high]: [uint8x16_t; 2], indexes: uint8x16_t) -> uint8x16_t {
        unsafe { vqtbl2q_u8(uint8x16x2_t(low, high), indexes) }
    }

    #[inline(always)]
    fn zip(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
        unsafe { [vzip1q_u8(a, b), vzip2q_u8(a, b)] }
    }

    #[inline(always)]
    fn unzip(self, a: uint8x16_t, b: uint8x16_t) -> [uint8x16_t; 2] {
        unsafe { [vuzp1q_u8(a, b), vuzp2q_u8(a, b)] }
    }
}
