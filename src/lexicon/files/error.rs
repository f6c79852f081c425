//! Why a file could not be loaded.

use std::io;

use crate::lexicon::{MAX_LETTERS, MAX_TILES, MAX_WORD_LENGTH, TileSetError};
use crate::text::Quoted;

pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;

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
        matches!(
            self.fault,
            Fault::TooLarge | Fault::Endless(_) | Fault::TooManyLetters(_) | Fault::TooManyTiles
        )
    }
}

/// Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(in crate::lexicon) enum Fault {
    #[error("is no file, and no built-in name ({0})")]
    Missing(String),
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("holds more than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("{0}: save it as a file first")]
    Endless(io::Error),
    #[error("is a damaged gzip file: {0}")]
    DamagedGzip(io::Error),
    #[error("is not text, or is UTF-16 with no byte order mark: save it as UTF-8 text")]
    NotText,
    #[error("is {0}, not plain text: save it as UTF-8 text")]
    OtherFormat(&'static str),
    #[error("is in an encoding that is not known, {} by its .aff file: save it as UTF-8", Quoted(.0))]
    UnknownEncoding(String),

    #[error("has no words in it")]
    NoWords,
    #[error(
        "has no word of 2 to {MAX_WORD_LENGTH} letters that the tiles can spell ({skipped} skipped): \
         check that it is a word list, and set the tiles of its language first"
    )]
    Unspellable { skipped: usize },

    #[error("is no tile set, which has a row a letter, like \"A 9 1\" (letter, count, value)")]
    NoRows,
    #[error("line {line}: {problem}")]
    Row { line: usize, problem: RowProblem },
    #[error("gives values but no counts: add a column that says how many tiles each letter has")]
    NoCounts,
    #[error("has a header with more columns than its rows have: fill in the empty one")]
    EmptyColumn,
    #[error("states a total of {stated} tiles, but {found}: correct the total or the rows")]
    WrongTotal { stated: f64, found: String },
    #[error("has no tiles: every count is 0")]
    NoTiles,
    #[error("has {0} letters, and an alphabet has at most {MAX_LETTERS}")]
    TooManyLetters(usize),
    #[error("has more tiles than the {MAX_TILES} that a set may have")]
    TooManyTiles,
}

/// What is wrong with one row of a tile set.
#[derive(Debug, thiserror::Error)]
pub(in crate::lexicon) enum RowProblem {
    #[error("{} is not one letter, as a tile must be: remove its row", Quoted(.0))]
    NotOneLetter(String),
    #[error(transparent)]
    Tile(TileSetError),
    #[error("it has several letters: give each a row of its own")]
    SeveralLetters,
    #[error(
        "{letter} has {found} number(s) where other rows have {expected}: give every row the same columns"
    )]
    Ragged { letter: char, found: usize, expected: usize },
    #[error("{0} cannot be a count or a value, which is a whole number from 0 to 255")]
    BadNumber(f64),
}

impl Fault {
    pub fn of(self, name: &str) -> LoadError {
        LoadError { name: name.to_owned(), fault: self }
    }

    /// Where no such file exists, a built-in name may have been meant.
    pub fn or_misnamed(self, built_in_names: &[&str]) -> Self {
        match self {
            Self::Unreadable(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Self::Missing(built_in_names.join(", "))
            }
            other => other,
        }
    }
}

impl RowProblem {
    pub fn at(self, line: usize) -> Fault {
        Fault::Row { line, problem: self }
    }
}
