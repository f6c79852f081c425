use encoding_rs::{Encoding, ISO_8859_2, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use super::{listed, open};
use crate::lexicon::{LoadError, TileSet};

const POLISH: &str = "źrebię\nłąka\nśnieg\nkość\nwąż\nćma\nkoń\nróża\nśliwka\npiątek\n";
const TURKISH: &str = "şeker\nağaç\nışık\ngüneş\nçiçek\nyağmur\nkapı\n";
const RUSSIAN: &str = "берёза\nмолоко\nулица\nсолнце\nрека\nокно\n";

fn words(bytes: &[u8], tiles: &str) -> Result<String, LoadError> {
    open("list", &[("list", bytes)], tiles).map(|loaded| listed(&loaded.value))
}

#[test]
fn a_list_gives_the_words_of_its_twin_in_utf8() {
    let lists: [(&str, &'static Encoding, &str); _] = [
        (POLISH, WINDOWS_1250, "polish"),
        (POLISH, ISO_8859_2, "polish"),
        (POLISH, WINDOWS_1250, "english"),
        (TURKISH, WINDOWS_1254, "turkish"),
        (RUSSIAN, WINDOWS_1251, "russian"),
        (RUSSIAN, KOI8_R, "russian"),
        ("tűz\nerdő\nszőlő\nkönyv\n", WINDOWS_1250, "hungarian"),
        ("città\nperché\npiù\n", WINDOWS_1252, "italian"),
        ("größe\nbär\ncafé\n", WINDOWS_1252, "german"),
    ];
    for (list, encoding, tiles) in lists {
        for text in [list.to_owned(), list.to_uppercase()] {
            let twin = words(text.as_bytes(), tiles).unwrap();
            assert_eq!(words(&encoding.encode(&text).0, tiles).unwrap(), twin, "{encoding:?}");
        }
    }
}

#[test]
fn an_encoding_that_would_invent_words_is_refused() {
    let shouted = format!("SU\n{}", TURKISH.to_uppercase());
    for (bytes, tiles, cause) in [
        (&*WINDOWS_1254.encode(&shouted).0, "english", "which is unlikely"),
        (b"su\ncr\xe8me\n", "polish", "it has \"č\""),
        (&["Straße\n".as_bytes(), b"K\xe4se\n", "grün\n".as_bytes()].concat(), "english", "it is not UTF-8"),
    ] {
        let error = words(bytes, tiles).unwrap_err();
        assert!(error.to_string().contains(cause) && error.line() == Some(2), "{error}");
    }
}

#[test]
fn a_tile_set_is_its_twin_or_is_refused() {
    let mut read = Vec::new();
    for (name, encoding) in [
        ("german", WINDOWS_1252),
        ("spanish", WINDOWS_1252),
        ("swedish", WINDOWS_1252),
        ("polish", WINDOWS_1250),
        ("hungarian", WINDOWS_1250),
        ("turkish", WINDOWS_1254),
        ("russian", WINDOWS_1251),
    ] {
        let tiles = TileSet::built_in(name).unwrap();
        match TileSet::from_bytes(&encoding.encode(&format!("{tiles:#}")).0) {
            Ok(loaded) => read.push((name, loaded.value == tiles)),
            Err(error) => assert!(error.to_string().contains("save the file as UTF-8"), "{name}: {error}"),
        }
    }
    assert!(read.len() >= 3 && read.iter().all(|&(_, is_twin)| is_twin), "{read:?}");
}
