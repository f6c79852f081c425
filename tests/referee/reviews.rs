//! `review` on a whole match.

use serde_json::Value;

use super::{Folder, common, engines};

fn review(folder: &Folder, arguments: &str) -> Value {
    folder.succeed(&format!("review m --nodes 50 --json {arguments}")).parse().unwrap()
}

fn sum(shares: &Value, key: &str) -> f64 {
    shares.as_array().unwrap().iter().map(|share| share[key].as_f64().unwrap()).sum()
}

#[test]
fn losses_add_up_and_a_worst_move_s_lines_set_it_up() {
    for game in ["scramble", "crossword"] {
        let folder = Folder::new();
        folder.succeed(&format!("match {} --game {game} --pairs 1 --out m", engines("static beginner")));
        let found = review(&folder, "--worst 2");
        let (strong, weak) = (&found["engines"][0], &found["engines"][1]);
        assert!(weak["loss"]["spread"].as_f64() > strong["loss"]["spread"].as_f64(), "{found:#}");
        for (shares, key) in
            [("kinds", "win"), ("phases", "win"), ("kinds", "mistakes"), ("phases", "spread")]
        {
            assert!((sum(&weak[shares], key) - weak["loss"][key].as_f64().unwrap()).abs() < 1e-6);
        }
        let games = folder.games("m");
        let said = games.iter().flat_map(|game| game["info"].as_array().unwrap()).filter(|it| !it.is_null());
        assert_eq!(strong["calibration"]["moves"], said.count());
        assert!(weak["calibration"].is_null());

        let worst = &weak["worst"][0];
        let (record, ply) =
            (&games[worst["game"].as_u64().unwrap() as usize - 1], worst["ply"].as_u64().unwrap());
        assert_eq!(record["moves"][ply as usize - 1], worst["played"]);
        assert_eq!(record["racks"][ply as usize - 1], worst["rack"]);
        let setup =
            worst["setup"].as_array().unwrap().iter().map(|line| format!("{}\n", line.as_str().unwrap()));
        let input = String::from_iter(setup) + "play " + worst["better"][0].as_str().unwrap() + "\n";
        let replies = common::pipe(common::tilewright().current_dir(folder.path("")), input).stdout;
        let replies = String::from_utf8(replies).unwrap();
        assert!(replies.lines().last().unwrap().starts_with("ok") && !replies.contains("error"), "{replies}");
    }
}

#[test]
fn a_review_goes_on_from_its_journal_and_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    folder.succeed(&format!("match {} --pairs 2 --out m", engines("greedy casual")));
    let whole = review(&folder, "--threads 1 --worst 1");
    let journal = folder.read("m.review");
    assert_eq!(journal.lines().count(), 9);

    // What is in the journal is not judged again, so a change to it shows.
    folder.write("m.review", journal.replace("\"moves\":", "\"moves\":100"));
    assert!(review(&folder, "--worst 0")["engines"][0]["moves"].as_u64() > Some(4000));
    let other_limit: Value = folder.succeed("review m --nodes 5 --worst 0 --json").parse().unwrap();
    assert_eq!(other_limit["engines"][0]["moves"], whole["engines"][0]["moves"]);

    folder.write("m.review", &journal[..journal.len() / 2]);
    assert_eq!(
        review(&folder, "--engine casual --worst 1")["engines"],
        Value::from(vec![whole["engines"][1].clone()])
    );
    assert_eq!(review(&folder, "--threads 3 --worst 1"), whole);

    for (key, damaged) in [
        ("\"moves\":", "\"moves\":18446744073709551615,\"was\":"),
        ("\"count\":", "\"count\":18446744073709551615,\"was\":"),
        ("\"played\":\"", "\"played\":\"\\u001b[2J"),
    ] {
        folder.write("m.review", journal.replace(key, damaged));
        assert_eq!(review(&folder, "--worst 1"), whole, "{damaged}");
    }

    folder.write("m.review", "my notes");
    folder.refuse("review m --nodes 1 --worst 0", 0, "cannot be resumed");
    assert_eq!(folder.read("m.review"), "my notes");
}

#[test]
fn a_round_s_missed_words_share_the_result_that_they_cost() {
    let folder = Folder::new();
    folder.write("few.txt", "tea\nsea\nteaser\n");
    let flags = "--lexicon few.txt --game boggle --rules 'tray TEA/RES' --movetime 100 --time-margin 60000";
    folder.succeed(&format!(
        "match --engine name=all movetime=60000 {} {flags} --pairs 1 --out m",
        engines("beginner")
    ));
    let found = review(&folder, "--lexicon few.txt");
    let (all, none) = (&found["engines"][0], &found["engines"][1]);
    assert_eq!(all["loss"]["mistakes"], 0);
    // With every word it would have drawn. TEASER has three of the five points.
    assert_eq!((&none["loss"]["win"], &none["loss"]["spread"]), (&0.5.into(), &5.0.into()));
    assert_eq!((&none["kinds"][0]["name"], &none["kinds"][0]["win"]), (&"long-word".into(), &0.3.into()));
    assert_eq!(none["worst"][0]["better"][0], "TEASER");
}

#[cfg(unix)]
#[test]
fn passes_and_forfeits_are_named_and_names_stay_text() {
    let folder = Folder::new();
    let field =
        "--engine 'name=<b>x' cmd=sh args=passer.sh --engine name=cheat cmd=sh 'args=passer.sh illegal'";
    folder.succeed(&format!(
        "match {} {field} --tournament gauntlet --seed 1 --pairs 1 --out m",
        engines("greedy")
    ));
    let found = review(&folder, "--html page.html");
    assert_eq!(found["engines"][1]["kinds"][0]["name"], "pass-or-exchange");
    assert_eq!(found["engines"][2]["kinds"][0]["name"], "forfeit");
    let page = folder.read("page.html");
    assert!(page.contains("<h2>&lt;b&gt;x</h2>") && !page.contains("<b>x"));
}

#[test]
fn a_review_that_cannot_be_made_says_why_and_changes_no_file() {
    let folder = Folder::new();
    folder.succeed(&format!("match {} --pairs 1 --out m", engines("greedy1 greedy2")));
    let played = folder.read("m");
    folder.refuse("review m --engine greedy", 1, "it has \"greedy1\", \"greedy2\"");
    folder.refuse("review m --html m", 1, "something other than a review's page");
    folder.refuse("review m --positions m", 1, "something other than a suite");
    folder.refuse("review m --html x --positions x", 1, "a file each");
    folder.write("other.txt", "tea\n");
    folder.refuse("review m --lexicon other.txt", 1, "that the match was played with");
    assert_eq!(folder.read("m"), played);
    folder.write("m", played.replacen("\"moves\":[", "\"moves\":[\"A1 a ZZZ\",", 1));
    folder.refuse("review m --nodes 1", 1, "game 1 is damaged: the move \"A1 a ZZZ\"");
}
