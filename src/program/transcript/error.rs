//! Why transcripts could not be run or updated.

use std::io;
use std::path::PathBuf;

use tilewright_core::text::Quoted;

/// Why transcripts could not be run or updated. One that merely differs is no error, but a [`Report`](super::Report).
///
/// ```
/// use tilewright::transcript::{Error, Runner};
///
/// let outcome = Runner::new().engine("no-such-program", ["--quiet"]).run("> isready\nreadyok\n", ".");
/// assert!(matches!(outcome, Err(Error::Start { .. })));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file cannot be read, is too large, or is not text.
    #[error("cannot read {:.200}: {cause}", Quoted(&.path.to_string_lossy()))]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: io::Error,
    },
    /// The engine cannot be started.
    #[error("cannot start the engine {:.200}: {cause}", Quoted(.program))]
    #[non_exhaustive]
    Start {
        /// The engine's program.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// There is no whole conversation to write down: the text is no transcript, the engine hung or died, or a reply
    /// cannot be checked.
    #[error("{0}")]
    Unfinished(String),
}
