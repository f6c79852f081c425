//! What the core takes from its caller.

pub(crate) mod clock;
#[cfg(feature = "system")]
mod disk;
mod files;
pub mod random;
mod services;
pub mod vector;

#[cfg(feature = "system")]
pub use disk::Disk;
pub use files::Files;
pub use files::read_capped;
pub use services::Host;
