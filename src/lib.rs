//! A headless engine for the word games Scramble and Boggle.

mod bench;
mod boggle;
mod cli;
mod console;
mod engine;
mod lexicon;
mod random;
mod referee;
mod scramble;
mod search;
mod text;
mod train;
mod vector;
mod wgi;

pub use cli::run_command_line;
pub use engine::Session;
