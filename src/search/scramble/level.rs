//! How well to play.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// The first move in move order.
    #[default]
    Greedy,
}
