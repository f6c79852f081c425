//! The readers, on small files of every kind that they should read or refuse.

mod encodings;
mod hunspell;
mod kwg;
mod tile_sets;
mod word_lists;

use std::collections::HashMap;

use crate::host::Files;
use crate::lexicon::{Lexicon, LoadError, Loaded, TileSet, WordList};

fn folder(files: &[(&str, &[u8])]) -> impl Files + use<> {
    HashMap::<_, _>::from_iter(files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())))
}

fn open(name: &str, files: &[(&str, &[u8])], tiles: &str) -> Result<Loaded<Lexicon>, LoadError> {
    WordList::open(name, &folder(files))?.spell(&TileSet::built_in(tiles).unwrap())
}

/// The words on one line.
fn listed(lexicon: &Lexicon) -> String {
    Vec::from_iter(lexicon.iter()).join(" ")
}

/// Checks that there is a warning for each of these parts of one, in order, and no other.
#[track_caller]
fn assert_warns(warnings: &[String], parts: &[&str], about: &str) {
    let agree = warnings.iter().zip(parts).all(|(warning, part)| warning.contains(part));
    assert!(agree && warnings.len() == parts.len(), "{about:?} gave {warnings:?}, not {parts:?}");
}
