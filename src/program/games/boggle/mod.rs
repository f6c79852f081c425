//! Boggle in the program.

mod bench;
mod console;
mod frontend;
mod proof;
pub mod referee;
mod review;

pub use frontend::{Command, Frontend};
pub use proof::findings_in;
