use super::*;
use crate::lexicon::{Lexicon, TileSet};

fn game_of(set: &TileSet, words: &[&str], bag: &str) -> Game {
    Game::with_deal(&Lexicon::from_words(set, words), Rules::default(), Deal::Stacked(bag.into()), 0).unwrap()
}

#[test]
fn every_tile_of_every_set_reads_back_as_itself_and_as_a_blank() {
    let caseless = TileSet::new([("א", 1, 1), ("ב", 1, 1), ("Σ", 1, 1)]).unwrap();
    for set in TileSet::built_in_names().filter_map(TileSet::built_in).chain([caseless]) {
        let alphabet = set.alphabet();
        let tiles = Vec::from_iter(
            alphabet
                .letters()
                .flat_map(|letter| [false, true].map(|is_blank| BoardTile { letter, is_blank })),
        );
        for pair in tiles.iter().flat_map(|&first| tiles.iter().map(move |&second| [first, second])) {
            let word = notation::word_text(pair.map(Some), alphabet);
            assert_eq!(
                notation::read_word(&word, alphabet),
                Ok(pair.map(notation::Typed::Tile).into()),
                "{word}"
            );
            let row = String::from_iter(pair.map(|tile| notation::tile_text(tile, alphabet)));
            assert_eq!(notation::read_row_tiles(&row, alphabet), Ok(pair.into()), "{row}");
        }
    }
}

#[test]
fn turkish_has_two_blank_is() {
    let game = game_of(&TileSet::built_in("turkish").unwrap(), &["kır", "kir"], "KR?İAAA");
    let listed = Vec::from_iter(game.legal_moves().into_iter().map(|scored| scored.mv.to_string()));
    for word in ["KıR", "KiR", "KİR"] {
        assert!(listed.contains(&format!("8H {word}")), "{word}");
    }
    assert!(matches!(check(&game, "8H KIR"), Err(IllegalMove::NotInRack { .. })));
    let meant = |typed: &str| game.with_blanks(&typed.parse().unwrap()).to_string();
    assert_eq!([meant("8h kir"), meant("8h kır")], ["8H KİR", "8H KıR"]);
}

#[test]
fn a_long_tile_takes_one_square_and_may_be_a_blank() {
    let game = game_of(&TileSet::built_in("catalan").unwrap(), &["cel·la"], "CE[L·L]A?SS");
    assert_eq!(check(&game, "8H CEL·LA").unwrap(), "8H CE[L·L]A points 28");
    assert_eq!(check(&game, "8H CEl·lA").unwrap(), "8H CE[l·l]A points 8");
    assert_eq!(check(&game, "exchange L·L?").unwrap(), "exchange [L·L]?");
}
