//! Matches at Boggle.

use serde_json::{Value, json};

use crate::{Folder, GREEDY, PROGRAM, TWIN, engines};

fn words(game: &Value, seat: usize) -> Vec<&str> {
    game["words"][seat].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn engines_meet_on_the_same_trays_and_the_better_one_wins() {
    let folder = Folder::new();
    let field = engines("best beginner club");
    let printed = folder
        .succeed(&format!("match --game boggle {field} --nodes 9 --pairs 2 --rules 'minwords 8' --out m"));
    assert!(
        printed.contains("Rules: boggle minwords 8 minlength 3 scoring standard players 2\n"),
        "{printed}"
    );
    let games = folder.games("m");
    assert!(games.iter().all(|game| (game["tray"] == games[0]["tray"]) == (game["pair"] == 1)));
    let report = folder.report("m");
    assert_eq!(
        [&report["standings"][0]["name"], &report["standings"][0]["losses"]],
        [&json!("best"), &json!(0)]
    );
    assert_eq!(report["standings"][2]["name"], "beginner");
    folder.assert_replays("m", "");

    folder.refuse(&format!("match {field} --nodes 9 --pairs 2 --out m"), 1, "game_type is \"boggle\"");
    folder.refuse("report m version-1.jsonl --pool", 1, "game_type");
    for (flags, cause) in [
        ("--rules 'start A1'", "start"),
        ("--rules 'players 3'", "two players"),
        ("--openings m", "Boggle has no openings"),
    ] {
        folder.refuse(&format!("match --game boggle {field} {flags} --pairs 1 --out n"), 2, cause);
    }
}

#[test]
fn shared_words_cancel_unless_the_rules_say_otherwise() {
    let folder = Folder::new();
    folder.write("few.txt", "PASS\nSPA\nSPAS\nZEBRA\n");
    for (rule, scores) in [("on", [0, 0]), ("off", [3, 3])] {
        let rules = format!("--rules 'tray PA/SS cancel {rule}' --lexicon few.txt");
        folder.succeed(&format!(
            "match --game boggle {GREEDY} {TWIN} {rules} --movetime 60000 --pairs 1 --out {rule}"
        ));
        let game = &folder.games(rule)[0];
        assert_eq!((words(game, 1), &game["scores"]), (vec!["PASS", "SPA", "SPAS"], &json!(scores)));
        folder.assert_replays(rule, "--lexicon few.txt");
    }
}

#[test]
fn each_word_is_checked_and_the_time_is_kept() {
    for (fault, limit, reason, detail) in [
        ("says ZZZ", "", "illegal", "\"ZZZ\""),
        ("says ETA", "", "illegal", "\"ETA\""),
        ("says rate", "", "illegal", "already"),
        ("says", "", "unreadable", "a word such as"),
        ("hang", "movetime=20 timemargin=1000", "overrun", "genmove"),
        ("crash", "", "crash", "out of cheese"),
    ] {
        let folder = Folder::new();
        let faulty = format!("--engine cmd='sh passer.sh {fault}' {limit}");
        folder.succeed(&format!(
            "match --game boggle {faulty} {GREEDY} --rules 'tray TE/AR' --pairs 1 --out m"
        ));
        let forfeit = &folder.games("m")[0]["forfeit"];
        assert!(
            forfeit["reason"] == reason && forfeit["detail"].as_str().unwrap().contains(detail),
            "{forfeit}"
        );
    }
}

#[test]
fn an_engine_hears_only_its_tray_and_its_limits() {
    let folder = Folder::new();
    let spy = "--engine cmd='sh passer.sh spy heard'";
    folder.succeed(&format!(
        "match --game boggle {spy} {GREEDY} --rules 'tray TE/AR' --tc 60+1 --pairs 1 --out m"
    ));
    let heard = folder.read("heard");
    insta::assert_snapshot!(heard.lines().skip(3).collect::<Vec<_>>().join("\n"), @r#"
    isready
    newgame boggle tray TE/AR minlength 3 scoring standard players 2
    newgame boggle tray TE/AR minlength 3 scoring standard players 2
    genmove movetime 61000 player 1
    newgame boggle tray TE/AR minlength 3 scoring standard players 2
    genmove movetime 61000 player 2
    quit
    "#);
}

#[test]
fn compliance_covers_it() {
    let folder = Folder::new();
    let check =
        |engine: &str| folder.run(&format!("compliance --game boggle --time-margin 30000 '{engine}'"));
    for sound in [PROGRAM, "sh passer.sh"] {
        let (status, findings, _) = check(sound);
        assert!(status == 0 && findings.ends_with("Ready for a Boggle match.\n"), "{findings}");
    }
    let (status, findings, _) = check("sh passer.sh says ZZZ");
    assert!(
        status == 1 && findings.contains("FAIL  genmove nodes") && findings.contains("on the tray"),
        "{findings}"
    );
    let (status, findings, _) = check("sh passer.sh no-rules");
    assert!(status == 1 && findings.contains("FAIL  newgame boggle"), "{findings}");
}

#[test]
fn a_list_that_is_not_english_gets_derived_dice_unless_its_match_began_with_others() {
    let folder = Folder::new();
    folder.write("it.txt", "mela\nmattone\nnuvola\nparola\nsedia\ntavolo\n");
    let contest = format!("match --game boggle {GREEDY} {TWIN} --lexicon it.txt --pairs");
    assert!(folder.succeed(&format!("{contest} 1 --out new")).contains("Rules: boggle dice derived "));
    folder.succeed(&format!("{contest} 2 --out new"));

    folder.succeed(&format!("{contest} 2 --rules 'dice new' --out english"));
    let begun = String::from_iter(folder.read("english").split_inclusive('\n').take(3));
    folder.write("old", begun.replace("dice new ", ""));
    folder.succeed(&format!("{contest} 2 --out old"));
    assert_eq!(folder.games("old"), folder.games("english"));
}
