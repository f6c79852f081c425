//! The games and the protocol, with no need of an operating system.
//!
//! Users depend on the `tilewright` crate, which shows the public part of this one. The rest is for the program.

pub mod game;
pub mod games;
pub mod host;
pub mod lexicon;
pub mod search;
pub mod session;
pub mod syntax;
pub mod text;
pub mod tile_play;
pub mod wgi;
