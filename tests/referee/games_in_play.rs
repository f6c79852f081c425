//! What `watch` shows of a game that is not over.

use serde_json::{Value, json};

use super::running::{Running, get};
use super::{Folder, wait_until};

/// The game in play, once its first player has made `moves` and its second is thinking for ever.
fn stalled_game(flags: &str, moves: &str, is_ready: fn(&Value) -> bool) -> Value {
    let folder = Folder::new();
    folder.write("moves", moves);
    folder.write("o", format!("cgp {} AEINRST/QZUVVWW 7/9 0\n", ["15"; 15].join("/")));
    folder.write("s", "position board TEA./..../..../.... racks AEINRST/QZUVVWW scores 7/9\n");
    let engines = "--engine name=a 'cmd=sh passer.sh script moves' --engine name=b 'cmd=sh passer.sh hang'";
    let _match = Running::start(
        &folder,
        &format!("match {engines} {flags} --seed 0 --pairs 1 --hang-time 600 --out m"),
    );
    wait_until(|| folder.path("m").exists() && folder.read("m").ends_with('\n'));
    assert!(!folder.path(".m.watch").exists());
    let mut watcher = Running::start(&folder, "watch m --no-browser");
    let (address, mut game) = (watcher.address(), Value::Null);
    wait_until(|| {
        game = serde_json::from_str::<Value>(&get(&address, "/news")).unwrap()["games"][0].clone();
        is_ready(&game)
    });
    drop(watcher);
    game
}

#[test]
fn a_game_of_crossword_shows_no_rack_and_no_exchanged_tile() {
    let game =
        stalled_game("--game crossword --openings o", "exchange AEI\n", |it| it["moves"][0].is_string());
    let opening = format!("cgp {} / 7/9 0", ["15"; 15].join("/"));
    let public = json!({"game": 1, "players": ["a", "b"], "ended": false, "scores": [7, 9], "opening": opening,
        "moves": ["exchange 3"], "points": [0], "times_us": [], "movers": [1], "racks": [""], "running_scores": [[7, 9]]});
    assert_eq!(game, public);
}

#[test]
fn a_game_of_scramble_shows_no_rack() {
    let game = stalled_game("--rules 'size 4x4' --openings s", "A1 d TEN\n", |it| it["moves"][0].is_string());
    let public = json!({"game": 1, "players": ["a", "b"], "ended": false, "scores": [10, 9], "moves": ["A1 d TEN"],
        "opening": "board TEA./..../..../.... racks -/- scores 7/9 turn 1 passes 0", "points": [3], "times_us": []});
    assert_eq!(game, public);
}

#[test]
fn a_round_of_boggle_shows_no_word() {
    let game =
        stalled_game("--game boggle --rules 'tray TEAX/XXXX/XXXX/XXXX'", "TEA\n", |it| it["points"][0] == 1);
    let public = json!({"game": 1, "players": ["a", "b"], "ended": false, "scores": [1, 0], "moves": [],
        "points": [1], "times_us": [], "tray": "TEAX/XXXX/XXXX/XXXX", "words": [["word 1"], []]});
    assert_eq!(game, public);
}
