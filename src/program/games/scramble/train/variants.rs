//! The games that the general evaluation learns from.

use tilewright_core::games::scramble::Rules;
use tilewright_core::games::scramble::search::Basis;
use tilewright_core::lexicon::{Lexicon, Obscurity, TileSet};

use super::self_play::Variant;

/// Other languages are mimicked with the built-in words, so that training needs no file.
#[derive(Clone, Copy)]
enum Words {
    /// Those up to a SCOWL size.
    Size(u8),
    /// The same, spelled backwards, which changes the letters that begin and end them.
    Backwards(u8),
}

const VARIANTS: [(&str, Words, &str); 20] = [
    ("english", Words::Size(95), ""),
    ("french", Words::Size(50), ""),
    ("german", Words::Size(35), ""),
    ("spanish", Words::Backwards(95), ""),
    ("dutch", Words::Backwards(50), ""),
    ("polish", Words::Size(60), "size 11x11"),
    ("english", Words::Size(95), "wrap on"),
    ("french", Words::Size(60), "wrap on size 9x11"),
    ("english", Words::Size(95), "scoring values"),
    ("english", Words::Size(70), "scoring values"),
    ("italian", Words::Backwards(60), "scoring values"),
    ("german", Words::Size(60), "scoring values wrap on"),
    ("english", Words::Size(95), "size 15x15"),
    ("french", Words::Size(50), "size 15x15 racksize 8"),
    ("english", Words::Size(60), "size 14x15 scoring values"),
    ("swedish", Words::Size(50), "size 12x12 wrap on racksize 6"),
    ("english", Words::Size(95), "size 8x8"),
    ("portuguese", Words::Size(70), "size 5x7 racksize 5 scoring values"),
    ("english", Words::Size(50), "size 7x13 racksize 4"),
    ("english", Words::Backwards(95), "racksize 8"),
];

pub(super) fn all() -> Vec<Variant> {
    let english = Lexicon::english();
    let variant = |(tiles, words, rules): (&str, Words, &str)| {
        let (Words::Size(size) | Words::Backwards(size)) = words;
        let known = english.words().filter(|&(id, _)| english.obscurity(id) <= Obscurity(size));
        let spelled = known.map(|(id, _)| match words {
            Words::Size(_) => english.text(id),
            Words::Backwards(_) => english.text(id).chars().rev().collect(),
        });
        let lexicon = Lexicon::from_words(&TileSet::built_in(tiles).expect("the table is tested"), spelled);
        let rules = Rules::tournament().with_keys(rules).expect("the table is tested");
        Variant { basis: Some(Basis::new(&lexicon, &rules)), lexicon, rules }
    };
    VARIANTS.into_iter().map(variant).collect()
}
