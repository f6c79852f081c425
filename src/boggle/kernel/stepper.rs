//! The steps that each kernel makes in its own instructions.

use std::ops::Range;

use super::frontier::{Frontier, Hits, Moves};
use super::graph::{Graph, Spots};

/// What a kernel provides. All kernels keep paths in the same order, so they give up on the same trays.
pub trait Stepper: Copy + Send + 'static {
    type Spots: Spots;
    /// A graph, in the form that the kernel reads fastest.
    type Tables: Send;

    /// Runs `work` with the kernel's instructions enabled, so that the other methods inline into it.
    fn enabled(self, work: impl FnOnce());

    fn blank_tables(self) -> Self::Tables;

    fn tabulate(self, graph: &Graph<Self::Spots>, tables: &mut Self::Tables);

    /// Takes `turn.len()` paths off the frontier and through their lowest exits, into `moves[turn]`.
    /// Those that have other exits go back on it.
    fn depart(
        self,
        tables: &Self::Tables,
        frontier: &mut Frontier<Self::Spots>,
        moves: &mut Moves<Self::Spots>,
        turn: Range<usize>,
    );

    /// Records the words among `moves[turn]`, and puts those that can go further on the frontier.
    fn arrive(
        self,
        tables: &Self::Tables,
        moves: &Moves<Self::Spots>,
        turn: Range<usize>,
        frontier: &mut Frontier<Self::Spots>,
        hits: &mut Hits,
    );
}
