//! `tilewright review`, on saved games and on a match file.

pub mod common;

use common::{pipe, tilewright};
use serde_json::Value;

const MATCH: &str = "../release/stored/match.jsonl";

fn review(arguments: &str) -> (i32, String, String) {
    let output = pipe(tilewright().arg("review").args(arguments.split(' ')), "");
    let [stdout, stderr] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

fn shown(arguments: &str) -> String {
    let (status, stdout, stderr) = review(arguments);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

#[test]
fn a_hyphen_is_standard_input() {
    let piped = |file: &str, arguments: &str| {
        let input = std::fs::read(format!("{}/tests/fixtures/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let output = pipe(tilewright().args(arguments.split(' ')), input);
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_eq!(piped("saved/endgame.wgi", "review -"), shown("saved/endgame.wgi"));
    assert!(piped("saved/club.gcg", "convert - --to gcg").contains(">zoe: EG D8 .EG +7 7\n"));
    let whole = piped(MATCH, "review - --nodes 1 --worst 0 --json --lexicon referee/words.txt");
    assert!(whole.contains("\"unreviewed\": 0"), "{whole}");
    assert!(!std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/-.review").exists());
}

#[test]
fn saved_games_are_reviewed_as_tables() {
    let tables = shown("saved/endgame.wgi") + &shown("saved/two-by-two.wgi");
    insta::with_settings!({ snapshot_path => "screens", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("review", tables);
    });
}

#[test]
fn json_has_what_the_protocol_gives_on_any_number_of_threads() {
    let json: Value = shown("saved/scramble.wgi --nodes 500 --threads 3 --json").parse().unwrap();
    let saved = std::fs::read_to_string("tests/fixtures/saved/scramble.wgi").unwrap();
    let replies = common::replies(saved + "review nodes 500\n");
    let lines = Vec::from_iter(replies.lines().filter(|line| line.starts_with("review ")));
    assert!(!lines.is_empty() && lines.len() == json["moves"].as_array().unwrap().len());
    for (line, judged) in lines.iter().zip(json["moves"].as_array().unwrap()) {
        let win = (judged["best"]["win"].as_f64().unwrap() * 1000.0).round();
        assert!(line.contains(&format!(" move {} ", judged["played"]["move"].as_str().unwrap())), "{line}");
        assert!(
            line.contains(&format!(" bestwin {win} verdict {}", judged["verdict"].as_str().unwrap())),
            "{line}"
        );
    }

    let json: Value = shown("saved/two-by-two.wgi --json").parse().unwrap();
    assert_eq!(json["players"][0]["missed"], json["missed"].as_array().unwrap().len());
}

#[test]
fn one_game_of_a_match_is_reviewed() {
    let file = std::fs::read_to_string(format!("tests/fixtures/{MATCH}")).unwrap();
    let game: Value = file.lines().nth(2).unwrap().parse().unwrap();
    let json: Value =
        shown(&format!("{MATCH} --game {} --nodes 100 --json --lexicon referee/words.txt", game["game"]))
            .parse()
            .unwrap();
    let moves = json["moves"].as_array().unwrap().iter().map(|judged| judged["played"]["move"].clone());
    assert_eq!(Value::from_iter(moves), game["moves"]);
    let table = shown(&format!("{MATCH} --game {} --nodes 1 --lexicon referee/words.txt", game["game"]));
    let first = Vec::from_iter(table.lines().nth(1).unwrap().split_whitespace());
    assert_eq!(
        [first[1], first[2]].map(Value::from),
        [&game["players"][0], &json["moves"][0]["rack"]].map(Value::clone)
    );
    assert_eq!((first[2].len(), &json["players"][1]["name"]), (7, &game["players"][1]));
}

#[test]
fn only_a_newer_saved_game_asks_for_an_upgrade() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |text: &str| {
        std::fs::write(folder.path().join("game.txt"), text).unwrap();
        let output = pipe(tilewright().current_dir(&folder).args(["review", "game.txt"]), "");
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal("# Tilewright saved game, format 99\nnewgame chess\n").contains("upgrade"));
    assert_eq!(
        refusal("1. e4 e5\n"),
        "error: cannot open \"game.txt\": line 1: it is not part of a saved game\n"
    );
}

#[test]
fn what_is_no_game_is_named() {
    for (arguments, status, message) in [
        ("saved/endgame.wgi --engine one", 2, "for a match file"),
        (&format!("{MATCH} --game 99"), 1, "no game 99"),
        ("few-tiles.txt", 1, "line 1: it is not part of a saved game"),
        ("nowhere.wgi", 1, "cannot read"),
    ] {
        let outcome = review(arguments);
        assert!(
            outcome.0 == status && outcome.1.is_empty() && outcome.2.contains(message),
            "{arguments}: {outcome:?}"
        );
    }
}
