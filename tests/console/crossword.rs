//! `tilewright crossword`.

use std::fs;

use crate::common::pipe;
use crate::{assert_snapshot, game, game_in, screen};

/// A board of 5x5, with every kind of premium.
const SMALL: &str = "crossword --layout T.2.Q/.D.../3...4/...../..... --racksize 3 --seed 1";

#[test]
fn a_blank_is_found_and_refusals_are_explained() {
    let typed =
        ["", "u", "pizza", "8a pizza", "8h zipe", "c", "e", "e q", "t", "8h pizza", "u", "e a e", "x"];
    let command = game("crossword --level greedy --seed 1 --bag PIZA?EEDINNVWY");
    assert_snapshot("crossword", &screen(command, &typed));
}

#[test]
fn people_at_one_keyboard_challenge_and_play_to_the_end() {
    let command =
        game(&format!("{SMALL} --bag CATQXZ --computer none --challenge 5pt --maxzeros 3 --bingo 7"));
    let typed = ["", "", "3c cat", "", "c", "c3 cqx", "", "c", "p", "", "p"];
    assert_snapshot("crossword-turns", &screen(command, &typed));
}

#[test]
fn the_computer_challenges_a_phony_off() {
    let command = game("crossword --level greedy --seed 1 --bag DINNVWY --challenge double");
    let shown = screen(command, &["", "8h dinnv", "x"]);
    assert!(
        shown.contains("The computer challenged, and the play came off: the list has no DINNV."),
        "{shown}"
    );
}

#[test]
fn a_hint_can_be_played_at_a_table_of_any_size() {
    for players in 2..=4 {
        let command =
            || game(&format!("crossword --level greedy --seed 1 --bag PIZA?EE --players {players}"));
        let shown = screen(command(), &["", "?"]);
        let (hint, points) =
            shown.split_once("Hint: ").unwrap().1.lines().next().unwrap().split_once(',').unwrap();
        let played = screen(command(), &["", hint, "u", "x"]);
        assert!(played.contains(&format!("You played {hint}{}", points.trim_end_matches('.'))), "{played}");
        assert!(played.contains(&format!("stands at 0{}.", " to 0".repeat(players - 1))), "{played}");
    }
}

#[test]
fn no_screen_shows_the_computers_tiles() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tiles.txt"), "letter count value\nA 30 1\nC 1 3\nT 1 1\nZ 3 9\n").unwrap();
    fs::write(folder.path().join("words.txt"), "cat\n").unwrap();
    let start = format!("{SMALL} --tiles tiles.txt --lexicon words.txt --bag CATZZZ --level greedy");
    let typed = ["", "?", "h", "3c cat", "u", "x"];
    let hidden = screen(game_in(&folder, &format!("{start} --save game.wgi")), &typed)
        + &screen(game_in(&folder, "crossword --resume game.wgi"), &["?", "x"]);
    assert!(hidden.contains("You played 3C CAT") && !hidden.contains('Z'), "{hidden}");
    assert!(screen(game_in(&folder, &format!("{start} --openracks")), &typed).contains("Z Z Z"));
}

#[test]
fn a_saved_game_keeps_its_seats_and_level() {
    let folder = tempfile::tempdir().unwrap();
    let start = "crossword --seed 2 --players 3 --computer 1,3 --level greedy";
    screen(game_in(&folder, &format!("{start} --save game.wgi")), &["", "p"]);
    let resumed = screen(game_in(&folder, "crossword --resume game.wgi --save game.wgi"), &["p", "x"]);
    let whole = screen(game(start), &["", "p", "p", "x"]);
    assert!(resumed.contains("Computer 3 played") && whole.ends_with(&resumed), "{resumed}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn tiles_of_several_letters_fill_one_square() {
    let flags = "--tiles spanish-double --lexicon languages/spanish-double.txt --computer none --openracks";
    let shown = screen(
        game(&format!("{SMALL} --racksize 4 {flags} --bag CA?E").replace("--racksize 3 ", "")),
        &["", "3a calle"],
    );
    let rows = Vec::from_iter(shown.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert!(rows.iter().any(|row| row.starts_with("3 C A ll E ^")), "{shown}");
}

#[test]
fn each_premium_has_a_colour_of_its_own() {
    let output = pipe(game(SMALL).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), "\n").stdout;
    let shown = String::from_utf8(output).unwrap();
    let colour = |mark| shown.split_once(&format!("m {mark} ")).unwrap().0.rsplit_once('[').unwrap().1;
    assert_eq!(std::collections::BTreeSet::from(['\'', '"', '^', '-', '=', '~'].map(colour)).len(), 6);
}
