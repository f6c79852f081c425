//! A [`Session`] turns commands into calls on a game, and their results into replies.

mod client;
mod clock;
mod current;
mod dispatch;
mod engine;
mod help;
mod options;
mod play;
mod replay;
mod seat;
mod sink;
mod tables;
#[cfg(test)]
mod tests;
mod words;

pub use client::Client;
pub use engine::Session;
pub use options::options;
pub use tables::Tables;
