//! Search once the bag is empty and both racks are known.

mod deepening;
mod root;
mod solver;
mod transposition;
mod value;

pub(super) use root::search;
pub(super) use solver::{Opponent, Solver};
