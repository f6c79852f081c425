//! Alphabets, tile sets, word lists, and their files.

mod alphabet;
mod builder;
mod english;
mod files;
mod letter;
mod national;
mod obscurity;
mod tiles;
mod word_list;
mod words;

pub use alphabet::{Alphabet, SpellError};
pub use files::{LoadError, Loaded};
pub use letter::{Letter, LetterSet, MAX_LETTERS};
pub use obscurity::Obscurity;
pub use tiles::{MAX_TILES, TileSet};
pub use word_list::WordList;
pub use words::{Lexicon, MAX_WORD_LENGTH, WordId};
