//! Alphabets, tile sets, word lists, and their files.

mod alphabet;
mod letter;
mod tiles;
mod words;

pub use alphabet::{Alphabet, SpellError};
pub use letter::{Letter, LetterSet, MAX_LETTERS};
pub use tiles::{MAX_TILES, TileSet};
pub use words::{Lexicon, MAX_WORD_LENGTH, Obscurity, WordId};
