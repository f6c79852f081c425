//! What the x86 kernels share: the safe face on functions that need instructions a processor may lack.

/// Declares a type whose values prove that the processor has the `features`, and makes it a
/// [`Stepper`](super::stepper::Stepper) from the calling module's `Tables` and its functions of the methods' names.
/// Those functions may enable no other features.
macro_rules! vector_kernel {
    ($name:ident needs $($feature:tt),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        impl super::stepper::Stepper for $name {
            type Spots = u32;
            type Tables = Tables;

            #[inline(always)]
            fn enabled(self, work: impl FnOnce()) {
                $(#[target_feature(enable = $feature)])+
                fn run(work: impl FnOnce()) {
                    work();
                }
                // SAFETY: `self` proves that the instructions exist.
                unsafe { run(work) }
            }

            fn blank_tables(self) -> Tables {
                // SAFETY: as above.
                unsafe { blank_tables() }
            }

            #[inline(always)]
            fn tabulate(self, graph: &Graph<u32>, tables: &mut Tables) {
                // SAFETY: as above.
                unsafe { tabulate(graph, tables) }
            }

            #[inline(always)]
            fn depart(self, tables: &Tables, paths: &mut Frontier<u32>, moves: &mut Moves<u32>, turn: Range<usize>) {
                // SAFETY: as above.
                unsafe { depart(tables, paths, moves, turn) }
            }

            #[inline(always)]
            fn arrive(
                self,
                tables: &Tables,
                moves: &Moves<u32>,
                turn: Range<usize>,
                paths: &mut Frontier<u32>,
                hits: &mut Hits,
            ) {
                // SAFETY: as above.
                unsafe { arrive(tables, moves, turn, paths, hits) }
            }
        }
    };
}

pub(super) use vector_kernel;
