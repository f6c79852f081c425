//! Writing users' files.

pub mod append_only;
pub mod output;
pub mod sharing;
pub mod work;
