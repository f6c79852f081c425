//! Conversations with an engine, kept as text and checked against it.
//!
//! In a transcript `> ` marks what is sent, the other lines are the replies, and `#` begins a note. A last `…` or
//! `...` stands for the rest of a line, and `…*` for any number of data lines that begin as written.
//!
//! ```
//! use tilewright::transcript::Runner;
//!
//! let transcript = "> newgame deal classic seed 0\nok seed 0\n> play A1 a zebra\nerror not-in-rack …\n";
//! let report = Runner::new().run(transcript, ".")?;
//! assert!(report.holds(), "{report}");
//! # Ok::<(), tilewright::transcript::Error>(())
//! ```
//!
//! For a snapshot, as with `insta::assert_snapshot!`, give just the commands and take [`Report::updated`].

mod compare;
mod conversation;
mod document;
mod engine;
mod error;
mod file;
mod in_memory;
mod junit;
mod layout;
mod mask;
mod matcher;
mod paths;
mod pattern;
mod queue;
mod recorder;
mod report;
mod request;
mod runner;
mod saved_game;
mod script;
mod stability;
mod suite;
mod tap;

pub use error::Error;
#[doc(hidden)]
pub use in_memory::run_in_memory;
pub(crate) use junit::{JUNIT, write_junit};
pub(crate) use recorder::Recorder;
pub use report::Report;
pub use runner::Runner;
pub(crate) use suite::{Checked, Suite};
