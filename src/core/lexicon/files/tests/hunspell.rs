use proptest::prelude::*;

use super::{assert_warns, folder, listed, open};
use crate::lexicon::builder::Capacity;
use crate::lexicon::files::WordFile;
use crate::lexicon::{Lexicon, LoadError, LoadErrorKind, Loaded, TileSet};

fn load(affixes: impl AsRef<[u8]>, stems: impl AsRef<[u8]>) -> Result<Loaded<Lexicon>, LoadError> {
    open("xx.dic", &[("xx.aff", affixes.as_ref()), ("xx.dic", stems.as_ref())], "polish")
}

fn words(affixes: &str, stems: &str) -> String {
    listed(&load(affixes.replace("; ", "\n"), format!("9\n{}", stems.replace("; ", "\n"))).unwrap().value)
}

#[test]
fn a_suffix_goes_where_its_condition_holds() {
    let affixes = "SFX S Y 3; SFX S y ies [^aeo]y; SFX S 0 s [aeo]y; SFX S 0 s [^y]";
    assert_eq!(
        words(affixes, "fly/S; day/S; cat/S\tpo:noun; rice po:noun"),
        "CAT CATS DAY DAYS FLIES FLY RICE"
    );
}

#[test]
fn a_prefix_and_a_suffix_go_together_only_if_both_cross() {
    let affixes =
        "PFX U Y 1; PFX U 0 un .; PFX R N 1; PFX R 0 re .; SFX S Y 1; SFX S 0 s .; SFX D N 1; SFX D 0 d e";
    assert_eq!(words(affixes, "tie/URSD"), "RETIE TIE TIED TIES UNTIE UNTIES");
}

#[test]
fn an_affix_may_allow_another() {
    let affixes = "SFX A Y 1; SFX A 0 able/SU .; SFX S Y 1; SFX S 0 s/S .; PFX U Y 1; PFX U 0 un .; PFX R Y 1; PFX R 0 re/S .";
    assert_eq!(
        words(affixes, "do/A; mit/R"),
        "DO DOABLE DOABLES MIT REMIT REMITS REMITSS UNDOABLE UNDOABLES"
    );
}

#[test]
fn what_cannot_stand_alone_is_left_out() {
    let affixes =
        "NEEDAFFIX n; ONLYINCOMPOUND c; SFX S Y 2; SFX S 0 s .; SFX S 0 o/c .; SFX I Y 1; SFX I 0 ing/nS .";
    assert_eq!(words(affixes, "scissor/nS; geo/cS; tid/nI"), "SCISSORS TIDINGS");
}

#[test]
fn a_forbidden_word_is_left_out_however_it_is_made() {
    assert_eq!(words("FORBIDDENWORD !; SFX S Y 1; SFX S 0 s .", "foot/S; foots/!; teh/!S"), "FOOT");
}

#[test]
fn symbols_that_keep_their_case_are_no_words() {
    let affixes = "KEEPCASE K\nPFX U N 2\nPFX U 0 k .\nPFX U 0 Z .\n";
    let files =
        [("xx.aff", affixes.as_bytes()), ("xx.dic", b"6\nW/UK\ng/UK\nmmHg/K\nbar/UK\nbar\njanuari/K\n")];
    let words = |name| listed(&open(name, &files, "english").unwrap().value);
    assert_eq!(words("xx.dic"), "BAR JANUARI");
    assert_eq!(words("xx.dic#anycase"), "BAR JANUARI KBAR KG KW MMHG ZBAR ZG ZW");
}

#[test]
fn the_halves_of_a_circumfix_go_together() {
    let affixes = "CIRCUMFIX X; PFX G Y 1; PFX G 0 ge/X .; SFX T Y 2; SFX T en t/GX en; SFX T n 0/G n";
    assert_eq!(words(affixes, "sagen/T"), "GESAGT SAGE SAGEN");
}

#[test]
fn a_whole_stem_is_stripped_only_under_fullstrip() {
    assert_eq!(words("SFX W Y 1; SFX W go went go", "go/W"), "GO");
    assert_eq!(words("FULLSTRIP; SFX W Y 1; SFX W go went go", "go/W"), "GO WENT");
}

#[test]
fn flags_may_be_written_in_every_way() {
    for (head, plural, other, flags) in [
        ("FLAG long", "Aa", "Ab", "ZzAa"),
        ("FLAG num", "12", "1", "7,12"),
        ("FLAG UTF-8", "é", "è", "üé"),
        ("AF 2; AF T # 1; AF SZ # 2", "S", "T", "2"),
    ] {
        let affixes = format!("{head}; SFX {plural} Y 1; SFX {plural} 0 s; SFX {other} Y 1; SFX {other} 0 z");
        assert_eq!(words(&affixes, &format!("cat/{flags}")), "CAT CATS", "{head}");
    }
}

#[test]
fn ignored_characters_remarks_and_phrases_make_no_words() {
    assert_eq!(words("IGNORE -", "\tby us all; co-op; ad hoc; 10/nm"), "COOP");
}

#[test]
fn both_files_are_in_the_encoding_that_the_affix_file_names() {
    let affixes = b"# Polish\r\nSET ISO8859-2\r\nSFX A Y 1\r\nSFX A a \xb1 a\r\n";
    for stems in [b"1\n\xb3za/A\n".as_slice(), "\u{feff}1\r\nłza/A\r\n".as_bytes()] {
        let loaded = load(affixes, stems).unwrap();
        assert_eq!(listed(&loaded.value), "ŁZA ŁZĄ");
        assert_warns(&loaded.warnings, &[], "xx.dic");
    }
}

#[test]
fn leaving_out_compounds_is_said() {
    assert_warns(&load("COMPOUNDFLAG C\n", "2\nsun/C\nset/C\n").unwrap().warnings, &["compounds"], "xx.dic");
}

#[test]
fn the_stems_alone_are_those_that_the_first_release_read() {
    let stems = b"4\n\tby us all\n\xb3za/A\nteh/!\nad hoc\n10/nm\n";
    let files = [("xx.dic", stems.as_slice()), ("xx.aff", b"SET ISO8859-2\nFORBIDDENWORD !\n")];
    assert_eq!(listed(&open("xx.dic#stems", &files, "polish").unwrap().value), "AD ŁZA NM TEH");
}

#[test]
fn a_refusal_names_its_file_and_line() {
    for (affixes, stems, cause) in [
        ("", b"cat/S\n".as_slice(), "\"xx.dic\" line 1: a Hunspell .dic starts with its number"),
        ("", b"0\n", "\"xx.dic\" line 1: there is a header, but no row"),
        ("\nSFX S Y many\n", b"1\ncat\n", "the .aff line 2: expected an affix's header"),
        ("FLAG num\nNEEDAFFIX x\n", b"1\ncat\n", "the .aff line 2: \"x\" is no flag"),
        ("SET ISO8859-1\n", b"3\nf\xc3\xbcr\nK\xe4se\nStra\xc3\x9fe\n", "\"xx.dic\" line 3: it is not UTF-8"),
        ("SET EBCDIC\n", b"1\nc\xe1t\n", "the .aff line 1: its encoding, \"EBCDIC\", is not known"),
    ] {
        let error = load(affixes, stems).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn too_many_forms_are_refused_even_if_they_are_all_one_word() {
    let kind = |rules: &[String], words| {
        let affixes = format!("SFX A Y 1\n{}", rules.concat());
        let files = folder(&[("xx.aff", affixes.as_bytes()), ("xx.dic", b"1\nab/A\n")]);
        let outcome = WordFile::read("xx.dic", &files)
            .unwrap()
            .spell(&TileSet::english(), Capacity { words, letters: 9999 });
        outcome.map(|loaded| loaded.value.len()).map_err(|fault| fault.kind())
    };
    let distinct = Vec::from_iter(('a'..='j').map(|letter| format!("SFX A 0 {letter}/A .\n")));
    assert_eq!((kind(&distinct, 111), kind(&distinct, 110)), (Ok(111), Err(LoadErrorKind::Limit)));
    let alike = vec!["SFX A 0 0/A .\n".to_owned(); 100];
    assert_eq!((kind(&alike, 9999), kind(&alike, 111)), (Ok(1), Err(LoadErrorKind::Limit)));
}

proptest! {
    #![proptest_config(crate::host::random::seeded(256))]

    #[test]
    fn any_rules_give_one_line_messages(
        affixes in "(([SP]FX|AF|FLAG|NEEDAFFIX|IGNORE)( ([AYé01.]|num|long|a/A|\\[\\^?a\\]?)){0,5}\n){0,8}",
        stems in "2\n([aé/A1 :\t\n\u{1b}]){0,12}",
    ) {
        let messages = load(affixes, stems).map_or_else(|error| vec![error.to_string()], |loaded| loaded.warnings);
        prop_assert!(!messages.concat().contains(crate::text::is_disruptive));
    }
}
