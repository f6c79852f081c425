use std::collections::HashMap;

use proptest::prelude::*;

use crate::games::crossword::fast::{Hand, Tables};
use crate::games::crossword::{Rules, Tile, Weights};
use crate::host::Host;
use crate::lexicon::{Lexicon, TileSet, split_tiles};
use crate::session::Session;
use crate::tile_play::Tile as _;

const CLEAN: &str = "?,25.5\nA,1.005\nQ,-13.25\n?A,27\nERTU,3.5\nAEELV,-2\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Weights, String> {
    let loaded = Weights::from_table(bytes.as_ref(), &TileSet::english());
    loaded.map(|loaded| loaded.value).map_err(|fault| fault.to_string())
}

/// Each node is its tile, whether it ends a leave, whether it is the last of its siblings, and its first child.
fn klv(nodes: &[(u32, bool, bool, u32)], count: u32, values: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let node =
        |&(tile, ends, is_last, child)| tile << 24 | u32::from(ends) << 23 | u32::from(is_last) << 22 | child;
    let words = [nodes.len() as u32].into_iter().chain(nodes.iter().map(node)).chain([count]);
    words.flat_map(u32::to_le_bytes).chain(values).collect()
}

/// `?`, `?A`, `A` and `B`.
const GRAPH: [(u32, bool, bool, u32); 5] =
    [(0, false, true, 1), (0, true, false, 4), (1, true, false, 0), (2, true, true, 0), (1, true, true, 0)];

fn version_2(values: [f32; 4]) -> Vec<u8> {
    klv(&GRAPH, 4, values.into_iter().flat_map(f32::to_le_bytes))
}

#[test]
fn both_versions_of_klv_are_read_as_their_csv_is() {
    let expected = read("?,25.5\n?A,27\nA,1.005\nB,-2.25\n").unwrap();
    assert_eq!(read(version_2([25.5, 27.0, 1.005, -2.25])), Ok(expected.clone()));
    assert_eq!(
        read(klv(&GRAPH, 4, [6528, 6912, 258, -576].into_iter().flat_map(i16::to_le_bytes))),
        Ok(expected)
    );
}

#[test]
fn a_damaged_klv_is_refused() {
    let whole = version_2([0.0; 4]);
    let cycle = klv(&[(0, false, true, 1), (1, false, true, 1)], 0, []);
    let dead_end = klv(&[(0, false, true, 1), (1, false, true, 0)], 0, []);
    let (few, many) = (klv(&GRAPH, 3, [0; 12]), klv(&GRAPH, 5, [0; 20]));
    for bytes in [&whole[..whole.len() - 1], &cycle, &dead_end, &few, &many, &klv(&GRAPH, u32::MAX, [])] {
        assert!(read(bytes).unwrap_err().contains("is a damaged KLV"), "{bytes:?}");
    }
    assert!(read(version_2([0.0, f32::NAN, 0.0, 0.0])).unwrap_err().contains("?A is worth NaN"));
    let foreign = klv(&[(0, false, true, 1), (27, true, true, 0)], 1, [0; 4]);
    assert!(read(foreign).unwrap_err().contains("more letters than the tiles"));
}

#[test]
fn a_csv_is_the_same_however_it_was_saved() {
    let utf16 = Vec::from_iter(format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read(utf16), Ok(read(CLEAN).unwrap()));
    for saved in [
        format!("\u{feff}leave,value\r\n{}\r\n,\r\n", CLEAN.replace('\n', "\r\n")),
        format!("sep=;\nMy leaves;\n\n{}", CLEAN.replace(',', ";").replace('.', ",")),
        CLEAN.replace(',', ",\"").replace('.', ",").replace('\n', "\"\n"),
        CLEAN.replace(',', "  ").replace('-', "−").to_lowercase(),
        CLEAN.replace(',', "\t").replace("ERTU", "True").replace("AEELV", "LEAVE").replace("?A", "A?"),
        CLEAN.lines().fold(",Leave,Equity\n".into(), |file: String, row| file + "7," + row + "\n"),
        CLEAN.replace("-13.25", "(13.25)"),
        CLEAN.replace(',', " ").replace('.', ","),
        CLEAN.replace('\n', ";;\n"),
        CLEAN.replace('\n', "\u{200b}\n").replace(",-", ",'-\u{a0}").replace(",27", ",+2.7E+01"),
        format!(",0\n{CLEAN}{CLEAN}"),
    ] {
        assert_eq!(read(&saved), Ok(read(CLEAN).unwrap()), "{saved}");
    }
}

#[test]
fn what_is_wrong_with_a_csv_is_named() {
    for (saved, cause) in [
        ("A,1\nB,1,5\n", "line 2: the row has more than a leave and a value"),
        ("leave,value\nB,1,5\n", "line 2: the row has more cells than the header"),
        ("Ä,1\n", "line 1: \"Ä\" is no leave"),
        ("A,1\nB,#N/A\n", "line 2: \"#N/A\" is no number"),
        ("?,n/a\nA,1\n", "line 1: \"n/a\" is no number"),
        ("A,1\n#NAME?,2\n", "line 2: a spreadsheet has put \"#NAME?\""),
        ("#NV;2\nA;1\n", "line 1: a spreadsheet has put"),
        ("?,25\n?,1\n", "turned letters into ?"),
        ("A,1\nB\n", "line 2: \"B\" has no value"),
        ("A,1\n,2\n", "line 2: there is a value, but no leave"),
        ("AB,1\nBA,2\n", "line 2: \"BA\" has another value"),
        ("A,2550\n", "line 1: \"A\" is worth 2550"),
        ("ABCDEFGHIJ,1\n", "longer than the 8 tiles"),
        ("ZZ,1\nA,1\n", "it has leaves with ZZ and none with AA"),
        ("cat\ndog\n", "no CSV of leaves"),
    ] {
        assert!(read(saved).unwrap_err().contains(cause), "{saved}: {:?}", read(saved));
    }
}

#[test]
fn static_ranks_by_points_and_the_table() {
    let files = [("words", "cat\nat\n"), ("keep-c", "CQVVWW,0\nCQVVW,40\n"), ("no-c", "CQVVW,1\n")];
    let files = HashMap::from(files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec())));
    let mut engine = Session::with_host(Host::bare().with_files(files));
    for line in ["setoption name Lexicon value words", "setoption name Level value static"] {
        engine.send(line);
    }
    engine.send("newgame crossword bag CATQVVW");
    for (name, word) in [("keep-c", " AT"), ("no-c", " CAT")] {
        let said = engine.send(&format!("setoption name Weights value {name}"));
        assert!(said[0].contains("the file lacks") && said[1] == "ok", "{said:?}");
        let said = engine.send("go");
        assert!(said.iter().any(|line| line.starts_with("bestmove") && line.contains(word)), "{said:?}");
    }
}

proptest! {
    #![proptest_config(crate::host::random::seeded(40))]

    #[test]
    fn each_part_of_a_hand_has_its_own_value(
        rack in prop::sample::subsequence(&["?", "?", "A", "A", "A", "Ç", "E", "E", "[L·L]", "[QU]", "Z"][..], 0..=8),
        longest in 1..=4_usize,
    ) {
        let set = TileSet::built_in("catalan").unwrap();
        let tables = Tables::new(&Lexicon::from_bytes(&set, b"de\n").unwrap().value, &Rules::default()).unwrap();
        let tile = |text| tables.rack_tile(Tile::read(text, &set).unwrap());
        let hand = Hand::from_iter(split_tiles(&rack.concat()).map(tile));
        let mut expected = HashMap::new();
        let mut builder = super::Builder::new(&set);
        for slots in hand.parts_from(1).filter(|slots| slots.count_ones() as usize <= longest) {
            let leave = Vec::from_iter(hand.part(slots).tiles().iter().rev().map(|tile| tile.tile()));
            builder.add(&leave, slots.into()).unwrap();
            expected.insert(hand.part(slots).key(), 100 * i32::from(slots));
        }
        let (table, mut parts) = (builder.finish().unwrap().value, [0; _]);
        table.of_parts(&hand, &mut parts);
        for slots in 0..=hand.all() {
            let value = expected.get(&hand.part(slots).key()).copied().unwrap_or(0);
            prop_assert_eq!((parts[usize::from(slots)], table.of(&hand.part(slots))), (value, value));
        }
    }

    #[test]
    fn no_change_to_a_klv_panics(changes in prop::collection::vec((0..44_usize, any::<u8>()), 1..4)) {
        let mut bytes = version_2([1.0; 4]);
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        prop_assert!(read(bytes).err().is_none_or(|message| message.starts_with("\"leaves\" ")));
    }
}
