//! Boggle's rules and solvers, with no I/O and no clocks.
//!
//! A [`Tray`] is parsed from text or [`roll`]ed from a seed. It traces and draws words by itself. To know
//! which words count, build one [`Index`] of a lexicon and give each thread a [`Solver`] on it. A [`Round`]
//! is one player's game.

mod dice;
mod drawing;
mod grid;
mod index;
mod kernel;
mod notation;
mod order;
mod plain;
mod planting;
mod round;
mod rules;
mod solver;
mod tally;
#[cfg(test)]
mod testing;
mod trace;
mod tray;
mod walk;

pub use dice::{Dice, DiceError, DiceSet};
pub use drawing::Drawing;
pub use grid::{Cell, Path, Size};
pub use index::{Index, TooManyPrefixes};
pub use kernel::Kernel;
pub use notation::TrayError;
pub use order::{Order, OrderError, roll};
pub use round::{Found, Refusal, Round};
pub use rules::{Rules, Scoring};
pub use solver::{Score, Solver};
pub use tray::{Tray, face_of};
pub use walk::TooManySteps;
