//! A headless engine for the word games Scramble and Boggle.
//!
//! A [`Session`] is the engine without a process. It takes the commands of WGI, the line protocol that
//! `protocol.md` describes, and gives the same replies as the `tilewright` program, which is
//! [`run_command_line`]. The protocol is the whole interface, so what holds across releases for one holds for both.
//!
//! # Scramble
//!
//! ```
//! let mut engine = tilewright::Session::new();
//! engine.send("newgame scramble deal classic seed 0");
//! assert_eq!(engine.send("play B2 d RAP"), ["ok points 3"]);
//! assert_eq!(engine.send("genmove level greedy"), ["bestmove C2 a ANTICAR points 7"]);
//!
//! // A refusal is a reply like any other, and changes nothing.
//! assert!(engine.send("play J1 a RAP")[0].starts_with("error no-anchor"));
//! ```
//!
//! # Boggle
//!
//! ```
//! let mut engine = tilewright::Session::new();
//! engine.send("newgame boggle tray TE/AR minlength 4");
//! assert_eq!(engine.send("play rate"), ["ok points 1 path <2,2> <2,1> <1,1> <1,2>"]);
//!
//! // Data lines come first, and one final line last.
//! let reply = engine.send("boggle-solve");
//! let (last, words) = reply.split_last().unwrap();
//! assert!(words.iter().any(|line| line.starts_with("word TEAR points 1")));
//! assert!(last.starts_with("ok words"));
//! ```
//!
//! # The word list
//!
//! The built-in words are a modified SCOWL, Copyright 2000-2018 by Kevin Atkinson and others. A program that
//! links this crate holds them too, and must carry the notice in `src/lexicon/english/COPYRIGHT`.

mod bench;
mod boggle;
mod cli;
mod console;
mod engine;
mod gui;
mod host;
mod lexicon;
mod output;
mod process;
mod random;
mod referee;
mod scramble;
mod search;
mod text;
mod train;
pub mod transcript;
mod vector;
mod wgi;

pub use cli::run_command_line;
pub use engine::Session;
pub use lexicon::{Lexicon, LoadError, Loaded, SpellError, Tile, TileSet, TileSetError};
