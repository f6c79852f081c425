//! Running other programs: lines in and out by a deadline, and no process left behind.

mod child;
pub mod command_line;
mod group;
mod interrupt;
pub mod lines;
mod open_files;
mod pipes;
mod stderr_tail;

pub use child::{PipeError, Process};
pub use interrupt::Interrupt;
pub use open_files::allow_processes;
