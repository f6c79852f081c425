//! How well to play.

/// From the strongest to the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Simulation, and an exact endgame.
    #[default]
    Best,
    /// The evaluation's first choice.
    Static,
    /// The first move in move order.
    Greedy,
    Club,
    Casual,
    Beginner,
}
