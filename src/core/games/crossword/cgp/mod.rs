//! CGP, the field's one-line form of a position.

mod last_move;
mod line;
mod operations;
mod setup;
mod writing;

pub use line::Cgp;
pub use setup::SetupError;
