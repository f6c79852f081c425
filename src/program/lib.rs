//! The `tilewright` program: its arguments, and all that needs files, processes or a terminal.

mod bench;
mod cli;
mod console;
mod files;
mod frontend;
pub mod games;
mod gui;
mod loopback;
mod process;
mod referee;
mod serve;
#[cfg(test)]
mod testing;
mod training;
pub mod transcript;

pub use cli::run_command_line;

/// The readers that the fuzzers call.
pub mod readers {
    pub use crate::gui::{EngineCommand, Gate, Uploads};
    pub use crate::referee::MatchInMemory;
    pub use crate::referee::suite::{Problems, Suite};
}
