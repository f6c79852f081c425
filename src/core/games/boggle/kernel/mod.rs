//! Scoring without unpredictable branches.
//!
//! A depth-first walk spends its time on branches that no processor can predict. A kernel instead keeps a
//! *frontier* of unfinished paths, and in each round moves every one of them through one of its exits. Which
//! paths live on decides only how far a write position moves, so a round is straight-line code, and a vector
//! unit runs it on 8 or 16 paths at once.
//!
//! [`sweep`] plays the rounds, [`traversal`] has one tray's part of a round, and [`graph`] is the tray that they see. They
//! are written once, in the operations of [`simd`].

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
mod four_registers;
mod frontier;
mod graph;
mod hits;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod portable;
mod simd;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse4;
mod sweep;
mod sweeper;
#[cfg(test)]
mod tests;
mod traversal;

pub(super) use hits::{Hit, Hits};
pub use sweeper::Kernel;
pub(super) use sweeper::Sweeper;
