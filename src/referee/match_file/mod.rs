//! The match file: JSON Lines that hold a configuration and then one game each.

mod error;
mod guarded;
mod reader;
mod record;
mod writer;

pub use error::MatchFileError;
pub use guarded::Recovery;
pub use reader::Reader;
pub use record::{Forfeit, ForfeitReason, GameRecord, Outcome};
pub use writer::Writer;
