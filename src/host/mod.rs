//! What the core takes from its caller.

mod disk;
mod files;

pub(crate) use disk::Disk;
pub use files::Files;
pub(crate) use files::read_capped;
