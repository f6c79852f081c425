//! The formats of tile sets.

mod columns;
mod file;
mod json;
mod rows;
mod sheet;

pub(in crate::lexicon) use file::read_tile_set;
