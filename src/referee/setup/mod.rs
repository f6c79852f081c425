//! What a match is: who plays, under which limits, and in what order.

mod config;
mod limits;
mod program;
mod schedule;
mod spec;

pub use config::{Config, EngineConfig, Fingerprint, check_field};
pub use limits::{Clock, MoveLimits, TimeControl, parse_seconds};
pub use program::Program;
pub use schedule::{Pairing, Schedule, Shard, Tournament};
pub use spec::{Spec, engine_configs};
