//! The files that users keep: match files, proofs, saved games and weights.

use std::fs;

use serde_json::Value;

use crate::{folder_with, path, run};

/// Fails unless `now` has all that `was` has. It may have gained keys.
fn assert_covers(now: &Value, was: &Value, place: &str) {
    match was {
        Value::Object(keys) => {
            for (key, was) in keys {
                let place = format!("{place}.{key}");
                assert_covers(now.get(key).unwrap_or_else(|| panic!("{place} is gone")), was, &place);
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{place}");
            (0..items.len()).for_each(|at| assert_covers(&now[at], &was[at], &format!("{place}[{at}]")));
        }
        Value::Number(number) if number.is_f64() => {
            let is_close = now.as_f64().is_some_and(|now| (now - number.as_f64().unwrap()).abs() < 1e-9);
            assert!(is_close, "{place} was {was}, and is {now}");
        }
        _ => assert_eq!(now, was, "{place}"),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_match_file_gives_the_same_report() {
    let report = run(path("fixtures/referee"), "report version-1.jsonl --json", "");
    assert_covers(&json(&report), &json(include_str!("stored/report.json")), "report");
}

#[test]
fn a_match_files_games_replay_to_their_ends() {
    let folder = folder_with(&["release/stored/match.jsonl", "fixtures/referee/words.txt"]);
    let games: Vec<_> = include_str!("stored/match.jsonl").lines().skip(1).map(json).collect();
    assert_eq!(games.len(), 6);
    for game in games {
        let commands = run(&folder, &format!("report match.jsonl --game {}", game["game"]), "");
        let replies = run(&folder, "", &commands);
        let end = format!("scores {}/{} reason passes\nok\n", game["scores"][0], game["scores"][1]);
        assert!(replies.ends_with(&end) && !replies.contains("error"), "{replies}");
    }
}

/// Cuts a file after so many lines, and wants the command to write the rest as the release did.
fn assert_resumes(name: &str, kept: usize, arguments: &str) {
    let folder = folder_with(&[name, "fixtures/referee/words.txt", "release/0.2.0/openings.txt"]);
    let file = folder.path().join(name.rsplit('/').next().unwrap());
    let whole = fs::read_to_string(&file).unwrap();
    let half: String = whole.split_inclusive('\n').take(kept).collect();
    assert!(half.len() < whole.len());
    fs::write(&file, &half).unwrap();
    run(&folder, arguments, "");

    let resumed = fs::read_to_string(&file).unwrap();
    assert!(resumed.starts_with(&half), "the file is only appended to");
    assert_eq!(resumed.lines().count(), whole.lines().count());
    for (now, mut was) in resumed.lines().map(json).zip(whole.lines().map(json)) {
        was.as_object_mut().unwrap().retain(|key, _| !["times_us", "ms", "engines"].contains(&key.as_str()));
        assert_covers(&now, &was, "line");
    }
}

#[test]
fn a_half_played_match_resumes_to_the_games_that_the_release_played() {
    let arguments = "match --engine name=one option.Level=greedy --engine name=two option.Level=greedy nodes=5 \
        --lexicon words.txt --rules 'size 6x6 wrap on scoring values' --tc 1:30+1 --sprt 0,5 --seed 11 \
        --pairs 3 --out match.jsonl";
    assert_resumes("release/stored/match.jsonl", 4, arguments);
}

fn assert_same_report(release: &str, name: &str) {
    let folder = path("release").join(release);
    let report = run(&folder, &format!("report {name}.jsonl --json"), "");
    let was = fs::read_to_string(folder.join(format!("{name}.json"))).unwrap();
    assert_covers(&json(&report), &json(&was), name);
}

#[test]
fn a_swiss_with_openings_and_a_grown_boggle_match_are_reported_and_resumed() {
    let three = "match --lexicon words.txt --each option.Level=greedy --seed 3 --pairs 1 \
        --engine name=a --engine name=b --engine name=c";
    for (name, flags) in [
        ("swiss", "--engine name=d --tournament swiss --rounds 2 --rules 'size 5x5' --openings openings.txt"),
        ("boggle", "--game boggle --rules 'dice classic wrap on cancel off'"),
    ] {
        assert_same_report("0.2.0", name);
        assert_resumes(
            &format!("release/0.2.0/{name}.jsonl"),
            3,
            &format!("{three} {flags} --out {name}.jsonl"),
        );
    }
}

#[test]
fn a_crossword_match_is_reported_and_resumed_and_one_with_fresh_deals_is_reported() {
    assert_same_report("0.3.0", "crossword");
    assert_same_report("0.3.0", "fresh");
    let arguments = "match --game crossword --lexicon words.txt --each option.Level=greedy --seed 3 --pairs 2 \
        --engine name=a --engine name=b --rules 'challenge 5pt' --out crossword.jsonl";
    assert_resumes("release/0.3.0/crossword.jsonl", 3, arguments);
}

#[test]
fn a_tuning_is_resumed() {
    let arguments = "tune --lexicon words.txt --rules 'size 5x5' --engine option.Level=greedy \
        --param MultiPV=5,1,9 --pairs 4 --out tuning.jsonl";
    assert_resumes("release/0.3.0/tuning.jsonl", 3, arguments);
}

#[test]
fn a_suite_still_traps_the_engine_that_it_was_made_from() {
    let folder = folder_with(&["release/0.3.0/suite.csv", "fixtures/referee/words.txt"]);
    let scores = json(&run(&folder, "suite suite.csv --engine option.Level=greedy --json", ""));
    assert_eq!((&scores["positions"], &scores["engines"][0]["trapped"]), (&json("2"), &json("2")));
}

#[test]
fn a_saved_crossword_game_goes_on_against_its_saved_level() {
    let folder = folder_with(&["release/0.3.0/saved-crossword.wgi"]);
    run(&folder, "crossword --resume saved-crossword.wgi --save later.wgi", "p\nx\n");
    let saved = fs::read_to_string(folder.path().join("later.wgi")).unwrap();
    assert!(saved.contains("play 8D WINDY\nplay 7G IMBUE\npass\nplay K4 RUBEFIEd\n"), "{saved}");
}

#[test]
fn a_proof_is_read_and_resumed() {
    let printed = run(path("release/0.2.0"), "prove --merge proof.jsonl", "");
    assert!(
        printed.starts_with("tray BES/DIT words 19 points 19\n") && printed.contains("proven:"),
        "{printed}"
    );
    let arguments = "prove --size 2x3 --score 19 --lexicon words.txt --threads 1 --out proof.jsonl";
    assert_resumes("release/0.2.0/proof.jsonl", 5, arguments);
}

#[test]
fn weights_and_saved_games_of_a_newer_version_are_refused_as_such() {
    let folder = folder_with(&[]);
    fs::write(folder.path().join("w"), "{\"format\":\"tilewright-weights\",\"version\":3,\"domain\":0}\n")
        .unwrap();
    assert!(run(&folder, "", "setoption name Weights value w\n").contains("needs a newer Tilewright"));
    let refusal = "# Tilewright saved game, format 3\nnewgame blanks 2\n"
        .parse::<tilewright::wgi::Record>()
        .unwrap_err();
    assert!(refusal.to_string().contains("upgrade to open it"), "{refusal}");
}

/// Resumes a saved game, types these lines, and gives the `state` of the game that was saved again.
fn state_after(game: &str, typed: &str) -> String {
    let folder = folder_with(&[&format!("fixtures/saved/{game}.wgi")]);
    run(&folder, &format!("{game} --resume {game}.wgi --save {game}.wgi"), typed);
    let saved = fs::read_to_string(folder.path().join(format!("{game}.wgi"))).unwrap();
    let replies = run(&folder, "", &(saved + "state\n"));
    replies[replies.find("rules ").unwrap()..].to_owned()
}

#[test]
fn a_saved_scramble_game_goes_on_against_its_saved_level() {
    assert_eq!(
        state_after("scramble", "A2 d nope\nx\n"),
        "rules scramble size 8x8 racksize 7 start A1 wrap on scoring values openracks off\n\
         position board ENVOY.../.OI...../.PRAYAHS/.EI...../..DIZEN./......../......../........ \
         racks TEACSQN/GFULFTR scores 17/36 turn 1 passes 0\nbag 63\nok\n"
    );
}

#[test]
fn a_saved_boggle_round_goes_on() {
    assert_eq!(
        state_after("boggle", "set\n"),
        "rules boggle tray TEA/S.[TH] minlength 3 scoring standard\n\
         found TEA points 1\nfound SEA points 1\nfound SET points 1\nscore 3\nok\n"
    );
}

#[test]
fn weights_give_the_same_values() {
    for (rack, opinion) in [
        ("AT", "move A1 d AT points 2 spread 110 win 591 "),
        ("SE", "move A1 a ES points 2 spread 92 win 577 "),
        ("NE", "move A1 d EN points 2 spread 116 win 596 "),
    ] {
        let commands = format!(
            "setoption name Weights value version-1.weights\n\
             newgame size 2x4 racksize 2 start A1 bag {rack}\ngo level static\n"
        );
        let replies = run(path("fixtures"), "--tiles few-tiles.txt", &commands);
        assert!(replies.contains(opinion), "{replies}");
    }
}
