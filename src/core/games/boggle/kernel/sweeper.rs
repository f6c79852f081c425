//! Choosing an instruction set, and the width that a tray needs.

use std::fmt;

use super::graph::MAX_SPOTS;
use super::portable::Portable;
use super::simd::Simd;
use super::sweep::{Batch, Finish, Sweep};
use crate::games::boggle::trie::{Trie, escaped_faces};
use crate::games::boggle::{Faces, Rules};

/// An instruction set that this processor has. Every kernel gives the same results.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Kernel {
    name: &'static str,
    /// Makes the scratch space for trays of up to 32 spots, or if asked for wide ones of up to 64.
    batch: fn(is_wide: bool) -> Box<dyn Sweep>,
}

impl Kernel {
    pub const PORTABLE: Self = Self::of::<Portable>();

    const fn of<S: Simd>() -> Self {
        fn batch<S: Simd>(is_wide: bool) -> Box<dyn Sweep> {
            let simd = S::detect().expect("only a kernel that runs here is handed out");
            if is_wide { Box::new(Batch::<S, 2>::new(simd)) } else { Box::new(Batch::<S, 1>::new(simd)) }
        }
        Self { name: S::NAME, batch: batch::<S> }
    }

    /// Those that run here, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        fn detected<S: Simd>() -> Option<Kernel> {
            S::detect().map(|_| Kernel::of::<S>())
        }
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            detected::<super::avx512::Avx512>(),
            #[cfg(target_arch = "x86_64")]
            detected::<super::avx2::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            detected::<super::four_registers::FourRegisters<super::sse4::Sse4>>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            detected::<super::four_registers::FourRegisters<super::neon::Neon>>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            detected::<super::four_registers::FourRegisters<super::simd128::Simd128>>(),
            detected::<Portable>(),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A kernel with its scratch space.
pub struct Sweeper {
    kernel: Kernel,
    /// Gets the first try at every tray.
    narrow: Box<dyn Sweep>,
    wide: Option<Box<dyn Sweep>>,
}

impl Sweeper {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, narrow: (kernel.batch)(false), wide: None }
    }

    /// Finishes each tray, in any order, with its words that are long enough (as far as a hit can tell), or with `None`
    /// if the tray or the rules are too much for the kernels.
    pub fn sweep(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>) {
        if rules.bonus().is_some() {
            (0..trays.len()).for_each(|nth| finish(nth, None));
        } else if trie.has_escapes() {
            // Larger trays would be given up anyway, and their codes might not fit a tray.
            let is_coded = |tray: &Faces| tray.size().cells() <= MAX_SPOTS && tray.wilds.is_empty();
            let code = |&tray: &&Faces| if is_coded(tray) { escaped_faces(tray) } else { tray.clone() };
            let coded = Vec::from_iter(trays.iter().map(code));
            self.sweep_codes(trie, &Vec::from_iter(&coded), rules, finish);
        } else {
            self.sweep_codes(trie, trays, rules, finish);
        }
    }

    fn sweep_codes(&mut self, trie: &Trie, trays: &[&Faces], rules: &Rules, finish: Finish<'_>) {
        let mut left = Vec::new();
        self.narrow.sweep(trie, trays, rules, &mut |nth, swept| match swept {
            Some(_) => finish(nth, swept),
            None => left.push(nth),
        });
        if !left.is_empty() {
            let (wide, trays) = (
                self.wide.get_or_insert_with(|| (self.kernel.batch)(true)),
                left.iter().map(|&nth| trays[nth]),
            );
            wide.sweep(trie, &Vec::from_iter(trays), rules, &mut |nth, swept| finish(left[nth], swept));
        }
    }
}
