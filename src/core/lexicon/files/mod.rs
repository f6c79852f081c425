//! The formats of word lists and tile sets, which `protocol.md` states.

mod error;
mod hunspell;
mod json;
mod loaded;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod words;

pub(super) use error::Fault;
pub use error::{LoadError, LoadErrorKind};
pub use loaded::Loaded;
pub use text::read_text;
pub(super) use tiles::read_tile_set;
pub(super) use words::{WordFile, name_for_old_games, name_of_stems};
