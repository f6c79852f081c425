//! Pairs that start from openings, and making a balanced set.

use crate::{Folder, GREEDY, TWIN, engines};

const RULES: &str = "--rules 'size 5x5 racksize 4'";

#[test]
fn pairs_take_positions_and_first_moves_in_turn() {
    let folder = Folder::new();
    let board = "board SET../...../...../...../.....";
    let openings = format!(
        "# mine\nA1 a rate, A1 d read, pass\n\nposition {board} racks ae??/toen scores 3/0 turn 2\n{board}\n"
    );
    folder.write("o", &openings);
    let contest = format!("match {GREEDY} {TWIN} {RULES} --pairs 4 --out m");
    assert!(folder.succeed(&format!("{contest} --openings o")).contains("Openings: 3"));
    let games = folder.games("m");
    let starts: Vec<_> = games.iter().map(|game| game["opening"].as_str().unwrap()).collect();
    assert!(starts.chunks(2).all(|pair| pair[0] == pair[1]));
    insta::assert_snapshot!(starts.iter().step_by(2).copied().collect::<Vec<_>>().join("\n"), @r#"
    board RATE./E..../A..../D..../..... racks UELB/TOIG scores 4/4 turn 2 passes 1
    board SET../...../...../...../..... racks AEGI/TOEN scores 3/0 turn 2 passes 0
    board SET../...../...../...../..... racks EATA/VETD scores 0/0 turn 1 passes 0
    board RATE./E..../A..../D..../..... racks DSUN/ELEP scores 4/4 turn 2 passes 1
    "#);
    folder.assert_replays("m", "");

    let finished = folder.read("m");
    folder.write("saved", format!("\u{feff}{}", openings.to_uppercase().replace('\n', " \r\n")));
    folder.succeed(&format!("{contest} --openings saved"));
    folder.write("o", "A1 a rate\n");
    folder.refuse(&format!("{contest} --openings o"), 1, "openings.count is 3, not 1");
    folder.refuse(&contest, 1, "openings is set, not unset");
    assert_eq!(folder.read("m"), finished);
}

#[test]
fn a_wrong_opening_is_named_by_its_line() {
    let folder = Folder::new();
    for (text, cause) in [
        ("# none", "1 to 100000 openings"),
        ("A1 a rate\nA1 a ratx", "line 2: \"A1 a ratx\""),
        ("A1 a rate, C3 a tea", "line 1: \"C3 a tea\""),
        ("A1 a rates", "line 1"),
        ("A1 a rate A1 d read", "line 1"),
        ("pass, pass", "the game is over"),
        ("board ZZ.../...../...../...../.....", "line 1"),
        ("board ../..", "line 1"),
    ] {
        folder.write("o", text);
        folder.refuse(&format!("match {GREEDY} {TWIN} {RULES} --openings o --pairs 1 --out m"), 1, cause);
    }
    assert!(!folder.path("m").exists());
}

#[test]
fn made_openings_are_even_in_new_games() {
    let folder = Folder::new();
    let make = format!("openings {RULES} --count 4 --plies 1");
    folder.succeed(&format!("{make} --out o"));
    assert_eq!((folder.read("o").lines().count(), folder.read("o")), (5, folder.succeed(&make)));
    folder.succeed(&format!("match {} {RULES} --pairs 200 --openings o --out m", engines("static static2")));
    let lead = (folder.report("m")["first_player_score"].as_f64().unwrap() - 0.5).abs();
    assert!(lead < 0.1, "{lead}");
    folder.refuse(&format!("{make} --out words.txt"), 1, "something other than openings");
    folder.refuse(&format!("openings {RULES} --plies 60"), 1, "change --plies or --rules");
}
