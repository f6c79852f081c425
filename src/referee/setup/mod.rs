//! What a match is: who plays, under which limits, and in what order.

mod config;
mod limits;
mod schedule;
mod spec;

pub use config::{Config, Entrant, FieldError, Fingerprint, check_field};
pub use limits::{Clock, MoveLimits, TimeControl, parse_seconds};
pub use schedule::{Fixture, Schedule, Shard, Tournament};
pub use spec::{Program, Spec, entrants};
