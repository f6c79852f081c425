//! What a move is worth beyond its points: a small network over the lanes and tiles that it leaves.

mod basis;
mod evaluator;
mod features;
mod file;
mod general;
mod letters;
mod network;
mod playable;

pub use basis::{Basis, Term};
pub use evaluator::{Evaluator, Rated};
pub use features::{Domain, Feature, Layout, PHASES};
pub use file::WeightsError;
pub use general::General;
pub use network::{HIDDEN, Head, Heads, Network, Row, Stage};
pub use playable::Playable;
