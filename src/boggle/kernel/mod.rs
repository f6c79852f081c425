//! Scoring without unpredictable branches.
//!
//! A depth-first walk spends its time on branches that no processor can predict. A kernel instead keeps a
//! *frontier* of unfinished paths, and in each round moves every one of them through one of its exits. Which
//! paths live on decides only how far a write position moves, so a round is straight-line code, and a vector
//! unit runs it on 8 or 16 paths at once.
//!
//! [`sweep`] plays the rounds, [`portable`] is the shortest account of one, and [`graph`] is the tray that they see.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod frontier;
mod graph;
mod portable;
mod stepper;
mod sweep;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

pub(super) use frontier::{Hit, Hits};
pub(super) use sweep::Sweeper;

/// An instruction set that this processor has. Every kernel gives the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    Portable,
}

impl Kernel {
    /// Those that run here, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            Some(Self::Portable),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            Self::Portable => "portable",
        })
    }
}
