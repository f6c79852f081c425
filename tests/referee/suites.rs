//! `review --positions`, and `suite`.

use serde_json::Value;

use super::{Folder, engines};

#[test]
fn an_engine_repeats_its_own_mistakes_in_every_game() {
    for (game, level, grade) in [
        ("scramble", "greedy", "trapped"),
        ("crossword", "greedy", "trapped"),
        ("boggle", "beginner", "missed"),
    ] {
        let (folder, field) = (Folder::new(), engines(&format!("{level} static")));
        folder.succeed(&format!("match {field} --game {game} --pairs 1 --out m"));
        folder.succeed(&format!("review m --engine {level} --nodes 50 --worst 3 --positions s.csv"));
        let scores: Value = folder.succeed(&format!("suite s.csv {field} --json")).parse().unwrap();
        assert!(scores["positions"].as_u64() > Some(0));
        assert_eq!(scores["engines"][0][grade], scores["positions"], "{game}: {scores:#}");
        assert!(scores["engines"][1]["solved"].as_u64() > Some(0), "{game}: {scores:#}");
    }
}

#[test]
fn the_manual_s_suite_is_sound() {
    let folder = Folder::new();
    let page = include_str!("../../src/program/referee/suite/README.md");
    folder.write("s.csv", page.split("```csv").nth(1).unwrap().split("```").next().unwrap());
    folder.write("few.txt", "windy\nwin\n");
    assert!(folder.succeed("suite s.csv --engine option.Level=greedy --lexicon few.txt").contains("100.0%"));
}

#[test]
fn an_edited_suite_is_kept_when_another_takes_its_name() {
    let folder = Folder::new();
    folder.succeed(&format!("match {} --pairs 1 --out m", engines("greedy beginner")));
    folder.write("s.csv", "position;best\nmy own;work\n");
    folder.refuse("review m --nodes 5 --worst 1 --positions s.csv", 0, "s.1.csv");
    assert_eq!(folder.read("s.1.csv"), "position;best\nmy own;work\n");
}

#[cfg(unix)]
#[test]
fn each_answer_is_graded_by_what_it_does() {
    let folder = Folder::new();
    folder.write("few.txt", "tea\neat\nat\n");
    let position = "position board .../.../... racks TEA/???,size 3x3 racksize 3";
    let row = |id, moves| format!("{id},{position},{moves}\n");
    let rows = [
        row("mirrored", "a1 a tea,"),
        row("other", "A1 a EAT,"),
        row("trap", ",A1 d TEA"),
        row("free", ",pass"),
    ];
    folder.write("s.csv", format!("id,position,rules,best,avoid\n{}", rows.concat()));
    let field = "--engine name=tea cmd=sh \"args=passer.sh says 'A1 d TEA'\" --engine name=cheat cmd=sh 'args=passer.sh illegal'";
    let printed = folder.succeed(&format!("suite s.csv {field} --lexicon few.txt --concurrency 2"));
    insta::assert_snapshot!(printed, @r#"
    tea did not solve:
      Position  Result   Best      Answer
      other     missed   A1 a EAT  A1 d TEA
      trap      trapped            A1 d TEA

    cheat did not solve:
      Position  Result  Best      Answer
      mirrored  failed  a1 a tea  its move "A1 a QQQ" is illegal: the rack TEA has no Q for QQQ
      other     failed  A1 a EAT  its move "A1 a QQQ" is illegal: the rack TEA has no Q for QQQ
      trap      failed            its move "A1 a QQQ" is illegal: the rack TEA has no Q for QQQ
      free      failed            its move "A1 a QQQ" is illegal: the rack TEA has no Q for QQQ

    Positions: 4
      Engine  Score  Solved  Missed  Trapped  Failed
      tea     50.0%       2       1        1       0
      cheat    0.0%       0       0        0       4
    "#);

    folder.write("s.csv", format!("id,position,rules,best\n\n{}", row("typo", "A1 a TAE")));
    folder.refuse(
        "suite s.csv --engine --lexicon few.txt",
        1,
        "line 3: the move \"A1 a TAE\" cannot be made",
    );
    let board = ["15"; 15].join("/");
    for (rest, game, why) in [
        ("DINNVW/ 0/0 0", "crossword", "the mover's whole rack"),
        ("/DINNVWY 0/0 0", "crossword", "the mover's whole rack"),
        ("DINNVWY/ 0/0 0 lex CSW21;", "crossword", "its position is for \"CSW21\""),
        ("DINNVWY/ 0/0 0", "", "the suite's game is scramble"),
    ] {
        folder.write("s.csv", format!("position,avoid,game\nposition cgp {board} {rest},pass,{game}\n"));
        folder.refuse("suite s.csv --engine --lexicon english", 1, why);
    }
    folder.write(
        "s.csv",
        format!("position,avoid,game\nPosition CGP {board} DINNVWY/ −5/0 0 LEX X;,pass,crossword"),
    );
    folder.refuse("suite s.csv --engine --lexicon english", 1, "its position is for \"X\"");
    folder.write("s.csv", "position,best,game\nTray TE/AX,True,Boggle\n");
    folder.refuse("suite s.csv --engine --lexicon few.txt", 1, "the word \"True\" does not count");
    folder.refuse("suite few.txt --engine", 1, "\"few.txt\" is not a suite");
}
