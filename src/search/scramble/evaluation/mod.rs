//! What a move is worth beyond its points: a small network over the lanes and tiles that it leaves.

mod evaluator;
mod fallback;
mod features;
mod file;
mod network;

pub use evaluator::{Evaluator, Rated};
pub use features::{Domain, Feature, Layout, PHASES};
pub use file::WeightsError;
pub use network::{HIDDEN, Head, Heads, Network, Row};
