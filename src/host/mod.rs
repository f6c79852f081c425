//! What the core takes from its caller.

#[cfg(feature = "system")]
mod disk;
mod files;
mod services;

#[cfg(feature = "system")]
pub(crate) use disk::Disk;
pub use files::Files;
pub(crate) use files::read_capped;
pub use services::Host;
