//! The options of a search.

use super::{Level, Opponent};
use crate::host::vector::VectorPath;

/// How to play, beyond the limits of one search.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub level: Level,
    /// How many moves to report.
    pub lines: usize,
    pub seed: u64,
    /// Whether `best` takes the forced win of a free first square.
    pub shutout: bool,
    pub opponent: Opponent,
    pub path: VectorPath,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            lines: 1,
            seed: 0,
            shutout: false,
            opponent: Opponent::default(),
            path: VectorPath::default(),
        }
    }
}
