use super::*;

fn windy() -> Game {
    let mut game = stacked("", "DINNVWYADEEGS?AEJOS");
    play(&mut game, "8D WINDY");
    game
}

#[test]
fn the_named_layouts_have_their_premiums() {
    let counts = |layout: Layout| "234DTQ".chars().map(move |mark| layout.rows_text().matches(mark).count());
    assert!(counts(Layout::standard()).eq([24, 12, 0, 17, 8, 0]));
    assert!(counts(Layout::super_board()).eq([36, 20, 8, 41, 16, 4]));
    assert_eq!(Layout::standard().rows_text().parse::<Layout>().unwrap().to_string(), "standard");
}

#[test]
fn a_layout_is_a_rectangle_of_marks() {
    assert_eq!("t..q".parse::<Layout>().unwrap().to_string(), "T./.Q");
    assert_eq!("..4/".parse::<Layout>().unwrap().to_string(), "..4/");
    for wrong in
        ["/", "...", "../.", "..//..", ".é/...", ".5/..", &format!("{}/", ".".repeat(22)), &"./".repeat(22)]
    {
        assert!(wrong.parse::<Layout>().is_err(), "{wrong}");
    }
}

#[test]
fn a_premium_counts_for_each_word_but_only_under_a_new_tile() {
    let game = set_up("layout ...../.T.../.4Q../...../.....", "5/1A3/5/5/5 XI?/ 0/0 0");
    assert_eq!(check(&game, "3B XI").unwrap(), format!("3B XI points {}", (32 + 1) * 4 + (1 + 32)));
    assert_eq!(check(&game, "3B xI").unwrap(), format!("3B xI points {}", 4 + 1));
}

#[test]
fn a_bingo_takes_a_rack_of_full_size() {
    assert_eq!(play(&mut stacked("racksize 3 bingo 20", "CAT"), "8H CAT"), 30);
    assert_eq!(play(&mut stacked("racksize 4 bingo 20", "CAT"), "8H CAT"), 10);
}

#[test]
fn a_play_that_touches_a_tile_at_either_end_makes_the_longer_word() {
    let phony = |word: &str| Err(IllegalMove::NotAWord(vec![word.into()]));
    assert_eq!(check(&windy(), "8I AGE"), phony("WINDYAGE"));
    assert_eq!(check(&windy(), "8A AGE"), phony("AGEWINDY"));
    assert_eq!(check(&windy(), "D5 SAG"), phony("SAGW"));
    assert_eq!(check(&windy(), "D9 EDGES").unwrap(), "D8 WEDGES points 22");
    assert_eq!(check(&windy(), "D6 SA").unwrap(), "D6 SAW points 6");
}

#[test]
fn a_single_tile_is_one_move_however_it_is_written() {
    let mut game = windy();
    for typed in ["D8 WE", "D8 .E", "D8 (W)E", "d9 E", "9D E"] {
        assert_eq!(check(&game, typed).unwrap(), "D8 WE points 5", "{typed}");
    }
    play(&mut game, "D8 WE");
    game.set_rack(game.turn(), "DNST").unwrap();
    assert_eq!(check(&game, "E8 IN").unwrap(), "9D EN points 4");
    let listed = Vec::from_iter(game.legal_moves().into_iter().map(|scored| scored.mv.to_string()));
    assert!(listed.contains(&"9D EN".into()) && !listed.contains(&"E8 IN".into()));
}

#[test]
fn refusals_come_in_their_order() {
    let game = windy();
    assert!(matches!(check(&game, "8D QQQQQQQQQQQQQ"), Err(IllegalMove::OffBoard { .. })));
    assert!(matches!(check(&game, "255Z A"), Err(IllegalMove::OffBoard { .. })));
    assert!(matches!(check(&game, "D7 QQ"), Err(IllegalMove::Overlap { holds: Some(_), .. })));
    assert!(matches!(check(&game, "E9 .S"), Err(IllegalMove::Overlap { holds: None, .. })));
    assert!(matches!(check(&game, "1A Q"), Err(IllegalMove::NotInRack { .. })));
    assert_eq!(check(&game, "1A A"), Err(IllegalMove::NoAnchor));
    assert_eq!(check(&game, "8D WINDY"), Err(IllegalMove::TooShort));
    assert_eq!(check(&stacked("", "A"), "8H A"), Err(IllegalMove::TooShort));
    assert_eq!(
        check(&game, "9E Gg"),
        Err(IllegalMove::NotAWord(["GG", "IG", "NG"].map(String::from).into()))
    );
    for typed in ["D8 (WE", "D8 W)E", "D8 W((E))", "D8 W[E", "D8 W?", "D8 W[?]", "D8 W]"] {
        assert!(matches!(check(&game, typed), Err(IllegalMove::Unspellable(_))), "{typed}");
    }
}

#[test]
fn moves_are_in_move_order_with_a_real_tile_before_a_blank() {
    let game = set_up("layout .../.../... racksize 2 bingo 0", "3/3/3 A?/ 0/0 0");
    let listed = Vec::from_iter(game.legal_moves().into_iter().take(3).map(|scored| scored.mv.to_string()));
    assert_eq!(listed, ["B1 Aa", "B1 aA", "B1 Ab"]);
}

#[test]
fn an_exchange_draws_before_it_puts_back() {
    let mut game = stacked("", "AAAAAVXEEEEEEEQZ");
    play(&mut game, "exchange XV");
    assert_eq!((game.rack(Player::ONE).concat(), game.bag_count(), game.zeros()), ("AAAAAQZ".into(), 86, 1));
    assert_eq!(game.turns().next().unwrap().public_move().to_string(), "exchange 2");
    assert_eq!(check(&game, "exchange 0"), Err(IllegalMove::ExchangeCount(7)));
    assert!(matches!(check(&game, "exchange e"), Err(IllegalMove::NotInRack { .. })));
}

#[test]
fn a_phony_comes_off_the_board_and_its_draws_go_back() {
    let mut game = stacked("challenge single", "DINNVWYADEEGILQZJXK");
    let start = game.clone();
    play(&mut game, "8H DINNV");
    assert_eq!(game.challenge(), Ok(Verdict::Phony));
    let (now, then) = (game.position(), start.position());
    assert_eq!((&now.board, &now.seats, now.bag.tiles()), (&then.board, &then.seats, then.bag.tiles()));
    assert_eq!((game.turn(), game.zeros()), (Player::TWO, 1));
    assert!(matches!(check(&game, "9H GALE"), Err(IllegalMove::MissesCentre(_))));
    assert_eq!(check(&game, "challenge"), Err(IllegalMove::NoChallenge));
}

#[test]
fn a_phony_does_not_show_its_player_the_next_draws() {
    let mut game = Game::new(&ENGLISH, "challenge double".parse().unwrap(), 0);
    let phony = format!("8H {}", game.rack(Player::ONE).concat());
    play(&mut game, &phony);
    let seen = game.rack(Player::ONE).concat();
    play(&mut game, &format!("challenge, pass, {phony}"));
    assert_ne!(game.rack(Player::ONE).concat(), seen);
}

#[test]
fn each_rule_has_its_cost_for_a_wrong_challenge() {
    for (rule, points, turn, zeros) in
        [("single", 32, 2, 0), ("double", 32, 1, 1), ("5pt", 37, 2, 0), ("10pt", 42, 2, 0)]
    {
        let mut game = stacked(&format!("challenge {rule}"), "DINNVWY");
        play(&mut game, "8D WINDY, challenge");
        assert_eq!(
            (game.scores(), game.turn().number(), game.zeros()),
            (vec![points, 0], turn, zeros),
            "{rule}"
        );
        assert_eq!(check(&game, "challenge"), Err(IllegalMove::NoChallenge));
    }
    assert_eq!(check(&windy(), "challenge"), Err(IllegalMove::NoChallenge));
}

#[test]
fn a_phony_that_stands_is_marked_once_it_is_safe() {
    let mut game = stacked("challenge double", "DINNVWY");
    play(&mut game, "8H DINNV");
    assert!(!game.to_string().contains("DINNV"));
    play(&mut game, "pass");
    assert!(game.to_string().ends_with("Not in the word list: DINNV"));
}

#[test]
fn a_rack_is_set_from_the_bag_or_the_other_rack_and_outlasts_a_challenge() {
    let mut game = stacked("challenge double", "DINNVWYZADEEGIQ");
    game.set_rack(Player::ONE, "ZDINNV").unwrap();
    assert!(!game.rack(Player::TWO).contains(&"Z") && game.rack(Player::TWO).len() == 7);
    assert_eq!(game.set_rack(Player::ONE, "ZZ"), Err(AnnotationError::NotLeft("Z".into())));
    assert_eq!(game.set_rack(Player::ONE, "AAAAAAAA"), Err(AnnotationError::RackTooLong(8, 7)));
    play(&mut game, "8H DINNV");
    game.set_rack(Player::TWO, "QUIXOTE").unwrap();
    play(&mut game, "challenge");
    assert_eq!(game.rack(Player::TWO).concat(), "QUIXOTE");
}
