//! Shorthand for tests.

use super::{Rules, Solver, Tray};
use crate::lexicon::{Letter, Lexicon, TileSet};

pub fn tray(text: &str) -> Tray {
    text.parse().unwrap()
}

pub fn rules(keys: &str) -> Rules {
    keys.parse().unwrap()
}

pub fn spell(word: &str) -> Vec<Letter> {
    TileSet::english().charset().spell(word).unwrap()
}

pub fn solver<'a>(words: impl IntoIterator<Item = &'a str>) -> Solver {
    Solver::new(&Lexicon::from_words(&TileSet::english(), words)).unwrap()
}
