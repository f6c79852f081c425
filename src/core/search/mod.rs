//! What the search of every game has: limits, levels, threads, reports and reviews.

mod budget;
mod level;
mod limits;
pub mod memory;
mod moves;
mod opponent;
mod option_values;
mod player;
mod report;
mod review;
mod searcher;
mod settings;
mod type_map;
mod watcher;
mod workers;

pub(crate) use budget::{Budget, Timekeeper};
pub use level::Level;
pub use limits::Limits;
pub use moves::{Notation, ScoredMove};
pub use opponent::Opponent;
pub(crate) use option_values::OptionValues;
pub use player::Player;
pub use report::{Line, Report};
pub use review::{MoveReview, PlayerSummary, Review, Verdict};
pub use searcher::{Searchable, Searcher};
pub use settings::Settings;
pub(crate) use type_map::TypeMap;
pub use watcher::{Stop, Watcher};
pub use workers::{MAX_THREADS, ThreadsError, Workers};
