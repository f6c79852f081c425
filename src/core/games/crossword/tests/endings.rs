use super::*;

fn rack_values(game: &Game) -> Vec<i64> {
    let value = |player: Player| tile::total_value(game.position().rack(player.index()), ENGLISH.tiles());
    game.rules().seats().map(value).collect()
}

/// What the last racks changed of the out player's score, and of the others' in all; and what the racks were worth.
fn last_racks(rules: &str) -> (i64, i64, i64) {
    let (mut game, out) = about_to_go_out(rules);
    let (seat, before) = (game.turn().index(), game.scores());
    let points = i64::from(game.play(&out).unwrap().points);
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.ending, Ending::Out);
    let gain = outcome.scores[seat] - before[seat] - points;
    let change = outcome.scores.iter().sum::<i64>() - before.iter().sum::<i64>() - points;
    (gain, change - gain, rack_values(&game).iter().sum())
}

#[test]
fn going_out_gains_twice_one_rack_or_takes_each_rack_from_its_owner() {
    let (gain, loss, racks) = last_racks("");
    assert!(racks > 0 && (gain, loss) == (2 * racks, 0));
    for rules in ["goingout transfer", "players 3", "players 4"] {
        let (gain, loss, racks) = last_racks(rules);
        assert!(racks > 0 && (gain, loss) == (racks, -racks), "{rules}");
    }
}

#[test]
fn the_last_play_waits_for_a_challenge_or_a_pass() {
    let (mut game, out) = about_to_go_out("challenge 5pt");
    let seat = game.turn().index();
    game.play(&out).unwrap();
    assert!(game.outcome().is_none() && game.is_closing() && game.legal_moves().is_empty());
    assert_eq!(check(&game, "exchange 1"), Err(IllegalMove::LastPlayMade));
    play(&mut game, "pass");
    let mut wanted = game.outcome().unwrap();
    game.undo();
    play(&mut game, "challenge");
    wanted.scores[seat] += 5;
    assert_eq!(game.outcome(), Some(wanted));
}

#[test]
fn a_last_play_that_comes_off_lets_the_game_go_on() {
    let (mut game, out) = about_to_go_out("challenge double");
    let before = game.clone();
    game.play(&out).unwrap();
    game.challenge_with(Verdict::Phony).unwrap();
    assert_eq!((game.outcome(), &game.position().seats), (None, &before.position().seats));
}

#[test]
fn three_scoreless_turns_each_end_a_new_game() {
    for players in 2..=4 {
        let mut game = stacked(&format!("players {players}"), "");
        play(&mut game, &vec!["exchange 1, pass, pass"; players].join(","));
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.ending, Ending::Zeros);
        assert_eq!(outcome.scores, Vec::from_iter(rack_values(&game).iter().map(|value| -value)));
    }
}

#[test]
fn an_empty_bag_does_not_shorten_the_count_of_scoreless_turns() {
    let (mut game, _) = about_to_go_out("");
    play(&mut game, "pass, pass, pass, pass, pass");
    assert_eq!((game.outcome(), game.view().zeros), (None, 5));
    play(&mut game, "pass");
    assert_eq!(game.outcome().unwrap().ending, Ending::Zeros);
}

#[test]
fn points_reset_the_count_unless_they_come_off_again() {
    let mut game = stacked("challenge single", "DINNVWY");
    play(&mut game, "pass, pass, pass, pass, 8H DINNV");
    assert_eq!(game.zeros(), 0);
    play(&mut game, "challenge");
    assert_eq!(game.zeros(), 5);

    let mut game = stacked("", "??");
    assert_eq!((play(&mut game, "8H at"), game.zeros()), (0, 1));
}

#[test]
fn perft_counts_passes_up_to_the_last_scoreless_turn() {
    let game = set_up("racksize 2", &format!("{EMPTY} VV/CC 0/0 3"));
    assert_eq!([1, 3, 4].map(|depth| game.perft(depth)), [1, 1, 0]);
}
