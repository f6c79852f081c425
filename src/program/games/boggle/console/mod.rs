//! A round of Boggle, alone, against the computer, or in turns at one keyboard.

mod screen;
mod turns;

pub use turns::{Settings, play};
