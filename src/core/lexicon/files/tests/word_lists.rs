use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use proptest::prelude::*;

use super::{assert_warns, folder, listed, open};
use crate::lexicon::builder::Capacity;
use crate::lexicon::files::WordFile;
use crate::lexicon::{Lexicon, LoadError, LoadErrorKind, Loaded, Obscurity, TileSet, WordList};

const WORDS: &str = "FIG\nLIME\nPEAR\n";
const HEADING: &str = "for a heading";

fn load(contents: impl AsRef<[u8]>) -> Result<Loaded<Lexicon>, LoadError> {
    open("list.txt", &[("list.txt", contents.as_ref())], "english")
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
        ("- fig\n- lime\n- pear\n", &[]),
        ("3\nfig\nlime\npear\n", &[]),
        ("  70 fig\n   9 lime\n 1.5 pear\n", &[]),
        ("Fruit 2024\n\nfig,7\nlime,8\npear,9\n", &[HEADING]),
        ("FIG a sweet one\n\nLIME a sour one\nPEAR a soft one\n", &[]),
        ("fig|7\nlime|8\npear|9\n", &[]),
        ("fig:7\nlime:8\npear:9\n", &[]),
        ("['fig', 'lime', 'pear']", &[]),
        ("fig (n)\nlime - sour\npear [n -S]\n", &[]),
        ("FIG a sweet one\nLIME\nPEAR\n", &[]),
        ("FIG a sweet, soft one\nLIME a sour, green one\nPEAR a soft, green one\n", &[]),
        ("Fruit for May, 3 kinds.\n\nFIG\ta sweet one\nLIME\ta sour one\nPEAR\tsoft\n", &[HEADING]),
        ("fig,\"sweet\nand soft\"\nlime,sour\npear,soft\n", &[]),
        ("fig\t\"sweet\nlime\tsour\npear\t\"soft\n", &[]),
        ("fig, lime; pear.", &[]),
        ("My fruit\n\nfig lime pear\n", &[HEADING]),
        ("Fruit we like\n\nfig\nlime\npear\n", &[HEADING]),
        ("Fruit 2024\n\nfig\nlime\npear\n", &[HEADING]),
        ("Fruit we like\nmade in May\n=====\nfig\nlime\npear\n", &[HEADING, HEADING]),
        ("sep=;\nfruit;sold\nfig;7\n;\nlime;8\npear;9\n", &[HEADING]),
        ("Top 3 fruits,\r\nname,sold\r\nfig,7\r\nlime,8\r\npear,9\r\n", &[HEADING, HEADING]),
        ("```csv\nfig,7\nlime,8\npear,9\n```\n", &[]),
        ("fig,7\nlime,8\npear,9\nTotal,24\n", &["for a total"]),
        ("Fruit we like\nFIG a sweet one\nLIME a sour one\nPEAR a soft one\n", &[HEADING]),
        ("fig: sweet\nlime: sour\npear: soft\n", &[]),
        ("3\n\tby us all\nfig/S\nlime/SM po:noun\npear\n", &["only stems"]),
    ];
    for (text, warnings) in layouts {
        assert_gives_the_fruit(text, 0, warnings);
    }
}

#[track_caller]
fn assert_gives_the_fruit(text: &str, skipped: usize, warnings: &[&str]) {
    let loaded = load(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!((plain(&loaded.value).as_str(), loaded.value.skipped()), (WORDS, skipped), "{text:?}");
    assert_warns(&loaded.warnings, warnings, text);
}

#[test]
fn a_header_names_the_word_column_wherever_it_is() {
    for text in [
        "id,lang,word\n1,en,fig\n2,en,lime\n3,en,pear\n",
        "Term,Count\r\n\"fig\",3\r\n\"lime\",2\r\n\"pear\",1\r\n",
        ",word\n0,fig\n1,lime\n2,pear\n",
        "#,word\n1,fig\n2,lime\n3,pear\n",
        "word,origin\nfig,Latin\nlime,Arabic\npear,Latin\n",
        "lemma\tword\nfigs\tfig\nlimes\tlime\npears\tpear\n",
        "Our fruit;\n;\nclue;word\n\"sweet; soft\";fig\n\n\"sour,\nand green\";lime\nclue;word\nsoft;pear\nnone;\n",
        "| Clue | Word |\n|---|---|\n| sweet | fig |\n| sour | lime |\n| soft | pear |\n",
        "rank word count\n1 fig 9\n2 lime 8\n3 pear 7\n",
    ] {
        assert_gives_the_fruit(text, 0, &[]);
    }
}

#[test]
fn json_gives_its_words_and_not_its_keys() {
    for text in [
        r#"["fig", "lime", "pe\u0061r"]"#,
        r#"{"language": "english", "words": ["fig", "lime", "pear"], "tags": ["fruit"]}"#,
        r#"{"name": "fruit", "data": ["fig", "lime", "pear"]}"#,
        r#"{"words": {"fig": ["sweet"], "lime": ["sour"], "pear": ["soft"]}}"#,
        r#"{"fig": 1, "lime": 1, "pear": 1}"#,
        r#"[{"lang": "en", "word": "fig"}, {"word": "lime", "lang": "en"}, {"word": "pear"}]"#,
        r#"[["fig", 3], [2, "lime"], ["pear", 1]]"#,
        "{\"word\": \"fig\"}\n{\"word\": \"lime\"}\n{\"word\": \"pear\"}\n",
    ] {
        assert_gives_the_fruit(text, 0, &[]);
    }
}

#[test]
fn a_phrase_is_skipped_and_counted() {
    let layouts: [(&str, &[&str]); 6] = [
        ("star fruit;50\nfig;50\nlime;50\nugli fruit;50\npear;50\n", &["2 phrase(s)"]),
        ("star fruit\nfig\nlime\nUGLI fruit\npear\n", &["2 phrase(s)"]),
        ("star fruit, fig, lime, ugli fruit, pear", &[]),
        ("id,word\n1,star fruit\n2,fig\n3,lime\n4,\"fruit, ugli\"\n5,pear\n", &[]),
        ("word count\nfig 3\nstar fruit 2\nlime 2\nugli fruit 1\npear 1\n", &[]),
        (r#"["star fruit", "fig", "lime", "ugli fruit", "pear"]"#, &[]),
    ];
    for (text, warnings) in layouts {
        assert_gives_the_fruit(text, 2, warnings);
    }
    let mostly_phrases = load("star fruit;9\nugli fruit;8\nfig;7\n").unwrap().value;
    assert_eq!((listed(&mostly_phrases).as_str(), mostly_phrases.skipped()), ("FIG", 2));
}

#[test]
fn lines_of_many_words_give_them_all() {
    assert_eq!(listed(&load("rap, word, fig\n").unwrap().value), "FIG RAP WORD");
    for text in [
        "date damson durian\nfig feijoa\nlime lemon lychee loquat\n",
        "D: DATE, DAMSON, DURIAN\nF: FIG, FEIJOA\nL: LIME, LEMON, LYCHEE, LOQUAT\n",
        "Fruit by initial\n\nlime\tlemon\tlychee\tloquat\nfig\tfeijoa\ndate\tdamson\tdurian\n",
        "damson date durian feijoa fig\nlemon lime loquat lychee\n",
    ] {
        assert_eq!(
            listed(&load(text).unwrap().value),
            "DAMSON DATE DURIAN FEIJOA FIG LEMON LIME LOQUAT LYCHEE",
            "{text:?}"
        );
    }
}

#[test]
fn a_sorted_list_may_start_with_many_phrases() {
    let text = "a la carte\n".repeat(3000) + &"fig\nlime\npear\n".repeat(3000);
    let lexicon = load(text).unwrap().value;
    assert_eq!((plain(&lexicon).as_str(), lexicon.skipped()), (WORDS, 3000));
}

#[test]
fn definitions_are_kept() {
    for text in [
        "FIG a sweet, soft one [n]\nLIME\n",
        "fig\t7\ta sweet,  soft one [n]\t9\nlime\t3\n",
        "fig - a sweet, soft one [n]\nlime # sour\n",
        "fig,\"a sweet,\nsoft one [n]\"\nlime,\n",
        "id;meaning;word\n1;a sweet, soft one [n];fig\n2;;lime\n",
        r#"{"fig": "a sweet,\u001b\nsoft one [n]", "lime": 1}"#,
        r#"[{"definition": "a sweet, soft one [n]", "word": "fig"}, {"word": "lime"}]"#,
    ] {
        let lexicon = load(text).unwrap().value;
        assert_eq!(
            ["Fig", "lime", "pear"].map(|word| lexicon.definitions(word)),
            [vec!["a sweet, soft one [n]"], vec![], vec![]],
            "{text:?}"
        );
    }
    let lexicon = load("rose\ta flower\nit's\tit is\nrosé\ta wine\nrose\ta flower\n").unwrap().value;
    assert_eq!(lexicon.definitions("rose"), ["a flower", "a wine"]);
}

#[test]
fn long_tiles_read_back_as_they_are_written() {
    let written = "CA[LL]E\nCA[L]LA\n[CH]AL\nRAN[CH]\n";
    let loaded = open("list", &[("list", written.as_bytes())], "spanish-double").unwrap();
    assert_eq!(listed(&loaded.value), "CA[L]LA CA[LL]E [CH]AL RAN[CH]");
    assert_warns(&loaded.warnings, &[], written);
}

fn sizes(lexicon: &Lexicon) -> Option<Vec<u8>> {
    let size = |(id, _)| {
        let Obscurity(size) = lexicon.obscurity(id);
        size
    };
    lexicon.knows_commonness().then(|| lexicon.words().map(size).collect())
}

#[test]
fn a_frequency_column_says_how_common_words_are() {
    for text in [
        "word,frequency\nplum,20\nsloe,\nFig,1\nlime,5\nfig,900\npear,10\n",
        "zipf;word\n4,5;fig\n3,1;plum\n2,75;pear\n1;lime\n0;sloe\n",
        "word,count\nfig,\"1,200\"\nplum,900\npear,80\nlime,7\nsloe,n/a\n",
        "word;count\nfig;1.200\nplum;900\npear;80\nlime;7\nsloe;0\n",
        "word\tcount\nfig\t1\u{a0}200\u{a0}000\nplum\t9'000\npear\t1 200,5\nlime\t7\nsloe\t\n",
        "word;freq\nfig;2\nplum;1,200\npear;0,9\nlime;0,125\nsloe;0\n",
        "word,zipf\nfig,5\nplum,4.125\npear,3\nlime,2.250\nsloe,0\n",
        "rank word\n1 fig\n2 plum\n3 pear\n4 lime\n5 sloe\n",
        r#"[{"word": "fig", "freq": 1e-3}, {"word": "plum", "freq": 1e-4}, {"word": "pear", "freq": 1e-5},
            {"word": "lime", "freq": 1e-6}, {"word": "sloe"}]"#,
    ] {
        assert_eq!(sizes(&load(text).unwrap().value), Some(vec![10, 80, 70, 50, 80]), "{text:?}");
    }
}

#[test]
fn other_numbers_leave_commonness_a_guess() {
    for text in ["fig,9\nlime,1\n", "word,score\nfig,9\nlime,1\n", "word,count\nfig,1\nlime,1\n"] {
        assert_eq!(sizes(&load(text).unwrap().value), None, "{text:?}");
    }
    let files = [("list", b"word,count\nfig,9\nlime,1\n".as_slice())];
    assert_eq!(sizes(&open("list#unranked", &files, "english").unwrap().value), None);
}

#[test]
fn a_list_past_its_capacity_is_refused_but_repeats_are_free() {
    let spell = |text: &str, words, letters| {
        let file = WordFile::read("list", &folder(&[("list", text.as_bytes())])).unwrap();
        let outcome = file.spell(&TileSet::english(), Capacity { words, letters });
        outcome.map(|loaded| listed(&loaded.value)).map_err(|fault| (fault.kind(), fault.to_string()))
    };
    let refusal = |message: &str| Err((LoadErrorKind::Limit, format!("has more than the {message}")));
    for text in ["pear\nfig\nlime\n", &"pear\nfïg\nlime\n".repeat(50), r#"["pear", "fig", "lime"]"#] {
        assert_eq!(spell(text, 3, 11), Ok("FIG LIME PEAR".into()));
        assert_eq!(spell(text, 2, 11), refusal("2 words that a list may have"));
        assert_eq!(spell(text, 3, 10), refusal("10 letters that a list's words may have in all"));
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| "\u{feff}fig\r\nlimé\r\npear".encode_utf16().flat_map(bytes).collect();
    let encodings: [(Vec<u8>, &[&str]); 5] = [
        (utf16(u16::to_le_bytes), &[]),
        (gzip(&utf16(u16::to_be_bytes)), &[]),
        ([gzip(b"fig\n"), gzip(b"lime\npear\n")].concat(), &[]),
        ("fig\nlime\u{301}\npear".into(), &[]),
        (b"fig\nlim\xe9\npear".into(), &["read as windows-1252"]),
    ];
    for (bytes, warnings) in encodings {
        let loaded = load(&bytes).unwrap();
        assert_eq!(plain(&loaded.value), WORDS, "{bytes:?}");
        assert_warns(&loaded.warnings, warnings, &String::from_utf8_lossy(&bytes));
    }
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
fn a_lone_name_is_a_header_only_in_a_spreadsheet() {
    assert_eq!(listed(&load("word\nfig\n").unwrap().value), "FIG WORD");
    assert_eq!(listed(&open("a.csv", &[("a.csv", b"word\nfig\n")], "english").unwrap().value), "FIG");
}

#[test]
fn a_refusal_names_its_cause() {
    let refusals: [(&[u8], &str); _] = [
        (b"id,lang,word\n", "line 1: there is a header, but no row"),
        (b"# fruit\nword\tcount\n\n", "line 2: there is a header, but no row"),
        (b"clue,word\n\nsweet, soft,fig\n", "line 3: the row has more cells"),
        (b"{\"words\": [\n\"fig\"\n\"lime\"]}", "line 3: it is not valid JSON"),
        (b"[\n{\"name\": \"fig\"}]", "line 2: the row has no \"word\" key"),
        (br#"{"easy": ["fig", "lime", "pear"], "hard": ["sloe"]}"#, "a member named \"words\""),
        (b"", "has no words"),
        (b"# nothing\n", "has no words"),
        ("жук\nёж\n".as_bytes(), "(2 skipped)"),
        (b"ice cream\nhot dog\nad hoc\n", "line 1: \"ice cream\" may be a phrase"),
        (b"ICE CREAM\nHOT DOG\nAD HOC\n", "line 1: \"ICE CREAM\" may be a phrase"),
        (b"plum\nfig a sweet one\nlime a sour one\n", "line 2: \"fig a sweet one\" may be"),
        (b"pear fig lime\nsloe date plum\n", "a tab before any definition"),
        (b"pear,fig,lime\nsloe,date,plum\n", "line 1: \"pear,fig,lime\" has several columns"),
        (b"word,count\nfig,9\nlime,1,200\n", "line 3: the row has more cells"),
        (b"word;count\nfig;4,5\nlime;4.5\n", "line 2: \"4,5\" is no number"),
        (b"[\n\"fig\",\n]", "line 3: it is not valid JSON"),
        (b"f\0i\0g\0", "is not plain text"),
        (b"PK\x03\x04\x14\0fig", "is not plain text"),
        (b"{\\rtf1 fig\nlime}", "line 1"),
        (b"\n<!DOCTYPE html>\nfig\n</html>\n", "web page"),
        (&gzip(b"fig\nlime\n")[..16], "damaged gzip"),
    ];
    for (bytes, cause) in refusals {
        let error = load(bytes).unwrap_err();
        assert!(error.to_string().contains(cause) && !error.is_limit(), "{error}");
    }
    assert!(
        WordList::open("no such list", &folder(&[]))
            .unwrap_err()
            .to_string()
            .contains("no built-in name (english)")
    );
}

#[test]
fn a_list_may_not_unpack_past_the_limit() {
    let bomb = gzip(&[b'\n'; 1 << 20]).repeat(257);
    assert!(load(bomb).unwrap_err().is_limit());
}

#[test]
fn an_open_list_is_spelled_again_without_its_file() {
    let list = WordList::open("list", &folder(&[("list", "año\nanzuelo\nkilo\n".as_bytes())])).unwrap();
    let spelled = |tiles| plain(&list.spell(&TileSet::built_in(tiles).unwrap()).unwrap().value);
    assert_eq!(spelled("english"), "ANO\nANZUELO\nKILO\n");
    assert_eq!(spelled("spanish"), "ANZUELO\nAÑO\n");
}

proptest! {
    #![proptest_config(crate::host::random::seeded(256))]

    #[test]
    fn what_we_write_reads_back_in_silence(words in prop::collection::vec("word|term|count|[a-eäöü]{2,5}", 1..5)) {
        let tiles = TileSet::built_in("german").unwrap();
        let written = plain(&Lexicon::from_words(&tiles, &words));
        let loaded = Lexicon::from_bytes(&tiles, written.as_bytes()).unwrap();
        prop_assert_eq!((plain(&loaded.value), loaded.value.skipped(), loaded.warnings), (written, 0, vec![]));
    }

    #[test]
    fn any_text_gives_one_line_messages(text in "([a-cé1 ,:.#'\"/\t\r\n\u{2028}{}\\[\\]]|word|count|total|\n\n){0,40}") {
        let messages = load(text).map_or_else(|error| vec![error.to_string()], |loaded| loaded.warnings);
        prop_assert!(!messages.concat().contains(crate::text::is_disruptive));
    }
}
