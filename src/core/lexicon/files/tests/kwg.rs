use proptest::prelude::*;

use super::{folder, listed, open};
use crate::lexicon::builder::Capacity;
use crate::lexicon::files::WordFile;
use crate::lexicon::{Lexicon, LoadErrorKind, TileSet};

const ENDS_WORD: u32 = 1 << 23;
const IS_LAST: u32 = 1 << 22;

fn bytes(nodes: &[u32]) -> Vec<u8> {
    nodes.iter().flat_map(|node| node.to_le_bytes()).collect()
}

/// A trie, which is a DAWG that shares nothing.
fn kwg(lexicon: &Lexicon) -> Vec<u8> {
    fn add(words: &[&[u32]], nodes: &mut Vec<u32>) -> u32 {
        let children = Vec::from_iter(words.chunk_by(|a, b| a[0] == b[0]).map(|alike| {
            let tails = Vec::from_iter(alike.iter().map(|word| &word[1..]).filter(|tail| !tail.is_empty()));
            alike[0][0] << 24 | if tails.len() < alike.len() { ENDS_WORD } else { 0 } | add(&tails, nodes)
        }));
        let Some((last, others)) = children.split_last() else { return 0 };
        nodes.extend(others.iter().chain([&(last | IS_LAST)]));
        (nodes.len() - children.len()) as u32
    }
    let words = Vec::from_iter(
        lexicon.words().map(|(_, word)| Vec::from_iter(word.iter().map(|it| it.index() as u32 + 1))),
    );
    let mut nodes = vec![IS_LAST];
    nodes[0] |= add(&Vec::from_iter(words.iter().map(Vec::as_slice)), &mut nodes);
    bytes(&nodes)
}

#[test]
fn tiles_are_numbered_in_the_order_of_the_set() {
    let tiles = TileSet::built_in("spanish-double").unwrap();
    let file = kwg(&Lexicon::from_words(&tiles, ["año", "años", "calle", "ca[l]la", "cal"]));
    assert_eq!(listed(&Lexicon::from_bytes(&tiles, &file).unwrap().value), "AÑO AÑOS CAL CA[L]LA CA[LL]E");
}

#[test]
fn words_may_share_their_ends() {
    let [a, b, c, t] = [1, 2, 3, 20].map(|tile| tile << 24);
    let file =
        bytes(&[IS_LAST | 2, IS_LAST, b | 4, c | IS_LAST | 4, a | IS_LAST | 5, t | ENDS_WORD | IS_LAST]);
    assert_eq!(listed(&open("a.kwg", &[("a.kwg", &file)], "english").unwrap().value), "BAT CAT");
}

#[test]
fn a_graph_for_other_tiles_is_refused() {
    let words = Vec::from_iter(Lexicon::english().iter().step_by(100));
    let file = kwg(&Lexicon::from_words(&TileSet::english(), &words));
    let load = |tiles| open("a.kwg", &[("a.kwg", &file)], tiles);
    for tiles in ["english", "english-super", "french"] {
        assert!(load(tiles).unwrap().value.iter().eq(words.iter().cloned()), "{tiles}");
    }
    for (tiles, cause) in [
        ("italian", "more letters"),
        ("german", "fewer letters"),
        ("catalan", "seldom"),
        ("norwegian", "seldom"),
    ] {
        let error = load(tiles).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("set the tiles"), "{error}");
    }
}

fn spell(file: &[u8]) -> Result<usize, LoadErrorKind> {
    let file = WordFile::read("a.kwg", &folder(&[("a.kwg", file)])).unwrap();
    let outcome = file.spell(&TileSet::english(), Capacity { words: 1000, letters: 100_000 });
    outcome.map(|loaded| loaded.value.len()).map_err(|fault| fault.kind())
}

#[test]
fn a_damaged_or_endless_graph_is_refused() {
    let a = 1 << 24;
    let cycle = bytes(&[IS_LAST | 1, a | ENDS_WORD | IS_LAST | 1]);
    for file in [
        &cycle[..],
        &cycle[..7],
        &bytes(&[IS_LAST | 9]),
        &bytes(&[IS_LAST | 1, a | ENDS_WORD]),
        b"fig\nlime",
        b"",
    ] {
        assert_eq!(spell(file), Err(LoadErrorKind::Malformed), "{file:?}");
    }
    // Each of sixty layers doubles the paths, whether or not they end in words.
    for flags in [0, ENDS_WORD] {
        let layer = |at: u32| [a, (2 * a) | IS_LAST].map(|node| node | flags | ((2 * at + 3) % 121));
        let nodes = Vec::from_iter([IS_LAST | 1].into_iter().chain((0..60).flat_map(layer)));
        assert_eq!(spell(&bytes(&nodes)), Err(LoadErrorKind::Limit));
    }
}

proptest! {
    #![proptest_config(crate::host::random::seeded(256))]

    #[test]
    fn any_nodes_give_words_or_a_refusal(nodes in prop::collection::vec((0..30_u32, 0..4_u32, 0..12_u32), 0..12)) {
        let nodes = nodes.iter().map(|(tile, flags, child)| tile << 24 | flags << 22 | child);
        let outcome = spell(&bytes(&Vec::from_iter([IS_LAST | 1].into_iter().chain(nodes))));
        prop_assert!(matches!(outcome, Ok(..=1000) | Err(LoadErrorKind::Malformed | LoadErrorKind::Limit)));
    }
}
