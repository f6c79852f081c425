//! A round of Boggle, alone, against the computer, or in turns at one keyboard.

mod flags;
mod screen;
mod turns;

pub use flags::Flags;
