//! A [`Session`] turns commands into calls on a game, and their results into replies.

mod client;
mod dispatch;
mod help;
mod options;
mod play;
mod replay;
mod sink;
#[cfg(test)]
mod tests;
mod words;

pub use client::Client;
pub use dispatch::Session;
pub use options::options;
