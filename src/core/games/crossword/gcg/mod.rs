//! GCG, the field's record of a game. `README.md` in the folder above says what is read and written.

mod error;
mod event;
mod file;
mod inference;
mod replay;
#[cfg(test)]
mod tests;
mod writing;

pub use error::{GcgError, GcgErrorKind};
pub use file::Gcg;
