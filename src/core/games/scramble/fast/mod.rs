//! The move generator and the compact position that search plays on. It covers every rule.
//!
//! No neighbour is ever checked, so a legal move is a join of two small things: a [`Lane`], which is a
//! letter with room after it, and a part of the rack that the [`Index`] says completes that letter.

mod branchless_vec;
mod generator;
mod grid;
mod hand;
mod index;
mod perft;
mod play;
mod position;

pub use generator::{Generator, Mobility};
pub use grid::{Grid, Lane, OpenLetters};
pub use hand::{Hand, Slots};
pub use index::Index;
pub use perft::perft;
pub use play::Play;
pub use position::FastPosition;
