//! The engine: a [`Session`] turns commands into calls on the typed API, and their results into replies.

mod boggle;
mod client;
mod dice_option;
mod help;
mod lexicon_loader;
mod options;
mod scramble;
mod session;
#[cfg(test)]
mod tests;
mod words;

pub use client::Client;
pub use session::Session;
