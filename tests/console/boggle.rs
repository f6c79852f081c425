//! `tilewright boggle`.

use std::fs;
use std::process::Stdio;

use crate::{assert_snapshot, game, game_in, screen};

const SAMPLE_TRAY: &str = "boggle --tray SQET/NENI/NOAL/ICLY";

#[test]
fn boggle_is_the_assignments_game() {
    let typed = ["inconsequential", "local", "LOCAL", "no", "apple", "nen", "?", "?", "123"];
    assert_snapshot("boggle-sample", &screen(game(SAMPLE_TRAY), &typed));
}

#[test]
fn boggle_plays_long_faces_in_another_language() {
    let command = game("boggle --tiles spanish --lexicon languages/spanish.txt --tray A[ÑO]/.S");
    assert_snapshot("boggle-spanish", &screen(command, &["años", "año", "?"]));
}

#[test]
fn boggle_is_played_against_the_computer_or_in_turns() {
    let command = game("boggle --tray TE/A? --level casual --common 20 --scoring values --bonus ../3D");
    assert_snapshot("boggle-computer", &screen(command, &["team", "tea", "0"]));
    let command = game("boggle --tray TEA/..R --players 2 --wrap --common 10");
    assert_snapshot("boggle-turns", &screen(command, &["", "eat", "0", "", "eat", "tear", "0"]));
}

#[test]
fn a_round_on_dice_from_a_file_is_resumed_against_the_same_computer_without_the_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("own"), "T\nE\nA\nR\n").unwrap();
    let start = game_in(folder.path(), "boggle --dice own --size 2x2 --level club --save round.wgi");
    let first = screen(start, &["tear", "0"]);
    fs::remove_file(folder.path().join("own")).unwrap();
    let again = screen(game_in(folder.path(), "boggle --resume round.wgi"), &[]);
    let summary = |shown: &str| shown.split_once("Terminated...").unwrap().1.to_owned();
    assert!(summary(&first).contains("The computer (club): "), "{first}");
    assert_eq!(summary(&again), summary(&first));
}

#[test]
fn boggle_derives_its_dice_for_a_list_that_is_not_english() {
    let shown =
        |flags: &str| screen(game(&format!("boggle --seed 1 --lexicon languages/spanish.txt{flags}")), &[]);
    assert_eq!(shown(""), shown(" --dice derived"));
    assert_ne!(shown(""), shown(" --dice new"));
}

#[test]
fn a_timed_round_ends_though_nothing_is_typed() {
    let mut child = game("boggle --time 1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _held_open = child.stdin.take();
    let shown = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(shown.contains("Time is up!") && shown.contains("Score: 0 points"), "{shown}");
}
