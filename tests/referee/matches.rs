//! Matches between sound engines.

use std::process::Stdio;

use serde_json::json;

use crate::{Folder, GREEDY, TWIN, wait_until};

const STATIC: &str = "--engine name=static option.Level=static";

#[test]
fn twins_mirror_each_other_in_every_pair() {
    let folder = Folder::new();
    let printed = folder.succeed(&format!("match {GREEDY} {TWIN} --pairs 5 --out m"));
    assert_eq!(printed, folder.succeed("report m"));
    let games = folder.games("m");
    for pair in games.chunks(2) {
        assert_eq!(
            [&pair[0]["players"], &pair[1]["players"]],
            [&json!(["greedy", "twin"]), &json!(["twin", "greedy"])]
        );
        assert_eq!(pair[0]["moves"], pair[1]["moves"]);
    }
    assert_ne!(games[0]["moves"], games[2]["moves"]);
    let meeting = &folder.report("m")["matches"][0];
    assert_eq!(meeting["pentanomial"], json!([0, 0, 5, 0, 0]));
    assert_eq!([&meeting["elo"], &meeting["los"], &meeting["mean_spread"]], [0.0, 0.5, 0.0]);
}

#[test]
fn merged_shards_equal_the_whole_match() {
    let folder = Folder::new();
    let contest = format!("match --engine name=best {GREEDY} {STATIC} --nodes 300 --pairs 4 --seed 9");
    folder.succeed(&format!("{contest} --concurrency 3 --out whole"));
    for shard in 1..=3 {
        folder.succeed(&format!("{contest} --shard {shard}/3 --out s{shard}"));
    }
    let whole = folder.report("whole");
    assert_eq!([&whole["games"], &whole["forfeits"]], [24, 0]);
    assert_eq!(folder.report("s3 s1 s2"), whole);
    folder.write("joined", ["s1", "s2", "s3"].map(|name| folder.read(name)).concat());
    assert_eq!(folder.report("joined"), whole);

    let overlapping = folder.report("s2 whole");
    assert_eq!((&overlapping["matches"], &overlapping["duplicates"]), (&whole["matches"], &json!(6)));
    assert_eq!(folder.report("s1 s3")["missing"], 6);
    folder.refuse("report s1 version-1.jsonl", 1, "another match");
}

#[test]
fn a_gauntlet_pits_the_first_engine_against_each_other() {
    let folder = Folder::new();
    folder.succeed(&format!("match {STATIC} {GREEDY} {TWIN} --tournament gauntlet --pairs 1 --out m"));
    let hosts: Vec<_> = folder.games("m").iter().step_by(2).map(|game| game["players"].clone()).collect();
    assert_eq!(hosts, [json!(["static", "greedy"]), json!(["static", "twin"])]);
}

#[test]
fn an_sprt_stops_at_the_same_pair_however_the_games_are_shared_out() {
    let folder = Folder::new();
    let contest = format!("match {GREEDY} {TWIN} --sprt 0,60");
    let printed = folder.succeed(&format!("{contest} --out alone"));
    assert!(printed.contains("H0 accepted"), "{printed}");
    assert_eq!(folder.succeed(&format!("{contest} --concurrency 4 --out together")), printed);
    for shard in 1..=2 {
        folder.succeed(&format!("{contest} --pairs 60 --shard {shard}/2 --out s{shard}"));
    }
    assert_eq!(folder.succeed("report s2 s1"), printed);

    let finished = folder.read("alone");
    assert_eq!(folder.succeed(&format!("{contest} --out alone")), printed);
    assert_eq!(folder.read("alone"), finished);
}

#[test]
fn a_killed_match_resumes_with_every_game_once() {
    let folder = Folder::new();
    let contest = format!("match {GREEDY} {STATIC} --concurrency 2");
    let endless = format!("{contest} --pairs 1000000 --out m");
    let mut referee = folder.command(&endless).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path("m").exists() && folder.read("m").lines().count() > 3);
    folder.refuse(&endless, 1, "another run is writing it");
    referee.kill().unwrap();
    referee.wait().unwrap();

    let before = folder.read("m");
    let pairs = before.lines().count() / 2 + 3;
    folder.succeed(&format!("{contest} --pairs {pairs} --out m"));
    folder.succeed(&format!("{contest} --pairs {pairs} --out fresh"));
    assert!(folder.read("m").starts_with(&before[..=before.rfind('\n').unwrap()]));
    assert_eq!(folder.games("m")[..2 * pairs], folder.games("fresh"));
}

#[test]
fn rules_keep_start_a1_unless_told_and_the_shutout_gets_a_warning() {
    let folder = Folder::new();
    for (rules, start, warns) in [("size 9x9", "start A1", false), ("start any", "start any", true)] {
        let (status, stdout, stderr) =
            folder.run(&format!("match {GREEDY} {TWIN} --pairs 1 --rules '{rules}' --out '{rules}'"));
        assert!(status == 0 && stdout.contains(rules) && stdout.contains(start), "{stdout}{stderr}");
        assert_eq!(stderr.contains("shut-out"), warns);
    }
}

#[test]
fn mistakes_stop_the_match_before_it_writes_anything() {
    let folder = Folder::new();
    for (arguments, status, cause) in [
        ("", 2, "2 to 256 engines, not 1"),
        ("--engine level=best", 2, "is not KEY=VALUE"),
        ("--engine name=b --rules 'seed 4'", 2, "expected a rule"),
        ("--engine name=b --rules 'size 99x2'", 2, "out of range"),
        ("--engine name=b --tc 40/60", 2, "10+0.1"),
        ("--engine name=b --shard 0/2", 2, "I from 1 to N"),
        ("--engine name=b --engine name=c --sprt 0,5", 2, "two engines"),
        ("--engine name=b --lexicon absent.txt", 1, "absent.txt"),
        ("--engine cmd=./absent", 1, "engine \"absent\" cannot play"),
        ("--engine name=b option.Level=godlike", 1, "godlike"),
    ] {
        folder.refuse(&format!("match {GREEDY} {arguments} --pairs 1 --out m"), status, cause);
        assert!(!folder.path("m").exists());
    }
}
