//! `tilewright scramble`.

use std::fs;

use crate::{assert_snapshot, game, game_in, screen};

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
