//! Word lists and tile sets, through the real binary. The forms themselves are tested beside their readers.

pub mod common;

use common::{pipe, replies, tilewright};

#[test]
fn words_prints_the_list_in_the_order_of_its_alphabet() {
    let output =
        pipe(tilewright().args(["words", "--tiles", "spanish", "--lexicon", "languages/spanish.txt"]), "");
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "AÑIL\nAÑO\nAÑOS\nCANA\nCANCION\nCAÑA\nNIÑA\nNIÑO\n"
    );
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_change_of_tiles_spells_the_list_again() {
    let answers = replies(
        "setoption name Lexicon value languages/spanish.txt\ncheck ano\ncheck kilo\n\
         setoption name Tiles value Spanish\ncheck ano\ncheck kilo\ncheck AÑO\n",
    );
    let expected =
        ["words 8 skipped 1", "valid yes", "valid yes", "tiles 95", "valid no", "valid no", "valid yes"];
    assert_eq!(answers, expected.map(|reply| format!("ok {reply}\n")).concat());
}

#[test]
fn a_failed_load_leaves_the_old_list_and_tiles() {
    let answers = replies(
        "setoption name Lexicon value classic/dictionary.txt\nsetoption name Lexicon value classic\n\
         setoption name Tiles value classic/dictionary.txt\ncheck arctan\ncheck apple\n",
    );
    let starts: Vec<_> = answers.lines().map(|line| line.split(" \"").next().unwrap()).collect();
    assert_eq!(starts, ["ok words 12 skipped 1", "error file", "error file", "ok valid yes", "ok valid no"]);
}

#[cfg(unix)]
#[test]
fn a_list_can_come_down_a_pipe_and_its_warnings_go_to_stderr() {
    let output = pipe(tilewright().args(["words", "--lexicon", "/dev/stdin"]), b"pear\ncaf\xe9\n");
    assert_eq!(output.stdout, b"CAFE\nPEAR\n");
    assert_eq!(output.stderr, b"warning: the file is not UTF-8, so it was read as Windows-1252\n");
}
