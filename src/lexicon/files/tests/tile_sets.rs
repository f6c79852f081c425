use proptest::prelude::*;

use super::assert_warns;
use crate::lexicon::national::BUILT_IN;
use crate::lexicon::{LoadError, Loaded, TileSet};

const TILES: &str = "A 9 1\nX 2 8\nÑ 4 3\n";
const BLANKS: &str = "blanks were dropped";
const FIRST: &str = "first number as the count";

fn load(text: &str) -> Result<Loaded<TileSet>, LoadError> {
    TileSet::from_bytes(text.as_bytes())
}

fn plain(tiles: &TileSet) -> String {
    tiles.to_string()
}

#[test]
fn every_layout_gives_the_same_tiles() {
    let layouts: &[(&str, &[&str])] = &[
        (TILES, &[FIRST]),
        ("a: x9 (1 point)\rx: x2 (8 points)\rn\u{303}: x4 (3 points)", &[FIRST]),
        ("9 x A 1\n2 x X 8\n4 x Ñ 3\n", &[FIRST]),
        ("Letter Value Count\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("# letter points number\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("Letter  Point value  Number of tiles\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("\"Tile\";\"Points\";\"Qty\"\r\n\"A\";1,0;9\r\n;;\r\n\"X\";8,0;2\r\n\"Ñ\";3,0;4\r\n", &[]),
        ("| Letter | Score | Count |\n|---|---|---|\n| A | 1 | 9 |\n| X | 8 | 2 |\n| Ñ | 3 | 4 |\n", &[]),
        ("Number,Letter,Value,Count\n1,A,1,9\n2,X,8,2\n3,Ñ,3,4\nTotal,,12,15\n", &[]),
        ("15 tiles in all\nsome heading\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("15\n1. A 1 9\n2. X 8 2\n3. Ñ 3 4\n", &[]),
        ("A 1 9\nX 8 2\nÑ 3 4\nTotal: 15\n", &[]),
        ("A set of 15 tiles\nA 9 1\nX 2 8\nÑ 4 3\n", &[FIRST]),
        ("Top 10 sets\nA 9 1\nX 2 8\nÑ 4 3\n", &[FIRST]),
        ("Values and counts\nA 9 1\nX 2 8\nÑ 4 3\nfrom the box lid\n", &["line 5", FIRST]),
        ("17\nA 1 9\nX 8 2\nÑ 3 4\n? 0 2\n", &[BLANKS]),
        ("*,0,2,0\nA,1,9,1\nX,8,2,0\nÑ,3,4,0\n", &[BLANKS]),
        ("A\ta\t1\t9\t1\nX\tx\t8\t2\t0\nÑ\tñ\t3\t4\t0\nblank\t0\t2\n", &[BLANKS]),
        ("A,1,9\nX,8,2\nÑ,3,4\n ,0,2\n", &[BLANKS]),
    ];
    for (text, warnings) in layouts {
        let loaded = load(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(plain(&loaded.value), TILES, "{text:?}");
        assert_warns(&loaded.warnings, warnings, text);
    }
}

#[test]
fn with_no_values_every_letter_is_worth_one() {
    let loaded = load("ß 3\nı 2\ni 5\n").unwrap();
    assert_eq!(plain(&loaded.value), "ẞ 3 1\nI 2 1\nİ 5 1\n");
    assert_warns(&loaded.warnings, &["worth 1"], "counts alone");
}

#[test]
fn a_refusal_names_its_cause() {
    let wide: String = ('一'..).take(65).map(|letter| format!("{letter} 1 1\n")).collect();
    for (text, cause, is_limit) in [
        ("fig\nlime\n", "is no tile set", false),
        ("C 4 3\nCH 1 5\n", "line 2: \"CH\" is not one letter", false),
        ("LL 1 8\nM 2 3\n", "line 1: \"LL\" is not one letter", false),
        ("A 9 1\na 2 3\n", "line 2: A has a row already", false),
        ("A 9 1\nB 3\nC 2 3\n", "line 2: B has 1 number(s)", false),
        ("A 9 1 N 6 1\n", "line 1: it has several letters", false),
        ("A 9 1\nB -2 3\n", "line 2: -2 cannot be", false),
        ("A 9 1\nB 2 300\n", "line 2: 300 cannot be", false),
        ("20\nA 9 1\nB 2 3\n", "total of 20 tiles, but its letters add up to 11 or 4", false),
        ("4\nletter count value\nA 9 1\nB 2 3\n", "add up to 11:", false),
        ("letter value\nA 1\nB 3\n", "no counts", false),
        ("letter,value,count\nA,1,\nB,3,\n", "more columns than its rows", false),
        ("A,#DIV/0!,n/a\nB,2,3\nC,2,3\n", "line 1", false),
        ("A,,\nB,2,3\nC,2,3\n", "line 1: A has 0 number(s)", false),
        ("A 0 1\n", "has no tiles", false),
        ("A 200 1\nB 56 1\n", "more tiles than the 255", true),
        ("A 999 1\n", "more tiles than the 255", true),
        (&wide, "has 65 letters", true),
    ] {
        let error = load(text).unwrap_err();
        assert!(error.to_string().contains(cause) && error.is_limit() == is_limit, "{text:?}: {error}");
    }
}

#[test]
fn only_the_first_columns_of_a_very_wide_table_are_read() {
    let text = format!("A{} 2", " 1".repeat(200_000));
    let Loaded { value, warnings } = load(&text).unwrap();
    assert_eq!((plain(&value), warnings), ("A 1 1\n".into(), vec![]));
}

#[test]
fn the_built_in_sets_have_their_published_sizes_less_the_blanks() {
    let sets = BUILT_IN.map(|(name, _)| TileSet::built_in(&name.to_uppercase()).unwrap());
    let sizes = sets.map(|set| (set.alphabet().len(), set.total()));
    assert_eq!(sizes, [(26, 98), (26, 100), (29, 100), (25, 95), (32, 98)]);
}

proptest! {
    #![proptest_config(crate::random::seeded(256))]

    #[test]
    fn what_we_write_reads_back(rows in prop::collection::hash_map("[A-ZÑẞİЖ]", (0..9_u8, prop_oneof![0..3_u8, any::<u8>()]), 1..20)) {
        let Ok(tiles) = TileSet::new(rows.iter().map(|(letter, &(count, value))| (letter, count, value))) else { return Ok(()) };
        prop_assert_eq!(load(&plain(&tiles)).unwrap().value, tiles);
    }

    #[test]
    fn any_text_gives_one_line_messages(text in "([abx019 ,;.?#\t\n\u{1b}]|count|total|blank|\nA 1 2\n){0,30}") {
        let messages = load(&text).map_or_else(|error| vec![error.to_string()], |loaded| loaded.warnings);
        prop_assert!(!messages.concat().contains(crate::text::is_disruptive));
    }
}
