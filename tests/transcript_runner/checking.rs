//! Finding transcripts, and saying what differs.

use crate::{folder_with, read, transcript};

const GOOD: &str = "# A note\n> newgame deal classic seed 0\nok seed ...\n\n> moves\nmove …*\nok count …\n";
const BAD: &str =
    "> check tea\nok valid yes\n> boggle-solve tray TE/AR minlength 4\n…*\nword TEAR points 2 …\nok …\n";

#[test]
fn a_difference_is_shown_with_its_file_and_line() {
    let folder = folder_with(&[("good.wgi", GOOD), ("deep/bad.wgi", BAD)]);
    assert_eq!(transcript(&folder, "good.wgi", 0), "transcripts: 1 passed, 0 failed\n");
    let printed = transcript(&folder, ".", 1).replace('\\', "/");
    assert!(
        printed.starts_with("./deep/bad.wgi:5: the reply differs\n  > boggle-solve tray TE/AR"),
        "{printed}"
    );
    assert!(printed.contains("\n- word TEAR points 2 …\n"), "{printed}");
    assert!(printed.contains("transcripts: 1 passed, 1 failed\n"), "{printed}");
    assert_eq!(read(&folder, "deep/bad.wgi"), BAD);
}

#[test]
fn a_line_too_many_or_too_few_differs() {
    for text in [
        "> wgi\nwgiok\n",
        "> isready\nreadyok\nreadyok\n",
        "> isready\n",
        "> isready\n…*\n",
        "isready\n",
        "> # note\nok\n",
    ] {
        transcript(&folder_with(&[("a.wgi", text)]), "a.wgi", 1);
    }
}

#[test]
fn each_transcript_has_a_fresh_engine_and_its_own_folder() {
    let load = "> state\nerror no-game …\n> setoption name Lexicon value words.txt\nok words COUNT skipped 0\n\
                > newgame\nok seed 0\n> record\nrecord …\nrecord setoption name Lexicon value words.txt\n…*\nok\n";
    let block = format!("```wgi\n{}```\n", load.replace("COUNT", "2"));
    let folder = folder_with(&[
        ("a/words.txt", "tea\n"),
        ("a/one.wgi", &load.replace("COUNT", "1")),
        ("b c/words.txt", "tea\neat\n"),
        ("b c/two.md", &format!("{block}\n```sh\n> no\n```\n````text\n```wgi\n> no\n```\n````\n{block}")),
        ("b c/none.md", "No example."),
        (".git/bad.wgi", BAD),
        ("node_modules/bad.wgi", BAD),
    ]);
    let program = shell_words::quote(env!("CARGO_BIN_EXE_tilewright"));
    for engine in [String::new(), format!("--engine {program}")] {
        assert_eq!(
            transcript(&folder, &format!("{engine} . a/one.wgi"), 0),
            "transcripts: 3 passed, 0 failed\n"
        );
    }
}

#[test]
fn searches_are_stopped_in_either_order_of_writing() {
    let start = "> newgame start A1\nok seed 0\n";
    for rest in [
        "> go infinite\ninfo …*\nbestmove …\n> isready\nreadyok\n> stop\nok\n",
        "> go infinite\n> isready\ninfo …*\nreadyok\n> stop\ninfo …*\nbestmove …\nok\n",
        "> go infinite\ninfo …*\nbestmove …\n",
        "> perft 12\n> stop\nerror stopped …\nok\n",
        "> perft 1\nok nodes 234\n> stop\nok\n",
    ] {
        transcript(&folder_with(&[("a.wgi", &format!("{start}{rest}"))]), "a.wgi", 0);
    }
}

#[test]
fn a_search_that_outlasts_the_timeout_has_hung() {
    let folder = folder_with(&[("a.wgi", "> newgame start A1\nok seed 0\n> perft 12\nok nodes 1\n")]);
    assert!(transcript(&folder, "a.wgi --timeout 2", 1).starts_with("a.wgi:3: the engine hung"));
}

#[test]
fn finding_nothing_fails_and_bad_usage_is_told_apart() {
    let folder = folder_with(&[("empty/page.md", "text"), ("a.wgi", GOOD), ("notes.txt", "milk")]);
    assert!(transcript(&folder, "empty", 1).contains("no transcript was found"));
    for (arguments, cause) in [
        ("", "<PATH>"),
        ("absent", "cannot read \"absent\""),
        ("a.wgi --engine ./absent", "cannot start the engine"),
        ("a.wgi --engine ''", "names no program"),
        ("a.wgi --timeout 0", "above 0"),
        ("a.wgi --timeout 1e300", "above 0"),
        ("a.wgi --exact", "--update"),
        ("a.wgi --tiles french", "setoption"),
        ("a.wgi --junit notes.txt", "something other than a JUnit report"),
        ("a.wgi --junit a.wgi", "something other than a JUnit report"),
    ] {
        assert!(transcript(&folder, arguments, 2).contains(cause), "{arguments}");
    }
    assert_eq!((read(&folder, "notes.txt"), read(&folder, "a.wgi")), ("milk".into(), GOOD.into()));
}

#[test]
fn the_junit_report_has_a_case_for_each_transcript() {
    let page =
        "# Is it `ready`?\n```wgi\n> isready\nreadyok\n```\n\n```wgi\n> isready\n<ok> & \u{1b}[2J\n```\n";
    let folder = folder_with(&[("a&b.md", page), ("early.wgi", "ok\n> isready\n"), ("v1.2/good.wgi", GOOD)]);
    for _ in 0..2 {
        transcript(&folder, "a&b.md early.wgi ./v1.2/good.wgi --junit report.xml", 1);
    }
    let report = read(&folder, "report.xml");
    let mut pieces = report.split(" time=\"");
    let timeless = pieces.next().unwrap().to_owned()
        + &pieces.map(|rest| rest.split_once('"').unwrap().1).collect::<String>();
    insta::assert_snapshot!(timeless);
}

#[test]
fn a_tables_data_lines_belong_to_its_oldest_unanswered_command() {
    let text = "> @a newgame start A1 seed 0\n@a ok seed 0\n> @a go infinite\n> @a check tea\n\
        @a info …*\n@a bestmove …\n@a ok valid yes\n";
    transcript(&folder_with(&[("table.wgi", text)]), "table.wgi", 0);
}
