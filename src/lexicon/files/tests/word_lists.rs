use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;

use super::{assert_warns, file};
use crate::host::Disk;
use crate::lexicon::{Lexicon, LoadError, Loaded, TileSet, WordList};

const WORDS: &str = "FIG\nLIME\nPEAR\n";
const HEADING: &str = "for a heading";
const FIRST_WORD: &str = "only the first word";
const ONE_LINE: &str = "is one line";

fn load(contents: impl AsRef<[u8]>) -> Result<Loaded<Lexicon>, LoadError> {
    Lexicon::load(&file("list.txt", contents).0, "english")
}

fn plain(lexicon: &Lexicon) -> String {
    lexicon.to_string()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn every_layout_gives_the_same_words() {
    let layouts: &[(&str, &[&str])] = &[
        ("pear\nFig\nLIME\nfig", &[]),
        ("\u{feff}fig\r\nlime\r\npear\r\n\u{1a}", &[]),
        ("fig\rlime\rpear\r", &[]),
        ("# fruit\n\n  fig \n// sour\nlime # green\n\u{a0}pear\u{200b}\n", &[]),
        ("fig%\nlime*\npear!\n", &[]),
        ("1. fig\n2) lime\n3.pear\n", &[]),
        ("- fig.\n- lime.\n- pear.\n", &[]),
        ("3\nfig\nlime\npear\n", &[]),
        ("  70 fig\n   9 lime\n 1.5 pear\n", &[]),
        ("fig|7\nlime|8\npear|9\n", &[]),
        ("fig:7\nlime:8\npear:9\n", &[]),
        ("[\n  \"fig\",\n  'lime',\n  “pear”\n]\n", &[]),
        ("fig, lime; pear.", &[ONE_LINE]),
        ("[\"fig\",\"lime\",\"pear\"]\n", &[ONE_LINE]),
        ("My fruit\n\nfig lime pear\n", &[HEADING, ONE_LINE]),
        ("Fruit we like\nfig\nlime\npear\n", &[HEADING]),
        ("Fruit 2024\n\nfig\nlime\npear\n", &[HEADING]),
        ("Fruit we like\nmade in May\n=====\nfig\nlime\npear\n", &[HEADING, HEADING]),
        ("sep=;\nfruit;sold\nfig;7\n;\nlime;8\npear;9\n", &[HEADING]),
        ("Top 3 fruits,\r\nname,sold\r\nfig,7\r\nlime,8\r\npear,9\r\n", &[HEADING, HEADING]),
        ("```csv\nfig,7\nlime,8\npear,9\n```\n", &[]),
        ("fig,7\nlime,8\npear,9\nTotal,24\n", &["for a total"]),
        (",word\n0,fig\n1,lime\n2,pear\n", &[HEADING]),
        ("word,meaning\nfig,sweet\nlime,sour\npear,soft\n", &[HEADING, FIRST_WORD]),
        ("Fruit we like\nFIG a sweet one\nLIME a sour one\nPEAR a soft one\n", &[HEADING, FIRST_WORD]),
        ("fig a sweet one\n\nlime a sour one\n\npear a soft one\n", &[FIRST_WORD]),
        ("fig a sweet one\nlime\npear a soft one\n", &[FIRST_WORD]),
        ("fig: sweet\nlime: sour\npear: soft\n", &[FIRST_WORD]),
        ("3\n\tby us all\nfig/S\nlime/SM po:noun\npear\n", &["only stems"]),
    ];
    for (text, warnings) in layouts {
        let loaded = load(text).unwrap();
        assert_eq!((plain(&loaded.value).as_str(), loaded.value.skipped()), (WORDS, 0), "{text:?}");
        assert_warns(&loaded.warnings, warnings, text);
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| "\u{feff}fig\r\nlimé\r\npear".encode_utf16().flat_map(bytes).collect();
    let encodings: [(Vec<u8>, &[&str]); 6] = [
        (utf16(u16::to_le_bytes), &[]),
        (gzip(&utf16(u16::to_be_bytes)), &[]),
        ([gzip(b"fig\n"), gzip(b"lime\npear\n")].concat(), &[]),
        ("fig\nlime\u{301}\npear".into(), &[]),
        (b"fig\nlim\xe9\npear".into(), &["the file is not UTF-8"]),
        (["fïg\npeär\n".as_bytes(), b"lim\xe9"].concat(), &["parts of the file"]),
    ];
    for (bytes, warnings) in encodings {
        let loaded = load(&bytes).unwrap();
        assert_eq!(plain(&loaded.value), WORDS, "{bytes:?}");
        assert_warns(&loaded.warnings, warnings, &String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_dictionary_is_in_the_encoding_that_its_affix_file_names() {
    let (path, folder) = file("pl.dic", b"2\n\xb3za/A\nlas\n");
    std::fs::write(folder.path().join("pl.aff"), "# Polish\r\nSET ISO8859-2\r\n").unwrap();
    let loaded = Lexicon::load(&path, "Polish").unwrap();
    assert_eq!(plain(&loaded.value), "LAS\nŁZA\n");
    assert_warns(&loaded.warnings, &["only stems"], "pl.dic");
}

#[test]
fn what_is_no_word_is_counted_and_never_mended() {
    let long = "z".repeat(65);
    let loaded =
        load(format!("fig\nfig's\nfigs'\n'tis\nanti-\netc.\nc:a\n2nd\n42\nq\nжук\n{long}\n")).unwrap();
    assert_eq!((plain(&loaded.value).as_str(), loaded.value.skipped()), ("FIG\n", 11));
    assert_warns(&loaded.warnings, &["most of the list"], "odd entries");
}

#[test]
fn a_lone_header_is_kept_but_doubted() {
    let loaded = load("word\nfig\n").unwrap();
    assert_eq!(plain(&loaded.value), "FIG\nWORD\n");
    assert_warns(&loaded.warnings, &["if it is a heading"], "a lone header");
}

#[test]
fn a_refusal_names_its_cause() {
    let refusals: [(&[u8], &str); 8] = [
        (b"", "has no words"),
        (b"# nothing\n", "has no words"),
        ("жук\nёж\n".as_bytes(), "(2 skipped)"),
        (b"f\0i\0g\0", "is not text"),
        (b"PK\x03\x04fig", "zip archive"),
        (b"{\\rtf1 fig\nlime}", "RTF"),
        (b"\n<!DOCTYPE html>\nfig", "web page"),
        (&gzip(b"fig\nlime\n")[..16], "damaged gzip"),
    ];
    for (bytes, cause) in refusals {
        let error = load(bytes).unwrap_err();
        assert!(error.to_string().contains(cause) && !error.is_limit(), "{error}");
    }
    assert!(
        WordList::open("no such list", &Disk).unwrap_err().to_string().contains("no built-in name (english)")
    );
}

#[test]
fn a_list_may_not_unpack_past_the_limit() {
    let bomb = gzip(&[b'\n'; 1 << 20]).repeat(257);
    assert!(load(bomb).unwrap_err().is_limit());
}

#[cfg(unix)]
#[test]
fn a_list_that_never_ends_is_refused() {
    assert!(WordList::open("/dev/zero", &Disk).unwrap_err().is_limit());
}

#[test]
fn an_open_list_is_spelled_again_without_its_file() {
    let list = WordList::open(&file("list.txt", "año\nanzuelo\nkilo\n").0, &Disk).unwrap();
    let spelled = |tiles| plain(&list.spell(&TileSet::built_in(tiles).unwrap()).unwrap().value);
    assert_eq!(spelled("english"), "ANO\nANZUELO\nKILO\n");
    assert_eq!(spelled("spanish"), "ANZUELO\nAÑO\n");
}

proptest! {
    #![proptest_config(crate::random::seeded(256))]

    #[test]
    fn what_we_write_reads_back_in_silence(words in prop::collection::vec("word|term|count|[a-eäöü]{2,5}", 1..5)) {
        let tiles = TileSet::built_in("german").unwrap();
        let written = plain(&Lexicon::from_words(&tiles, &words));
        let loaded = Lexicon::load(&file("list.txt", &written).0, "german").unwrap();
        prop_assert_eq!((plain(&loaded.value), loaded.value.skipped(), loaded.warnings), (written, 0, vec![]));
    }

    #[test]
    fn any_text_gives_one_line_messages(text in "([a-cé1 ,:.#'\"/\t\r\n\u{2028}]|word|\n\n){0,40}") {
        let messages = load(text).map_or_else(|error| vec![error.to_string()], |loaded| loaded.warnings);
        prop_assert!(!messages.concat().contains(crate::text::is_disruptive));
    }
}
