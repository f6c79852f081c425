//! Reading word lists and tile sets in the forms that people have them.

mod bytes;
mod decode;
mod error;
mod tile_file;
mod word_file;

pub(super) use error::Fault;
pub use error::LoadError;
pub(super) use tile_file::read_tile_set;
pub(super) use word_file::WordFile;

/// What a file held, and whatever its reader had to assume, a line each.
#[derive(Debug)]
pub struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<String>,
}
