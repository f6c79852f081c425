//! Reading, resuming and replaying match files.

use crate::common::pipe;
use crate::{Folder, GREEDY, TWIN};

/// Written by release 0.1.0. Never regenerate it: users keep such files, and every release must read them.
const KEPT: &str = "version-1.jsonl";

#[test]
fn a_version_1_file_still_opens() {
    let folder = Folder::new();
    insta::assert_snapshot!("version_1_report", folder.succeed(&format!("report {KEPT}")));
    let report = folder.report(KEPT);
    assert_eq!([&report["games"], &report["forfeits"]], [18, 12]);
    let meeting = &report["matches"][0];
    assert_eq!([&meeting["a"], &meeting["b"]], ["static", "greedy"]);
    assert_eq!([&meeting["wins"], &meeting["draws"], &meeting["losses"]], [4, 0, 2]);
    let figures = ["elo", "elo_error", "los"].map(|key| format!("{:.2}", meeting[key].as_f64().unwrap()));
    assert_eq!(figures[0], "120.41", "400 log10(4/2)");
    assert_eq!(figures[1..], ["264.53", "0.89"]);
}

#[test]
fn every_game_replays_to_its_recorded_scores() {
    let folder = Folder::new();
    for game in folder.games(KEPT) {
        let replay = folder.succeed(&format!("report {KEPT} --game {}", game["game"])) + "state\n";
        let replies =
            String::from_utf8(pipe(&mut folder.command("--lexicon english"), replay).stdout).unwrap();
        assert!(
            replies.contains(&format!("scores {}/{} turn", game["scores"][0], game["scores"][1])),
            "{replies}"
        );
        assert!(!replies.contains("error"), "{replies}");
        assert_eq!(replies.contains("gameover"), game["forfeit"].is_null());
    }
    folder.refuse(&format!("report {KEPT} --game 999"), 1, "no game 999");
}

#[test]
fn a_file_cut_anywhere_resumes_to_the_same_games() {
    let folder = Folder::new();
    let contest = format!("match {GREEDY} {TWIN} --pairs 2 --out m");
    folder.succeed(&contest);
    let (whole, games) = (folder.read("m"), folder.games("m"));
    let header = whole.find('\n').unwrap();
    for length in [0, 5, header - 1, header, header + 1, header + 9, whole.len() - 2, whole.len() - 1] {
        folder.write("m", &whole[..length]);
        folder.succeed(&contest);
        assert_eq!(folder.games("m"), games, "cut at {length}");
    }
    assert_eq!(folder.read("m"), whole, "a game that lacked only its newline is kept");

    folder.write("m", format!("{}\0\0\0", &whole[..whole.len() - 50]));
    let report = folder.report("m");
    assert_eq!([&report["games"], &report["torn"]], [3, 1]);
}

#[test]
fn a_file_of_another_match_or_another_kind_is_refused_and_left_alone() {
    let folder = Folder::new();
    let contest = format!("match --pairs 2 {GREEDY} {TWIN}");
    folder.succeed(&format!("{contest} --out m"));
    folder.write("m", folder.read("m") + "{\"game\":5,\"pa");
    folder.write("fewer.txt", "CAT\nDOG\n");
    folder.write("unfinished.json", "{\"mine\":");
    for (change, file, cause) in [
        ("--seed 1", "m", "seed is 0, not 1"),
        ("--nodes 5", "m", "engines[0].limits.nodes is unset, not 5"),
        ("--rules 'wrap on'", "m", "whose rules is"),
        ("--lexicon fewer.txt", "m", "whose lexicon"),
        ("", "words.txt", "did not write it"),
        ("", "unfinished.json", "did not write it"),
    ] {
        let before = folder.read(file);
        folder.refuse(&format!("{contest} {change} --out {file}"), 1, cause);
        assert_eq!(folder.read(file), before);
    }
    folder.write("moved.txt", folder.read("words.txt").to_lowercase());
    folder.succeed(&format!("{contest} --lexicon moved.txt --out m"));
}

#[test]
fn damage_is_named_by_its_line_and_tidying_is_harmless() {
    let folder = Folder::new();
    let sound = folder.read(KEPT);
    let crowd = format!("\"engines\":[{}", r#"{"name":"x","options":[],"limits":{}},"#.repeat(30_000));
    for (from, to, cause) in [
        ("\"engines\":[", crowd.as_str(), "2 to 256 engines"),
        ("cheat", &"x".repeat(70_000), "too long"),
        ("cheat", "static", "two engines are named"),
        ("\"version\":1", "\"version\":3", "use a newer tilewright"),
        ("{\"game\":2,", "{\"game\":2", "line 3 is damaged"),
        ("{\"game\":2,", "{\"game\":0,", "no game has its number"),
        ("{\"game\":2,", "{\"game\":4,", "do not fit its number"),
        ("\"result\":\"1-0\"", "\"result\":\"0-1\"", "does not follow from its scores"),
        ("\"player\":2", "\"player\":0", "neither 1 nor 2"),
        ("\"pass\"", "\"pass\\nquit\"", "control character"),
    ] {
        folder.write("m", sound.replacen(from, to, 1));
        folder.refuse("report m", 1, cause);
    }
    folder.write("m", format!("\u{feff}{}", sound.replace("}\n", ", \"note\": 1}\r\n\r\n")));
    assert_eq!(folder.report("m"), folder.report(KEPT));
}

#[test]
fn a_match_with_no_games_has_nulls_for_figures() {
    let folder = Folder::new();
    folder.write("m", folder.read(KEPT).lines().next().unwrap());
    assert_eq!(folder.report("m")["matches"][0].get("elo"), Some(&serde_json::Value::Null));
    assert!(!folder.succeed("report m").contains("NaN"));
}
