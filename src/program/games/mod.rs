//! What only the program needs of each game in the core's list.

pub mod boggle;
pub mod crossword;
pub mod scramble;
