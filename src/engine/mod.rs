//! The engine: a [`Session`] runs commands, and [`serve`] connects one to a client's streams.

mod boggle;
mod client;
mod io;
mod library;
mod options;
mod scramble;
mod session;

pub use io::serve;
pub use session::Session;
