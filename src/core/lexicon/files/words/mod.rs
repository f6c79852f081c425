//! The formats of word lists.

mod entries;
mod file;
mod heading;
mod json;
mod lines;
mod sheet;
mod stems;
mod tokens;

pub(in crate::lexicon) use file::{WordFile, name_for_old_games, name_of_stems};
