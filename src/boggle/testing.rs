//! Shorthand for tests.

use std::sync::Arc;

use super::{Index, Solver, Tray};
use crate::lexicon::{Letter, Lexicon, TileSet};

pub fn tray(text: &str) -> Tray {
    Tray::parse(text, TileSet::english().charset()).unwrap()
}

pub fn spell(word: &str) -> Vec<Letter> {
    TileSet::english().charset().spell(word).unwrap()
}

pub fn solver<'a>(words: impl IntoIterator<Item = &'a str>) -> Solver {
    Solver::new(Arc::new(Index::new(Arc::new(Lexicon::from_words(&TileSet::english(), words))).unwrap()))
}
