//! The formats of tile sets.

mod bag;
mod file;
mod json;
mod order;
mod sheet;

pub(in crate::lexicon) use file::{COUNT_FIRST, Order, parse_tile_set, read_tile_set};
