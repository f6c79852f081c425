//! A session on a pair of streams. Nothing else has the reader thread or the output.

mod connection;
mod inbox;
mod output;
mod scheduler;

pub use connection::serve;
