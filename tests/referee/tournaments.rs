//! Tournaments that grow and shrink, the Swiss, large fields, and dry runs.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{Folder, engines};

/// A file's games by players and pair, without their numbers and timings.
fn played(folder: &Folder, name: &str) -> Vec<String> {
    let identity =
        |game: &Value| json!([game["players"], game["pair"], game["deal"], game["moves"]]).to_string();
    let mut games: Vec<_> = folder.games(name).iter().map(identity).collect();
    games.sort();
    games
}

#[track_caller]
fn assert_numbers_differ(folder: &Folder, name: &str) {
    let games = folder.games(name);
    assert_eq!(games.iter().map(|game| &game["game"]).collect::<HashSet<_>>().len(), games.len());
}

#[test]
fn a_tournament_that_grew_has_the_games_of_one_that_began_whole() {
    let folder = Folder::new();
    let mut before = String::new();
    for (field, pairs) in [
        ("static greedy", 2),
        ("static greedy club", 2),
        ("casual static club greedy", 3),
        ("casual static club greedy", 4),
    ] {
        folder.succeed(&format!("match {} --pairs {pairs} --concurrency 2 --out m", engines(field)));
        assert!(folder.read("m").starts_with(&before), "a match file is only appended to");
        before = folder.read("m");
    }
    folder.succeed(&format!("match {} --pairs 4 --out whole", engines("static greedy club casual")));
    assert_eq!(played(&folder, "m"), played(&folder, "whole"));
    assert_eq!(folder.report("m")["standings"], folder.report("whole")["standings"]);
    assert_eq!(folder.report("m whole")["duplicates"], 48);
    assert_numbers_differ(&folder, "m");
    let last = folder.games("m").pop().unwrap();
    assert!(
        folder
            .succeed(&format!("report m --game {}", last["game"]))
            .contains(last["moves"][3].as_str().unwrap())
    );
}

#[cfg(unix)]
#[test]
fn the_release_s_file_grows() {
    let folder = Folder::new();
    let before = folder.read("version-1.jsonl");
    let field = "--engine name=static option.Level=static nodes=100 --engine name=greedy option.Level=greedy tc=10+0.1 \
        --engine name=cheat cmd='sh passer.sh illegal' movetime=1000";
    let (status, _, stderr) =
        folder.run(&format!("match {field} {} --seed 5 --pairs 3 --out version-1.jsonl", engines("club")));
    assert!(
        status == 0 && stderr.contains("\"club\" joins") && stderr.contains("already played: 18"),
        "{stderr}"
    );
    assert!(folder.read("version-1.jsonl").starts_with(&before));
    assert_eq!(folder.games("version-1.jsonl").len(), 36);
    assert_numbers_differ(&folder, "version-1.jsonl");
}

#[cfg(unix)]
#[test]
fn another_version_is_another_engine_unless_it_is_the_built_in_one() {
    let folder = Folder::new();
    let contest = format!("match {} --engine cmd='sh passer.sh' --pairs 1 --out m", engines("greedy"));
    folder.succeed(&contest);
    let written = folder.read("m");
    folder.write("m", written.replace(r#""id":"passer""#, r#""id":"passer 0""#));
    folder.refuse(&contest, 1, r#"engines[1].id is "passer 0", not "passer""#);
    folder.write("m", written.replace("Tilewright ", "Tilewright before "));
    folder.refuse(&contest, 0, r#"warning: "greedy" began as "Tilewright before "#);
}

#[test]
fn a_withdrawn_engine_keeps_its_games_and_may_come_back_unchanged() {
    let folder = Folder::new();
    let contest = |field: &str, pairs| format!("match {} --pairs {pairs} --out m", engines(field));
    folder.succeed(&contest("static greedy club", 1));
    let (status, _, stderr) = folder.run(&contest("static club casual", 2));
    assert!(status == 0 && stderr.contains("\"greedy\" is withdrawn"), "{stderr}");
    let report = folder.report("m");
    let withdrawn: Vec<_> =
        report["standings"].as_array().unwrap().iter().filter(|it| it["withdrawn"] == true).collect();
    assert!(matches!(withdrawn[..], [only] if only["name"] == "greedy" && only["rating"].is_f64()));
    assert_eq!([&report["games"], &report["missing"]], [16, 0]);

    let before = folder.read("m");
    let changed = contest("static club", 2) + " --engine name=greedy option.Level=best";
    folder.refuse(&changed, 1, r#"engine "greedy" differs: engines[1].option.Level is "greedy", not "best""#);
    folder.refuse(&contest("beginner best", 2), 1, "list of engines is");
    assert_eq!(folder.read("m"), before);
    folder.succeed(&contest("static greedy club casual", 2));
    assert_eq!(folder.games("m").len(), 24);
}

#[test]
fn unnamed_engines_keep_their_names_as_others_come_and_go() {
    let folder = Folder::new();
    let [a, b, c] = ["static", "club", "casual"].map(|level| format!("--engine option.Level={level}"));
    for (field, games) in
        [(a.clone(), 2), (format!("{a} {b}"), 6), (format!("{a} {b} {c}"), 12), (format!("{a} {c}"), 12)]
    {
        folder.succeed(&format!("match {} {field} --pairs 1 --out m", engines("greedy")));
        assert_eq!(folder.games("m").len(), games, "{field}");
    }
}

#[test]
fn a_gauntlet_keeps_its_first_engine_and_an_sprt_its_two() {
    let folder = Folder::new();
    let gauntlet = |field| format!("match {} --tournament gauntlet --pairs 1 --out m", engines(field));
    folder.succeed(&gauntlet("static greedy"));
    folder.succeed(&gauntlet("static greedy club"));
    assert_eq!(folder.games("m").len(), 4);
    folder.refuse(&gauntlet("club static greedy"), 1, r#"first engine is "static", not "club""#);
    let test = |field| format!("match {} --sprt 0,5 --pairs 1 --out t", engines(field));
    folder.succeed(&test("static greedy"));
    folder.refuse(&test("static club"), 1, "sprt.engines");
}

#[test]
fn shards_grow_too_and_merge_into_one_file() {
    let folder = Folder::new();
    for field in ["static greedy", "static greedy club"] {
        for shard in 1..=2 {
            folder.succeed(&format!("match {} --pairs 3 --shard {shard}/2 --out s{shard}", engines(field)));
        }
    }
    let contest = format!("match {}", engines("static greedy club"));
    folder.succeed(&format!("{contest} --pairs 5 --from-pair 4 --out s3"));
    folder.succeed(&format!("{contest} --pairs 5 --out whole"));
    folder.write("joined", folder.read("s1") + &folder.read("s2"));
    assert_numbers_differ(&folder, "joined");

    folder.refuse("merge s1 absent --out m", 1, "absent");
    assert!(!folder.path("m").exists());
    assert_eq!(folder.succeed("merge s2 s3 --out m"), "Games added: 18; already there: 0\n");
    assert_eq!(folder.succeed("merge m joined --out m"), "Games added: 12; already there: 6\n");
    assert_eq!(played(&folder, "m"), played(&folder, "whole"));
    assert_numbers_differ(&folder, "m");
    assert_eq!(folder.report("m")["standings"], folder.report("whole")["standings"]);

    folder.write("m", folder.read("m") + "{\"game\":");
    for (target, cause) in [("m", "another match"), ("words.txt", "did not write it")] {
        let before = folder.read(target);
        folder.refuse(&format!("merge version-1.jsonl --out {target}"), 1, cause);
        assert_eq!(folder.read(target), before);
    }
}

#[test]
fn a_swiss_pairs_like_scores_without_rematches_and_resumes_anywhere() {
    let folder = Folder::new();
    let field = engines("beginner static casual greedy club greedy2 static2");
    let contest = format!("match {field} --tournament swiss --rounds 4 --pairs 2 --out m");
    folder.succeed(&contest);
    let (whole, games) = (folder.read("m"), played(&folder, "m"));
    let report = folder.report("m");
    assert_eq!((&report["games"], report["matches"].as_array().unwrap().len()), (&json!(48), 12));
    assert!(report["standings"][0]["name"].as_str().unwrap().starts_with("static"));
    assert_numbers_differ(&folder, "m");
    for lines in [1, 5, 13, 14, 30] {
        folder.write("m", whole.split_inclusive('\n').take(lines).collect::<String>());
        folder.succeed(&contest);
        assert_eq!(played(&folder, "m"), games, "cut after {lines} lines");
    }

    let (status, _, stderr) = folder.run(&format!("{contest} {}", engines("club2")));
    assert!(status == 0 && stderr.contains("needs more --rounds"), "{stderr}");
    folder.succeed(&format!("{} {}", contest.replace("rounds 4", "rounds 5"), engines("club2")));
    assert_eq!(folder.report("m")["games"], 64);
    folder.refuse(&contest.replace("pairs 2", "pairs 3"), 1, "round_pairs is 2, not 3");
    folder.refuse(&format!("{contest} --shard 1/2"), 2, "cannot be sharded");
    folder.write("m", whole.replacen("[[0,1]", "[[0,9]", 1));
    folder.refuse("report m", 1, "its round is impossible");
}

#[test]
fn a_dry_run_prints_what_is_left_and_writes_nothing() {
    let folder = Folder::new();
    let contest = |field| format!("match {} --pairs 2 --out m", engines(field));
    assert!(
        folder.succeed(&(contest("static greedy") + " --dry-run")).ends_with("Games: 4 to play, 0 played\n")
    );
    folder.refuse(&(contest("static godlike") + " --dry-run"), 1, "godlike");
    assert!(!folder.path("m").exists());
    folder.succeed(&contest("static greedy"));
    let before = folder.read("m");
    let printed = folder.succeed(&(contest("static greedy club") + " --dry-run"));
    insta::assert_snapshot!(printed.replace(env!("CARGO_PKG_VERSION"), "VERSION"), @r#"
    Engines, each of which started and took its options and the rules:
      static: "Tilewright VERSION", no limit
      greedy: "Tilewright VERSION", no limit
      club: "Tilewright VERSION", no limit
    "club" joins the tournament
    Rules: size 10x10 racksize 7 start A1 wrap off scoring length openracks off
    Schedule:
      static v greedy: 0 to play, 4 played
      static v club: 4 to play, 0 played
      greedy v club: 4 to play, 0 played
    Games: 8 to play, 4 played
    "#);
    folder.refuse(&(contest("static greedy") + " --seed 1 --dry-run"), 1, "seed is 0, not 1");
    assert_eq!(folder.read("m"), before);
}

/// How many processes a round robin of twenty engines starts, and the most that run at once.
#[cfg(unix)]
fn processes(flags: &str) -> (usize, i32) {
    let folder = Folder::new();
    folder.write("counted.sh", "echo 1 >>count; sh passer.sh; echo -1 >>count");
    let field = "--engine ".repeat(20);
    folder.succeed(&format!(
        "match {field} --each cmd='sh counted.sh' --rules 'size 9x9' --pairs 3 {flags} --out m"
    ));
    assert_eq!(folder.games("m").len(), 20 * 19 * 3);
    let changes: Vec<i32> = folder.read("count").lines().map(|line| line.parse().unwrap()).collect();
    let most = (0..changes.len()).map(|end| changes[..end].iter().sum()).max().unwrap();
    (changes.iter().filter(|&&change| change == 1).count(), most)
}

#[cfg(unix)]
#[test]
fn a_large_field_starts_each_engine_about_once_and_keeps_to_its_limit() {
    assert_eq!(processes(""), (20, 20));
    let (started, _) = processes("--concurrency 2");
    assert!(started < 40, "{started} started");
    let (started, most) = processes("--max-idle 8");
    assert!(started < 70 && most <= 10, "{started} started for 190 meetings, {most} at once");
}
