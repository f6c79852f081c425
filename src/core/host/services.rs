//! A session's files, clock and random seeds.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::Files;
use crate::host::clock::Clock;

/// Where a [`Session`](crate::session::Session) gets its files, its time and its random seeds.
///
/// The default is the operating system's with the `system` feature, and [`Host::bare`] without it.
///
/// ```
/// use tilewright::{Host, Session};
///
/// let mut engine = Session::with_host(Host::bare().with_seeds(|| 42));
/// assert_eq!(engine.send("newgame seed random"), ["ok seed 42"]);
/// assert!(engine.send("setoption name Lexicon value Cargo.toml")[0].starts_with("error file"));
/// ```
#[derive(Clone)]
pub struct Host {
    pub(crate) files: Arc<dyn Files>,
    pub(crate) clock: Option<Clock>,
    pub(crate) seeds: Option<fn() -> u64>,
}

impl Host {
    /// A host with nothing: no file is found, time limits are ignored, and `seed random` is refused.
    pub fn bare() -> Self {
        Self { files: Arc::new(HashMap::new()), clock: None, seeds: None }
    }

    /// Sets the files that options may name.
    pub fn with_files(self, files: impl Files + 'static) -> Self {
        Self { files: Arc::new(files), ..self }
    }

    /// Sets the clock, which gives the time since any fixed moment. A search under a node limit never reads it.
    pub fn with_clock(self, clock: fn() -> Duration) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Sets what `seed random` asks for a number.
    pub fn with_seeds(self, seeds: fn() -> u64) -> Self {
        Self { seeds: Some(seeds), ..self }
    }
}

impl Default for Host {
    #[cfg(feature = "system")]
    fn default() -> Self {
        Self { files: Arc::new(super::Disk), clock: crate::host::clock::SYSTEM, seeds: Some(rand::random) }
    }

    #[cfg(not(feature = "system"))]
    fn default() -> Self {
        Self::bare()
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").finish_non_exhaustive()
    }
}
