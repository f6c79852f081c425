//! The terminal games and their files, played down a pipe. `INSTA_UPDATE=always cargo test` writes their snapshots.

mod boggle;
#[path = "../common/mod.rs"]
pub mod common;
mod convert;
mod crossword;
mod saving;
mod scramble;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{pipe, tilewright};

const PROMPT_ENDS: [&str; 4] = ["to continue...", "--> ", "to quit): ", "to begin: "];

fn game(arguments: &str) -> Command {
    let mut command = tilewright();
    command.args(arguments.split(' '));
    command
}

fn game_in(folder: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = game(arguments);
    command.current_dir(command.get_current_dir().unwrap().join(folder));
    command
}

/// What a terminal would show, with each typed line after its prompt. The game must leave cleanly.
fn screen(mut command: Command, typed: &[&str]) -> String {
    let output = pipe(&mut command, typed.iter().map(|line| format!("{line}\n")).collect::<String>());
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
    let (mut shown, mut typed) = (String::new(), typed.iter());
    for character in String::from_utf8(output.stdout).unwrap().chars() {
        shown.push(character);
        if PROMPT_ENDS.iter().any(|end| shown.ends_with(end)) {
            shown.extend(typed.next().map(|line| format!("{line}\n")));
        }
    }
    shown
}

/// The exit status and the message of a game that does not start.
fn refusal(mut command: Command) -> (i32, String) {
    let output = pipe(&mut command, "");
    assert_eq!(output.stdout, b"");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn assert_snapshot(name: &str, shown: &str) {
    insta::with_settings!({ snapshot_path => "../screens", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, shown);
    });
}

#[test]
fn a_random_deal_shows_the_seed_that_repeats_it() {
    for name in ["scramble", "crossword", "boggle"] {
        let first = screen(game(name), &[""]);
        let seed: String =
            first.split("--seed ").nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect();
        assert_eq!(screen(game(&format!("{name} --seed {seed}")), &[""]), first);
    }
}

#[test]
fn a_game_that_cannot_start_says_why_and_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("words.txt", "rap\n"),
        ("cut.wgi", "newgame seed 1\nplay A1 d\n"),
        ("other.wgi", "newgame boggle\n"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    for (arguments, status, cause) in [
        ("scramble --size 16x2", 2, "out of range"),
        ("scramble --level wizard", 2, "level is one of"),
        ("scramble --resume cut.wgi --wrap", 2, "cannot be used with"),
        ("crossword --players 5", 2, "out of range"),
        ("crossword --computer 3", 2, "has 2 players"),
        ("crossword --computer 1,2", 2, "a seat for a person"),
        ("crossword --computer none --level club", 2, "a seat for the computer"),
        ("crossword --save game.gcg", 2, "convert --to gcg"),
        ("crossword --resume other.wgi", 1, "for tilewright boggle"),
        ("boggle --tray ABC", 2, "no square"),
        ("boggle --level club --players 1", 2, "a seat for the computer"),
        ("boggle --dice words.txt", 2, "the dice end at line"),
        ("boggle --minwords 9 --maxwords 3", 1, "at least 9"),
        ("scramble --resume cut.wgi --save cut.wgi", 1, "line 2"),
        ("scramble --resume other.wgi", 1, "for tilewright boggle"),
        ("boggle --resume words.txt", 1, "not part of a saved game"),
        ("boggle --save words.txt", 1, "other than a saved game"),
        ("boggle --save missing/game.wgi", 1, "no such folder"),
        ("boggle --save .", 1, "it is a folder"),
    ] {
        let (found, message) = refusal(game_in(&folder, arguments));
        assert!(found == status && message.contains(cause), "{arguments}: {found}, {message}");
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}
