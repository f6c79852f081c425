//! Compiling one piece of plain code for several instruction sets, and picking one at run time.

/// An instruction set that this processor has. Integer and unfused float results are the same on all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorPath(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl VectorPath {
    /// Every path that this processor can take, the widest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Instructions::Avx2),
            Some(Instructions::Portable),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// Runs `work` on this path. Only code that is inlined into it gains, so mark it `#[inline(always)]`.
    #[inline(always)]
    #[cfg_attr(
        target_arch = "x86_64",
        expect(unsafe_code, reason = "calls functions that need CPU features")
    )]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // SAFETY: only `available` makes this value, having detected the function's features.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(work) },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(work) },
            Instructions::Portable => work(),
        }
    }
}

impl Default for VectorPath {
    /// The widest.
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Instructions::Portable))
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    pub fn has_avx2() -> bool {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    }

    pub fn has_avx512() -> bool {
        has_avx2() && has!("avx512f") && has!("avx512bw") && has!("avx512vl")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl")]
    pub fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
