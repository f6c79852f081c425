//! Time, as the caller gives it.

use std::time::Duration;

/// The time since any fixed moment. It never runs back.
pub type Clock = fn() -> Duration;

/// The operating system's clock, where the crate may use it.
#[cfg(feature = "system")]
pub const SYSTEM: Option<Clock> = Some(|| {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed()
});
#[cfg(not(feature = "system"))]
pub const SYSTEM: Option<Clock> = None;

/// A clock, and the moment from which it counts.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    clock: Clock,
    began: Duration,
}

impl Stopwatch {
    pub fn start(clock: Clock) -> Self {
        Self { clock, began: clock() }
    }

    pub fn elapsed(self) -> Duration {
        (self.clock)().saturating_sub(self.began)
    }
}
