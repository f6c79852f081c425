//! A match's statistics, for programs and for people.

mod files;
mod summary;
mod text;

pub use files::{replay, summarise};
pub use summary::Report;
