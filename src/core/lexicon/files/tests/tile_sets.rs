use proptest::prelude::*;

use super::{assert_warns, folder};
use crate::lexicon::national::BUILT_IN;
use crate::lexicon::{LoadError, Loaded, Tile, TileSet};

const TILES: &str = "A 9 1\nX 2 8\nÑ 4 3\n";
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
        (TILES, &[]),
        ("a: 9 1\rx: 2 8\rn\u{303}: 4 3", &[FIRST]),
        ("A;1;9\nX;8;2\nÑ;3;4\n", &["second number as the count"]),
        ("9 A 1\n2 X 8\n4 Ñ 3\n", &[FIRST]),
        ("A 1 9\nX 8 2\nÑ 3 4\n# 0 2\n", &[]),
        ("Letter Value Count\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("# letter points number\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("Letter  Point value  Number of tiles\nA 1 9\nX 8 2\nÑ 3 4\n", &["second number"]),
        ("\"Tile\";\"Points\";\"Qty\"\r\n\"A\";1,0;9\r\n;;\r\n\"X\";8,0;2\r\n\"Ñ\";3,0;4\r\n", &[]),
        ("| Letter | Score | Count |\n|---|---|---|\n| A | 1 | 9 |\n| X | 8 | 2 |\n| Ñ | 3 | 4 |\n", &[]),
        ("Number,Letter,Value,Count\n1,A,1,9\n2,X,8,2\n3,Ñ,3,4\nTotal,,12,15\n", &[]),
        ("15 tiles in all\nsome heading\nA 1 9\nX 8 2\nÑ 3 4\n", &[]),
        ("A 1 9\nX 8 2\nÑ 3 4\nTotal: 15\n", &[]),
        ("A set of 15 tiles\nA 9 1\nX 2 8\nÑ 4 3\n", &[FIRST]),
        ("Top 10 sets\nA 9 1\nX 2 8\nÑ 4 3\n", &[FIRST]),
        ("Values and counts\nA 9 1\nX 2 8\nÑ 4 3\nfrom the box lid\n", &[FIRST]),
        ("17\nA 1 9\nX 8 2\nÑ 3 4\n? 0 2\n", &[]),
        ("*,0,2,0\nA,1,9,1\nX,8,2,0\nÑ,3,4,0\n", &[]),
        ("A\ta\t1\t9\t1\nX\tx\t8\t2\t0\nÑ\tñ\t3\t4\t0\nblank\t0\t2\n", &[]),
        ("A,1,9\nX,8,2\nÑ,3,4\n ,0,2\n", &[]),
        ("15\nthe letters and their numbers\na  9  1\nx  2  8\nñ  4  3\n", &[]),
        ("set,frequency,letter,count,points\nes,8.2%,A,9,1\nes,0.2%,X,2,8\nes,1%,Ñ,4,3\n", &[]),
        ("letter count value\nA\t9\t1\nX\t2\t8\nÑ\t4\t3\n", &[]),
    ];
    assert_all_give_the_tiles(layouts);
}

#[test]
fn other_programs_sets_need_no_header() {
    let rows = String::from_iter(('B'..='Z').map(|letter| format!("{letter},2,3,0\n")));
    assert_eq!(load(&format!("?,2,0,0\nA,9,1,10\n{rows}")).unwrap().value.total(), 59);
    assert_all_give_the_tiles(&[
        // Macondo, whose blank may have a value.
        ("?,2,0,0\nA,9,1,1\nX,2,8,0\nÑ,4,3,0", &[]),
        ("?,2,1,0\nA,9,1,1\nX,2,8,0\nÑ,4,3,0", &[]),
        // MAGPIE, with and without full-width forms.
        ("?,?,0,0,0\nA,a,9,1,1\nX,x,2,8,0\nÑ,ñ,4,3,0\n", &[]),
        ("?,?,2,5,0,？,？\nA,a,9,1,1,Ａ,ａ\nX,x,2,8,0,Ｘ,ｘ\nÑ,ñ,4,3,0,Ｎ,ｎ\n", &[]),
        // wolges, with aliases.
        (
            "?\t?\t2\t0\t0\t0\t0\nA\ta\t9\t1\t1\t2 Á À\t2 á à\nX\tx\t2\t8\t0\t1 1\t0\nÑ\tñ\t4\t3\t0\t0\t0\n",
            &[],
        ),
        // Quackle, which puts the value first.
        ("# Ours\nA\ta\t1\t9\t1\nX\tx\t8\t2\t0\nÑ\tñ\t3\t4\t0\n* _ 0 4 0\nblank 0 0\n", &[]),
        ("A a 1 9 1\nX x 8 2 0\nÑ ñ 3 4 0\nblank 1 2\n", &[]),
        (
            "blank 0 2\n#char\tblank\tscore\tcount\tvowel\n|A|\t[A]\t1\t9\t1\nX\t[X]\t8\t2\t0\nÑ\t[Ñ]\t3\t4\t0\n",
            &[],
        ),
    ]);
}

#[test]
fn json_is_read_by_its_keys() {
    assert_all_give_the_tiles(&[
        (
            r#"{"A": {"points": 1, "tiles": 9}, "X": {"tiles": 2, "points": 8}, "Ñ": {"points": 3, "tiles": 4}}"#,
            &[],
        ),
        (
            r#"{"layout": ["T__"], "bag": [{"score": 1, "letter": "a", "count": 9}, {"count": 2, "score": 0},
                {"letter": "x\u200e", "count": "2", "score": 8}, {"count": 4, "score": 3, "letter": "\u00f1"}]}"#,
            &[],
        ),
        (r#"{"A": [9, 1], "X": [2, 8], "Ñ": [4, 3]}"#, &[FIRST]),
    ]);
}

#[test]
fn a_tile_may_have_several_letters_or_a_case_of_its_own() {
    for (text, tiles) in [
        ("letter,count,value\nLL,1,8\nC,4,3\nch,1,5\n", "LL 1 8\nC 4 3\nCH 1 5\n"),
        ("?,2,0,0\n[CH],1,5,0\nL·L,1,10,0\nDzs,1,9,0\n", "CH 1 5\nL·L 1 10\nDZS 1 9\n"),
        ("I\tı\t2\t4\t1\nİ\ti\t1\t7\t1\nblank\t0\t2\n", "I 4 2\nİ 7 1\n"),
    ] {
        assert_eq!(plain(&load(text).unwrap().value), tiles);
    }
}

#[test]
fn a_built_in_name_never_means_a_file() {
    let files = folder(&[("dutch", TILES.as_bytes()), ("./dutch", TILES.as_bytes())]);
    assert_eq!(
        ["dutch", "./dutch"].map(|name| TileSet::open(name, &files).unwrap().value.total()),
        [100, 15]
    );
}

#[test]
fn every_built_in_set_is_read_with_its_columns_either_way_round() {
    for (name, ..) in BUILT_IN {
        let tiles = TileSet::built_in(name).unwrap().with_blanks(0);
        let table = |row: fn(Tile) -> String| load(&String::from_iter(tiles.iter().map(row)));
        assert_eq!(
            table(|it| format!("{},{},{}\n", it.text, it.count, it.value)).unwrap().value,
            tiles,
            "{name}"
        );
        assert_eq!(
            table(|it| format!("{},{},{}\n", it.text, it.value, it.count)).unwrap().value,
            tiles,
            "{name}"
        );
        assert_eq!(
            table(|it| format!("{} {}\n", it.text, it.count)).unwrap().value.total(),
            tiles.total(),
            "{name}"
        );
        let values_alone = table(|it| format!("{} {}\n", it.text, it.value)).unwrap_err();
        assert!(values_alone.to_string().contains("no counts"), "{name}: {values_alone}");
    }
}

#[test]
fn the_protocols_form_is_never_turned_round() {
    const ODD: &str = "E 1 12\nZ 10 1\n";
    let files =
        folder(&[("/tmp/tilewright-a1B2c3/tiles.txt", ODD.as_bytes()), ("tiles.txt", ODD.as_bytes())]);
    assert_eq!(plain(&TileSet::open("/tmp/tilewright-a1B2c3/tiles.txt", &files).unwrap().value), ODD);
    assert!(TileSet::open("tiles.txt", &files).unwrap_err().to_string().contains("\"letter value count\""));
    assert_eq!(plain(&load("E 3 3\nZ 4 3\n").unwrap().value), "E 3 3\nZ 4 3\n");
}

#[test]
fn a_bag_has_a_line_for_every_tile() {
    for (text, tiles) in [
        ("T\nÄ\nll\n?\nt\nA\nB\n?\nT\n", "A 1 1\nÄ 1 1\nB 1 1\nLL 1 1\nT 3 1\n? 2 0\n"),
        ("E,1\nE,1\nZ,10\nE,1\nA,1\nA,1\n", "A 2 1\nE 3 1\nZ 1 10\n"),
    ] {
        assert_eq!(format!("{:#}", load(text).unwrap().value), tiles);
    }
}

#[track_caller]
fn assert_all_give_the_tiles(layouts: &[(&str, &[&str])]) {
    for (text, warnings) in layouts {
        let loaded = load(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(plain(&loaded.value), TILES, "{text:?}");
        assert_warns(&loaded.warnings, warnings, text);
    }
}

#[test]
fn with_no_values_every_letter_is_worth_one() {
    let loaded = load("letter count\nß 3\nı 2\ni 5\n").unwrap();
    assert_eq!(plain(&loaded.value), "ẞ 3 1\nI 2 1\nİ 5 1\n");
    assert_warns(&loaded.warnings, &["worth 1"], "counts alone");
}

#[test]
fn a_refusal_names_its_cause() {
    let wide: String = ('一'..).take(65).map(|letter| format!("{letter} 1 1\n")).collect();
    for (text, cause, is_limit) in [
        ("A 9 1\nZ 1 9\nTitle 1 1\n", "line 3: \"Title\" is not a tile", false),
        ("fig\nlime\n", "is no tile set", false),
        ("# ours\nletter,count,value\n", "is no tile set", false),
        ("letter,count,value\nA,many,1\nB,2,3\n", "line 2: \"many\" cannot be", false),
        ("letter count value\nA 9 1\nB two three\n", "line 3: \"two\" cannot be", false),
        ("?,?,2,0,0\nA,a,9,1,1\nB,b,two,3,0\n", "line 3: \"B\" has 2 number(s)", false),
        ("{\"A\": {\"count\": 9},\n\"B\": {\"count\": \"two\"}}", "line 2: \"two\" cannot be", false),
        ("{\"A\": {\"count\": 9},\n\"B\": {\"value\": 3}}", "line 2: the row has no \"count\"", false),
        ("{\"A\": {\"count\": 9},\n\"B\": {\"count\": 2, \"value\": 3}}", "line 1", false),
        ("{\"A\": 9,\n\"B\" 2}", "line 2: it is not valid JSON", false),
        ("A 9 1\na 8 1\nZ 1 9\n", "line 2: A has a row already", false),
        ("A 9 1\nB 3\nC 2 3\n", "line 2: \"B\" has 1 number(s)", false),
        ("A 9 1 N 6 1\n", "add a header", false),
        ("A,3,3\nZ,3,4\n", "\"letter count value\" or \"letter value count\"", false),
        ("letter,count,pisteet\nA,9,1\nZ,1,10\n", "a header that names every column", false),
        ("A 3\nZ 3\n", "add the header \"letter count\"", false),
        ("A 9 1\nB -2 3\nZ 3 9\n", "line 2: \"-2\" cannot be", false),
        ("A 9 1\nB 2 300\n", "line 2: \"300\" cannot be", false),
        ("20\nA 9 1\nB 2 3\n", "total of 20 tiles, but its letters add up to 11 or 4", false),
        ("4\nletter count value\nA 9 1\nB 2 3\n", "add up to 11:", false),
        ("letter value\nA 1\nB 3\n", "no counts", false),
        ("letter,value,count\nA,1,\nB,3,\n", "line 2: \"\" cannot be", false),
        ("A,#DIV/0!,n/a\nB,2,3\nC,2,3\n", "line 1", false),
        ("A,,\nB,2,3\nC,2,3\n", "line 1: \"A\" has 0 number(s)", false),
        ("letter count value\nA 0 1\n", "there are no tiles", false),
        ("A 200 1\nB 56 1\n", "more tiles than the 255", true),
        ("A 999 1\n", "more tiles than the 255", true),
        (&wide, "are 65 letters", true),
    ] {
        let error = load(text).unwrap_err();
        assert!(error.to_string().contains(cause) && error.is_limit() == is_limit, "{text:?}: {error}");
    }
}

#[test]
fn the_built_in_sets_have_their_published_sizes() {
    let sets = BUILT_IN.map(|(name, ..)| TileSet::built_in(&name.to_uppercase()).unwrap());
    let with_blanks = sets.each_ref().map(|set| set.total() + usize::from(set.blanks()));
    assert_eq!(with_blanks, [100, 102, 102, 97, 100, 100, 100, 102, 100, 120, 100, 120, 104, 100, 100, 200]);
    let sizes = sets.map(|set| (set.alphabet().len(), set.total()));
    assert_eq!(sizes[..5], [(26, 98), (26, 100), (29, 100), (25, 95), (32, 98)]);
    assert_eq!(sizes[5..10], [(28, 98), (26, 98), (26, 100), (38, 98), (21, 118)]);
    assert_eq!(sizes[10..], [(26, 98), (24, 117), (33, 102), (27, 98), (29, 98), (26, 196)]);
}

#[test]
fn blanks_are_kept_apart_from_the_letters() {
    for text in [
        "?,3,0,0\nA,9,1,1\n",
        "A 9 1\n# 3 0\n",
        "letter,count,value\n#,3,0\nA,9,1\n",
        "A a 1 9 1\nblank 0 3\n",
        "letter,value,count\nA,1,9\nblank,0,3\n",
    ] {
        let tiles = load(text).unwrap().value;
        assert_eq!([format!("{tiles}"), format!("{tiles:#}")], ["A 9 1\n", "A 9 1\n? 3 0\n"], "{text:?}");
    }
}

proptest! {
    #![proptest_config(crate::host::random::seeded(256))]

    #[test]
    fn what_we_write_reads_back(rows in prop::collection::hash_map("[A-ZÑẞİЖ]|CH|L·L|DZS|IANG|C'H", (0..9_u8, prop_oneof![0..3_u8, any::<u8>()]), 1..20)) {
        let Ok(tiles) = TileSet::new(rows.iter().map(|(letter, &(count, value))| (letter, count, value))) else { return Ok(()) };
        prop_assert_eq!(&plain(&tiles).parse::<TileSet>().unwrap(), &tiles);
        let tiles = tiles.with_blanks(2);
        prop_assert_eq!(load(&format!("{tiles:#}")).unwrap().value, tiles);
    }

    #[test]
    fn any_text_gives_one_line_messages(text in "([abx019 ,;.?#\t\n\u{1b}]|letter|value|count|total|blank|\nA 1 2\n){0,30}") {
        let messages = load(&text).map_or_else(|error| vec![error.to_string()], |loaded| loaded.warnings);
        prop_assert!(!messages.concat().contains(crate::text::is_disruptive));
    }
}

#[test]
fn a_suffix_takes_the_counts_first_unless_the_table_says_otherwise() {
    for (table, tiles) in [
        ("E;1;12\nZ;10;1\n", "E 1 12\nZ 10 1\n"),
        ("E;1;12\nZ;10;1\n#;0;2\n", "E 1 12\nZ 10 1\n"),
        ("E;3;4\nZ;4;4\n", "E 3 4\nZ 4 4\n"),
        ("E 1\nZ 10\n", "E 1 1\nZ 10 1\n"),
        ("1;A;1;9\n2;E;1;12\n3;Z;10;1\n", "A 1 9\nE 1 12\nZ 10 1\n"),
        ("E;1;12\nZ;10;1\n?;0;2\n", "E 12 1\nZ 1 10\n"),
        ("letter value count\nE 1 12\nZ 10 1\n", "E 12 1\nZ 1 10\n"),
    ] {
        let loaded = TileSet::open("t#countfirst", &folder(&[("t", table.as_bytes())])).expect(table);
        assert_eq!(loaded.value.to_string(), tiles, "{table}");
    }
}
