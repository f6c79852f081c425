//! Playing once the bag is empty. Values are *gains*: what the mover's lead will still grow by.

mod planner;
mod solver;
mod threats;

pub(super) use planner::Planner;
pub(super) use solver::Solver;
