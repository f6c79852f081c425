//! A report as one page that needs nothing else.

mod archive;
mod charts;
mod page;
mod tables;

pub use archive::Archive;
pub use page::{PAGE, page};
