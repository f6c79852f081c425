//! The terminal games, played down a pipe. `INSTA_UPDATE=always cargo test` writes their snapshots.

pub mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use common::{pipe, replies, tilewright};

const SAMPLE_TRAY: &str = "boggle --tray SQET/NENI/NOAL/ICLY";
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
    insta::with_settings!({ snapshot_path => "screens", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, shown);
    });
}

#[test]
fn classic_scramble_is_the_assignments_game() {
    let shown = screen(game_in("classic", "scramble --classic"), &["", "b2 d rap", "C5 d taper", "X"]);
    assert_snapshot("scramble-classic", &shown);
}

#[test]
fn scramble_explains_refusals_and_takes_moves_back() {
    let typed = [
        "",
        "u",
        "rap",
        "j9 a rap",
        "a0 a rap",
        "a1 a zap",
        "a1 a prap",
        "H3 a rap",
        "a1 a paper",
        "h3 d paper",
        "h3 a raver",
        "U",
        "h",
    ];
    assert_snapshot("scramble-refusals", &screen(game("scramble --classic"), &typed));
}

/// Only one word can open this game, so the hint does not depend on how search is tuned.
#[test]
fn scramble_plays_other_rules_and_languages_to_the_end() {
    let command = game(
        "scramble --tiles spanish --lexicon languages/spanish.txt --size 3x12 --racksize 4 --wrap --start A11 \
         --scoring values --bag CAÑAINAO --seed 1 --level greedy",
    );
    assert_snapshot("scramble-variant", &screen(command, &["", "a1 a caña", "?", "a11 a caña", "p", "p"]));
}

#[test]
fn only_a_win_by_opening_in_the_corner_brings_the_advice() {
    let shown = screen(game("scramble --classic"), &["", "J8 a rap", "p"]);
    assert!(shown.contains("you win, 3 to 0") && shown.contains("--start A1"), "{shown}");
    assert!(!screen(game("scramble --classic"), &["", "A1 a rap", "x"]).contains("--start A1"));
}

#[test]
fn a_random_deal_shows_the_seed_that_repeats_it() {
    for name in ["scramble", "boggle"] {
        let first = screen(game(name), &[""]);
        let seed: String =
            first.split("--seed ").nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect();
        assert_eq!(screen(game(&format!("{name} --seed {seed}")), &[""]), first);
    }
}

#[test]
fn the_usual_opponent_is_club_and_a_flag_outranks_a_saved_level() {
    assert!(screen(game("scramble"), &["", "x"]).contains("level is club"));
    let folder = tempfile::tempdir().unwrap();
    let mut resumed = game("scramble --resume saved/scramble.wgi --level casual --save");
    resumed.arg(folder.path().join("game.wgi"));
    screen(resumed, &["x"]);
    let saved = fs::read_to_string(folder.path().join("game.wgi")).unwrap();
    assert!(
        saved.starts_with("# Tilewright saved game, format 2\nsetoption name Level value casual\n"),
        "{saved}"
    );
}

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

#[test]
fn a_saved_game_goes_on_from_any_folder_as_if_never_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut first_half = game_in("classic", "scramble --classic --save");
    first_half.arg(folder.path().join("game.wgi"));
    screen(first_half, &["", "b2 d rap"]);

    let resumed = screen(
        game_in(&folder, "scramble --classic --resume game.wgi --save game.wgi"),
        &["C5 d taper", "x"],
    );
    let whole = screen(game_in("classic", "scramble --classic"), &["", "b2 d rap", "C5 d taper", "x"]);
    assert!(resumed.contains("RENDER") && whole.ends_with(&resumed), "{resumed}");

    let saved = fs::read_to_string(folder.path().join("game.wgi")).unwrap();
    assert!(replies(saved + "state\n").contains("scores 8/12"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a draft was left behind");
}

#[test]
fn yesterdays_game_is_kept_beside_todays() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut kept = Vec::new();
    for word in ["rap", "par", "pap"] {
        let shown =
            screen(game_in(&folder, "scramble --classic --save game.wgi"), &["", &format!("b2 d {word}")]);
        let note = format!("what was in \"game.wgi\" is now in \"game.{}.wgi\"", kept.len());
        assert_eq!(shown.contains(&note), !kept.is_empty(), "{shown}");
        kept.push(read("game.wgi"));
    }
    assert_eq!(["game.1.wgi", "game.2.wgi", "game.wgi"].map(read), *kept);

    // Saving would drop the comment, so even the game that goes on is kept.
    let annotated = read("game.wgi") + "# my best game\n";
    fs::write(folder.path().join("game.wgi"), &annotated).unwrap();
    screen(game_in(&folder, "scramble --resume game.wgi --save game.wgi"), &["x"]);
    assert_eq!(read("game.3.wgi"), annotated);
}

#[test]
fn two_games_that_save_to_one_file_both_keep_every_move() {
    let folder = tempfile::tempdir().unwrap();
    let start = || game_in(&folder, "boggle --tray TE/AR --save round.wgi");
    let mut first = start().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut shown) = (BufReader::new(first.stdout.take().unwrap()), String::new());
    // It has saved by the time that it shows anything.
    output.read_line(&mut shown).unwrap();
    screen(start(), &["rate"]);
    first.stdin.take().unwrap().write_all(b"tea\near\n").unwrap();
    output.read_to_string(&mut shown).unwrap();
    assert!(first.wait().unwrap().success() && shown.contains("round.recovered-1.wgi"), "{shown}");

    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("round.wgi").ends_with("\nplay RATE\n"));
    assert!(read("round.recovered-1.wgi").ends_with("\nplay TEA\nplay EAR\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_computers_rack_shows_only_in_the_classic_game_or_with_open_racks() {
    // The computer holds the Zs, which fit in no word here.
    let deal = "scramble --level greedy --start A1 --racksize 3 --bag CATZZZOOO --tiles many-zs.txt --seed 1";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("many-zs.txt"), "letter count value\nA 9 1\nC 1 3\nO 9 1\nT 1 1\nZ 3 9\n")
        .unwrap();
    fs::write(folder.path().join("words.txt"), "cat\ncoo\ntoo\n").unwrap();
    let typed = ["", "?", "a1 a cat", "h", "u", "a1 a cat", "?", "x"];
    let shown = |flags: &str, typed: &[&str]| screen(game_in(&folder, flags), typed);
    let hidden = shown(&format!("{deal} --lexicon words.txt --scoring values --save game.wgi"), &typed)
        + &shown("scramble --resume game.wgi", &["?", "u", "p"]);
    assert!(hidden.contains("? ? ?") && hidden.contains("Game over") && !hidden.contains('Z'), "{hidden}");
    for flag in ["--openracks on", "--classic"] {
        assert!(shown(&format!("{deal} --lexicon words.txt {flag}"), &typed).contains("Z Z Z"), "{flag}");
    }
}

/// These two files were saved by release 0.1. Never regenerate them.
#[test]
fn games_saved_by_the_first_release_still_open() {
    assert_snapshot("resumed-scramble", &screen(game("scramble --resume saved/scramble.wgi"), &["x"]));
    assert_snapshot("resumed-boggle", &screen(game("boggle --resume saved/boggle.wgi"), &["tea", "0"]));
}

#[test]
fn a_game_of_the_first_release_goes_on_in_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("tests/fixtures/saved/boggle.wgi", folder.path().join("round.wgi")).unwrap();
    let shown = screen(game_in(&folder, "boggle --resume round.wgi --save round.wgi"), &["0"]);
    assert!(!shown.contains("Note:") && fs::read_dir(&folder).unwrap().count() == 1, "{shown}");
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
