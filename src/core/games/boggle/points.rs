//! What one word scores. Words here are spelled in single characters.

use arrayvec::ArrayVec;

use super::{Faces, Rules};
use crate::lexicon::{Charset, Letter, MAX_WORD_LENGTH, TileSet};

/// A word's letters, which the dot of L·L is not one of.
pub(super) fn length(word: &[Letter], charset: &Charset) -> usize {
    word.iter().filter(|&&letter| charset.is_alphabetic(letter)).count()
}

/// What each character adds to the word's value. A tile of several has its value on the first.
pub(super) fn values(word: &[Letter], tiles: &TileSet) -> ArrayVec<u32, MAX_WORD_LENGTH> {
    let (alphabet, mut values) = (tiles.alphabet(), ArrayVec::new());
    while values.len() < word.len() {
        let tile = alphabet.longest_match(&word[values.len()..]);
        values.push(tile.map_or(0, |tile| tiles.value(tile).into()));
        values.extend(tile.iter().flat_map(|&tile| &alphabet.spelling(tile)[1..]).map(|_| 0));
    }
    values
}

/// What a word scores along `places`, which spell it.
pub(super) fn along(word: &[Letter], places: &[usize], faces: &Faces, rules: &Rules, tiles: &TileSet) -> u32 {
    let multipliers = |place| rules.bonus().map_or((1, 1), |bonus| bonus.multipliers(place));
    let points = rules.scoring().points_for_length(length(word, tiles.charset())).unwrap_or_else(|| {
        let mut values = values(word, tiles).into_iter();
        let mut cell_value = |place| values.by_ref().take(faces.face(place).len()).sum::<u32>();
        places.iter().map(|&place| cell_value(place) * multipliers(place).0).sum()
    });
    places.iter().fold(points, |points, &place| points.saturating_mul(multipliers(place).1))
}
