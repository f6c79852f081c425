//! Search once the bag is empty and both racks are known.
//!
//! The [`Solver`] proves results, but says nothing until it has. So a look-ahead with the evaluation takes turns with it.

mod bounds;
mod deepening;
mod lookahead;
mod proof;
mod rack_words;
mod root;
mod solver;
mod transposition;
mod value;

pub use bounds::{BoundsTable, HashError};
pub(super) use root::search;
pub(super) use solver::Solver;
