//! Word lists and tile sets, through the real binary. The forms themselves are tested beside their readers.

pub mod common;

use std::fs;
use std::path::MAIN_SEPARATOR;
use std::path::Path;

use common::{pipe, replies, tilewright};
use tempfile::TempDir;

#[test]
fn words_prints_the_list_in_the_order_of_its_alphabet() {
    let output =
        pipe(tilewright().args(["words", "--tiles", "spanish", "--lexicon", "languages/spanish.txt"]), "");
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "AÑIL\nAÑO\nAÑOS\nCANA\nCANCION\nCAÑA\nNIÑA\nNIÑO\n"
    );
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_change_of_tiles_spells_the_list_again() {
    let answers = replies(
        "setoption name Lexicon value languages/spanish.txt\ncheck ano\ncheck kilo\n\
         setoption name Tiles value Spanish\ncheck ano\ncheck kilo\ncheck AÑO\n",
    );
    let expected =
        ["words 8 skipped 1", "valid yes", "valid yes", "tiles 95", "valid no", "valid no", "valid yes"];
    assert_eq!(answers, expected.map(|reply| format!("ok {reply}\n")).concat());
}

#[test]
fn a_failed_load_leaves_the_old_list_and_tiles() {
    let answers = replies(
        "setoption name Lexicon value classic/dictionary.txt\nsetoption name Lexicon value classic\n\
         setoption name Tiles value classic/dictionary.txt\ncheck arctan\ncheck apple\n",
    );
    let starts: Vec<_> = answers.lines().map(|line| line.split(" \"").next().unwrap()).collect();
    assert_eq!(starts, ["ok words 12 skipped 1", "error file", "error file", "ok valid yes", "ok valid no"]);
}

#[cfg(unix)]
#[test]
fn a_list_can_come_down_a_pipe_and_its_warnings_go_to_stderr() {
    let output = pipe(tilewright().args(["words", "--lexicon", "/dev/stdin"]), b"pear\ncaf\xe9\n");
    assert_eq!(output.stdout, b"CAFE\nPEAR\n");
    assert_eq!(output.stderr, b"warning: the file is not UTF-8, so it was read as windows-1252\n");
}

#[cfg(unix)]
#[test]
fn a_list_that_never_ends_is_past_a_limit() {
    assert!(replies("setoption name Lexicon value /dev/zero\n").starts_with("error limit"));
}

const LANGUAGES: [(&str, &str); 6] = [
    ("spanish-double", "spanish-double"),
    ("catalan", "catalan"),
    ("hungarian", "hungarian"),
    ("languages/welsh-tiles.csv", "welsh"),
    ("russian", "russian"),
    ("turkish", "turkish"),
];

fn quoted(path: &Path) -> String {
    shell_words::quote(path.to_str().unwrap()).into()
}

fn succeed(arguments: &str, input: &str) -> String {
    let output = pipe(tilewright().args(shell_words::split(arguments).unwrap()), input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_language_trains_weights_that_the_engine_then_uses() {
    let folder = TempDir::new().unwrap();
    let (weights, rules) = (folder.path().join("weights"), "size 4x4 start A1");
    for (tiles, words) in LANGUAGES {
        let flags = format!("--tiles {tiles} --lexicon languages/{words}.txt");
        succeed(&format!("train {flags} --games 20 --rules '{rules}' --out {}", quoted(&weights)), "");
        // So few games leave the general weights as they were, and zeros are sure to show.
        let mut file = std::fs::read(&weights).unwrap();
        file.iter_mut().skip_while(|byte| **byte != b'\n').skip(1).for_each(|byte| *byte = 0);
        std::fs::write(&weights, file).unwrap();
        let opinion = |weights: &dyn std::fmt::Display| {
            let input = format!("setoption name Weights value {weights}\nnewgame {rules}\ngo level static\n");
            succeed(&flags, &input).lines().find(|line| line.starts_with("info")).unwrap().to_owned()
        };
        assert_ne!(opinion(&weights.display()), opinion(&"default"), "{tiles}");
    }
}

#[test]
fn a_terminal_game_with_long_tiles_is_saved_and_resumed() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.wgi");
    let flags = "--tiles spanish-double --lexicon languages/spanish-double.txt --level greedy --start A1";
    succeed(&format!("scramble {flags} --bag CA[LL]EOOOO[CH]EIIII --save {}", quoted(&file)), "A1 a calle\n");
    assert!(fs::read_to_string(&file).unwrap().ends_with("play A1 a CA[LL]E\nplay A1 d CO[CH]E\n"));
    let screen = succeed(&format!("scramble --resume {}", quoted(&file)), "");
    let rows = Vec::from_iter(screen.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert!(rows.contains(&"A C A [LL] E . . . . . .".into()), "{screen}");
}

#[test]
fn the_terminal_writes_turkish_in_its_own_lower_case() {
    let screen = succeed("boggle --tiles turkish --lexicon languages/turkish.txt --tray KI/İR", "kır\n");
    assert!(screen.contains("1\tkır\n") && screen.contains("kir") && screen.contains("ırk"), "{screen}");
}

#[test]
fn a_match_gives_engines_long_tiles_and_its_games_replay() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("match.jsonl");
    let flags = "--tiles languages/welsh-tiles.csv --lexicon languages/welsh.txt --nodes 1 --pairs 10";
    let engines = "--engine name=a option.Level=greedy --engine name=b option.Level=static";
    assert!(succeed(&format!("match {flags} {engines} --out {}", quoted(&file)), "").contains("Forfeits: 0"));
    let games = fs::read_to_string(&file).unwrap();
    let long = games.lines().position(|game| ["[LL]", "[TH]", "[DD]"].iter().any(|tile| game.contains(tile)));
    let replay = replies(succeed(&format!("report {} --game {}", quoted(&file), long.unwrap()), ""));
    assert!(replay.contains("gameover") && !replay.contains("error"), "{replay}");
}

/// Runs the program in a copy of `fixtures/hunspell`, and gives what it printed.
fn beside_a_dictionary(folder: &TempDir, arguments: &str, input: &str) -> String {
    for fixture in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/hunspell")).unwrap() {
        let fixture = fixture.unwrap();
        let copy = folder.path().join(fixture.file_name());
        if !copy.exists() {
            fs::copy(fixture.path(), copy).unwrap();
        }
    }
    let output = pipe(tilewright().current_dir(folder).args(arguments.split_whitespace()), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_match_that_began_with_stems_goes_on_with_them_and_a_new_one_has_affixes() {
    let folder = TempDir::new().unwrap();
    let run = |arguments: &str| beside_a_dictionary(&folder, arguments, "");
    let engines = "--engine name=a option.Level=greedy --engine name=b option.Level=greedy --nodes 1";
    for (file, words, name) in [("stems.jsonl", 14, "small.dic#stems"), ("new.jsonl", 21, "small.dic")] {
        run(&format!("match --lexicon small.dic {engines} --pairs 2 --out {file}"));
        let lines = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(lines.contains(&format!(r#""source":"small.dic","count":{words},"#)), "{lines}");
        assert_eq!(lines.lines().count(), 5);
        assert!(run(&format!("report {file} --game 1")).contains(&format!("Lexicon value {name}\n")));
    }
}

#[test]
fn a_saved_game_with_a_stem_that_cannot_stand_alone_goes_on() {
    let folder = TempDir::new().unwrap();
    assert_eq!(beside_a_dictionary(&folder, "--lexicon small.dic", "check trouser\n"), "ok valid no\n");
    for arguments in ["--resume stems.wgi", "--resume stems.wgi --lexicon small.dic", "--resume again.wgi"] {
        beside_a_dictionary(&folder, &format!("scramble --save again.wgi {arguments}"), "");
        let saved = fs::read_to_string(folder.path().join("again.wgi")).unwrap();
        assert!(saved.contains("small.dic#stems\n") && saved.contains("play A1 a TROUSER\n"), "{saved}");
    }
}

#[test]
fn a_game_and_a_match_that_had_a_dictionarys_symbols_go_on_with_them() {
    let folder = TempDir::new().unwrap();
    let (run, at) =
        (|arguments: &str| beside_a_dictionary(&folder, arguments, ""), |name| folder.path().join(name));
    fs::write(at("units.aff"), "KEEPCASE K\n").unwrap();
    fs::write(at("units.dic"), "3\nkW/K\nat\nta\n").unwrap();
    fs::write(
        at("old.wgi"),
        "setoption name Lexicon value units.dic\nnewgame scramble start A1 bag KW\nplay A1 a KW\n",
    )
    .unwrap();
    run("scramble --resume old.wgi --save new.wgi");
    assert!(fs::read_to_string(at("new.wgi")).unwrap().contains("units.dic#anycase\n"));

    let engines = "--engine name=a option.Level=greedy --engine name=b option.Level=greedy --nodes 1 --out m";
    run(&format!("match --lexicon units.dic#anycase {engines} --pairs 1"));
    fs::write(at("m"), fs::read_to_string(at("m")).unwrap().replace("#anycase", "")).unwrap();
    run(&format!("match --lexicon units.dic {engines} --pairs 2"));
    assert!(run("report m --game 4").contains("Lexicon value units.dic#anycase\n"));
}

#[test]
fn a_saved_game_whose_tiles_may_be_a_file_or_built_in_asks_which() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("dutch"), "letter count value\nA 20 1\nT 20 7\n").unwrap();
    let game = "setoption name Tiles value dutch\nnewgame scramble start A1 bag AT\nplay A1 a AT\n";
    fs::write(folder.path().join("old.wgi"), game).unwrap();
    let refusal = pipe(tilewright().current_dir(&folder).args(["scramble", "--resume", "old.wgi"]), "");
    assert!(
        !refusal.status.success() && String::from_utf8_lossy(&refusal.stderr).contains("--tiles ./dutch")
    );
    beside_a_dictionary(&folder, "scramble --resume old.wgi --tiles ./dutch --save new.wgi", "");
    assert!(
        fs::read_to_string(folder.path().join("new.wgi"))
            .unwrap()
            .contains(&format!("{MAIN_SEPARATOR}dutch\n"))
    );
}

#[test]
fn engines_get_the_referees_tiles_even_if_rare_letters_are_plentiful_and_cheap() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("odd"), "letter count value\nA 3 20\nE 3 20\nD 20 1\nB 20 1\n").unwrap();
    let engines = "--engine name=a option.Level=greedy --engine name=b option.Level=greedy --nodes 1";
    let report = beside_a_dictionary(&folder, &format!("match --tiles odd {engines} --pairs 2 --out m"), "");
    assert!(report.contains("Forfeits: 0"), "{report}");
}

const GREEDY_PAIR: &str = "--engine name=a option.Level=greedy --engine name=b option.Level=greedy --nodes 1";
const VALUES_FIRST: &str = "A;1;19\nB;9;2\nD;8;3\nE;1;22\nG;9;2\nS;2;14\nT;2;16\n";

#[test]
fn a_match_whose_table_was_read_count_first_opens_as_it_was_played() {
    for table in [VALUES_FIRST, "A;9;9\nB;9;8\nE;8;9\nD;9;9\n", "A 2\nB 19\nE 2\nD 18\n"] {
        let folder = TempDir::new().unwrap();
        let (run, at) =
            (|arguments: &str| beside_a_dictionary(&folder, arguments, ""), |name| folder.path().join(name));
        fs::write(at("t"), table).unwrap();
        run(&format!("match --tiles t#countfirst {GREEDY_PAIR} --pairs 1 --out m"));
        let commands = ["review m --game 1 --nodes 1", "convert m --game 2 --to wgi", "report m --game 1"];
        let as_played = commands.map(run);
        fs::write(at("m"), fs::read_to_string(at("m")).unwrap().replace("#countfirst", "")).unwrap();
        assert_eq!(commands.map(run), as_played);
        run(&format!("match --tiles t {GREEDY_PAIR} --pairs 2 --out m"));
        assert!(run("report m --game 4").contains("Tiles value t#countfirst\n"));
    }
}

#[test]
fn only_a_saved_game_of_format_1_has_its_table_read_count_first() {
    let folder = TempDir::new().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("t"), VALUES_FIRST).unwrap();
    let game = "setoption name Tiles value t\nnewgame scramble start A1 seed 3\n";
    for (heading, flags, suffix) in [
        ("", "", "#countfirst"),
        ("", "--tiles t", "#countfirst"),
        ("# Tilewright saved game, format 2\n", "", ""),
    ] {
        fs::write(at("old.wgi"), format!("{heading}{game}")).unwrap();
        let saved = beside_a_dictionary(&folder, &format!("convert old.wgi --to wgi {flags}"), "");
        assert!(saved.contains(&format!("{MAIN_SEPARATOR}t{suffix}\n")), "{saved}");
    }
}

#[test]
fn a_matchs_game_is_refused_with_other_words_or_tiles() {
    let folder = TempDir::new().unwrap();
    for (file, text) in [("w", "at\nbat\n"), ("t", VALUES_FIRST)] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    beside_a_dictionary(&folder, &format!("match --lexicon w --tiles t {GREEDY_PAIR} --pairs 1 --out m"), "");
    assert!(beside_a_dictionary(&folder, "report m --game 1", "").contains("saved game, format"));
    fs::rename(folder.path().join("w"), folder.path().join("moved")).unwrap();
    fs::write(folder.path().join("w"), "at\nbat\ntab\n").unwrap();
    for command in ["review m --game 1 --nodes 1", "convert m --game 1 --to wgi"] {
        beside_a_dictionary(&folder, &format!("{command} --lexicon moved"), "");
        for (flags, cause) in [("", "the 2 words"), ("--lexicon moved --tiles english", "the tiles")] {
            let arguments = format!("{command} {flags}");
            let refusal = pipe(tilewright().current_dir(&folder).args(arguments.split_whitespace()), "");
            let message = String::from_utf8_lossy(&refusal.stderr);
            assert!(
                refusal.status.code() == Some(1) && message.contains(&format!("does not give {cause}")),
                "{message}"
            );
        }
    }
}
