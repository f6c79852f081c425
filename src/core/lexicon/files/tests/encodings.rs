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
        ("café\nŠkoda\ncœur\nété\n", WINDOWS_1252, "french"),
        ("bär\tein „Tier“ – groß…\nöl\t‚fett‘\n", WINDOWS_1252, "german"),
        ("cat\ta “pet”—it’s small…\ndog\tpp. 3–4, north–south\ncafé\t‘bar’\n", WINDOWS_1252, "english"),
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

#[test]
fn a_list_from_an_old_mac_or_dos_is_refused() {
    for (bytes, tiles) in [
        (&b"ami\ncaf\x8e\n\x8el\x8fve\nfr\x8fre\nc\xcfur\n\x8et\x8e\n"[..], "french"), // Mac Roman
        (b"ami\ncaf\x82\n\x82l\x8ave\n\x82t\x82\n", "french"),                         // CP850
        (b"AMI\nCAF\x83\n\x83T\x83\n", "french"),                                      // Mac Roman
        (b"stra\xe1e\nb\x84r\nm\x81de\n\x94l\n", "german"),                            // CP850
        (b"haus\nb\x8ar\nstra\xa7e\nm\x9fde\n\x9al\n", "german"),                      // Mac Roman
        (b"HAUS\nB\x8eR\nM\x9aDE\n", "german"),                                        // CP437
        (b"casa\ncitt\x88\nperch\x8e\npi\x9d\n", "italian"),                           // Mac Roman
        (b"casa\ncitt\x85\nperch\x82\npi\x97\n", "italian"),                           // CP850
        (b"casa\na\x96o\ncanci\x97n\n", "spanish"),                                    // Mac Roman
        (b"casa\na\xa4o\ncanci\xa2n\n", "spanish"),                                    // CP850
        (b"tea\ncaf\x8e\n", "english"),                                                // Mac Roman
        (b"tea\ncaf\x82\n", "english"),                                                // CP437
        (b"CASA\nPER\xf1\nCITT\xcb\n", "italian"),                                     // Mac Roman
        (b"casa\na\x87\xc6o\np\xc6o\n", "portuguese"),                                 // CP850
    ] {
        let error = words(bytes, tiles).expect_err(&bytes.escape_ascii().to_string());
        let message = error.to_string();
        assert!(message.contains("read as ") && message.contains("save the file as UTF-8"), "{message}");
        assert_eq!(error.line(), Some(2), "{message}");
    }
}
