//! Crossword for people and the computer, in any of two to four seats.

mod board;
mod flags;
mod screen;
mod table;
mod wording;

pub use flags::Flags;
