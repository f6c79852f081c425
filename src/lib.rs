//! A headless engine for the word games Scramble and Boggle.

mod boggle;
mod cli;
mod console;
mod lexicon;
mod random;
mod referee;
mod scramble;
mod text;

pub use cli::run_command_line;
