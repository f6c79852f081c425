//! Words as compact tables. They are a crate of their own so that the core's build script can make them for the
//! built-in list, and the engine starts at once.

pub mod double_array;
mod letter;
mod perfect_hash;
mod table;
mod tails;
mod word;

pub use letter::{Letter, LetterSet, MAX_LETTERS, MAX_WORD_LENGTH};
pub use table::{Embedded, Table, write};
pub use tails::{TailKey, Tails};
pub use word::{MAX_RACK, Word};
