//! Why a file could not be loaded.

use std::io;

use super::bytes::{MAX_FILE_BYTES, STREAM_PATIENCE};
use crate::text::Quoted;

/// A word list or tile set that could not be loaded. The message is one line.
#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", Quoted(.name))]
pub struct LoadError {
    name: String,
    fault: Fault,
}

impl LoadError {
    /// Whether the file is past one of the protocol's limits, rather than unreadable.
    pub fn is_limit(&self) -> bool {
        matches!(self.fault, Fault::TooLarge | Fault::Endless)
    }
}

/// Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(in crate::lexicon) enum Fault {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("holds more than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("did not end within {} seconds: save it as a file first", STREAM_PATIENCE.as_secs())]
    Endless,
    #[error("is a damaged gzip file: {0}")]
    DamagedGzip(io::Error),
    #[error("is not text")]
    NotText,
    #[error("has no words in it")]
    NoWords,
    #[error(
        "has no word of 2 to 64 letters that the tile set can spell ({skipped} skipped): choose its tiles first"
    )]
    Unspellable { skipped: usize },
}

impl Fault {
    pub fn of(self, name: &str) -> LoadError {
        LoadError { name: name.to_owned(), fault: self }
    }
}
