//! What the games that are played from racks have in common.

mod bag;
mod deal;
mod rack;
pub mod search;
mod tile;

pub use bag::{Bag, End};
pub use deal::{Deal, DealError};
pub use rack::Rack;
pub use tile::{Tile, rest_of_set, sorted};
