use super::*;

fn try_set_up(rules: &str, rest: &str) -> Result<Vec<String>, SetupError> {
    stacked(rules, "").set_position(&format!("{EMPTY} {rest}").parse().unwrap())
}

fn small(rules: &str, cgp: &str) -> Game {
    let mut game = Game::new(&SMALL, format!("layout ...../...../..... {rules}").parse().unwrap(), 0);
    game.set_position(&cgp.parse().unwrap()).unwrap();
    game
}

#[test]
fn a_line_is_the_same_from_a_page_or_a_spreadsheet() {
    let read = |line: &str| line.parse::<crate::games::crossword::Cgp>().unwrap();
    for line in ["3/CAT/3 A/ -5/10 0", "3/CAT/3 A/ -5/10 0 lm -3;"] {
        let typeset = [line.replace(' ', "\u{a0}"), line.replace('-', "−"), line.replace('-', "–")];
        for saved in typeset.into_iter().chain([format!("\"{line}\";;"), format!("{line},,\r\n")]) {
            assert_eq!(read(&saved), read(line), "{saved}");
        }
    }
}

#[test]
fn an_operation_cannot_put_a_control_character_in_a_record() {
    let refusal = "3/3 / 0/0 0 gid \u{1b}[2J;".parse::<crate::games::crossword::Cgp>().unwrap_err();
    assert_eq!(refusal.to_string(), "a CGP position has no control characters");
}

#[test]
fn six_scoreless_turns_are_stated_for_three_players() {
    let game = small("players 3", "5/5/5 // 0/0/0 0 mcnz 6;");
    assert_eq!(small("players 3", &game.cgp(None).to_string()).rules().max_zeros(), 6);
}

#[test]
fn short_racks_are_filled_before_the_bag_is_counted() {
    // Of 25 tiles, the racks take 14.
    let game = small("", "5/SEAT1/5 A/ 0/0 0");
    assert_eq!((game.bag_count(), check(&game, "exchange A").is_ok()), (7, true));
    let game = small("", "5/SEATS/5 A/ 0/0 0");
    assert_eq!(check(&game, "exchange A"), Err(IllegalMove::NoExchange { in_bag: 6, needed: 7 }));
}

#[test]
fn the_last_tiles_go_to_the_rack_that_names_none() {
    let sizes = |racks: &str| {
        let game = small("", &format!("SEATS/A[CH]EST/TEA[CH]e {racks} 0/0 0"));
        [Player::ONE, Player::TWO].map(|player| game.rack(player).len())
    };
    assert_eq!(["CCH/", "/CCH", "C/", "CCHH/AA"].map(sizes), [[3, 7], [7, 3], [3, 7], [4, 6]]);
}

#[test]
fn racks_and_rows_have_brackets() {
    let game = small("racksize 3", "5/1[ch]AT1/5 CH[CH]/? 0/0 0");
    assert_eq!(game.rack(Player::ONE), ["C", "H", "CH"]);
    assert_eq!(game.tile("B2".parse().unwrap()).unwrap(), "ch");
    assert_eq!(game.cgp(Some(Player::ONE)).to_string(), "5/1[ch]AT1/5 CH[CH]/ 0/0 0");
}

#[test]
fn operations_change_the_rules_for_their_position_only() {
    let mut game = set_up(
        "bingo 40",
        &format!("{EMPTY} / 0/0 0 bb 35; cr 5pt; etl 1; mcnz 4; gid x; var classic; ld English"),
    );
    assert_eq!(*game.rules(), "bingo 35 challenge 5pt exchangemin 1 maxzeros 4".parse().unwrap());
    let super_board = vec!["21"; 21].join("/");
    assert_eq!(
        game.set_position(&format!("{super_board} / 0/0 0 bdn SuperCrosswordGame;").parse().unwrap()),
        Ok(vec![])
    );
    assert_eq!(*game.rules(), "layout super bingo 40".parse().unwrap());
}

#[test]
fn an_operation_that_is_not_honoured_is_refused_or_warned_of() {
    for refused in
        ["var WordSmog", "cr triple", "ld french", "bb", "bb x", "mcnz 0", "lex A cr double", "oru 1"]
    {
        let refusal = try_set_up("", &format!("/ 0/0 0 {refused};"));
        assert!(matches!(refusal, Err(SetupError::Operation { .. })), "{refused}");
    }
    for ignored in ["lex CSW21", "ld klingon", "bdn Mine", "tmr 10/-25", "new a b"] {
        assert!(try_set_up("", &format!("/ 0/0 0 {ignored};")).unwrap()[0].contains(ignored));
    }
    assert!(format!("{EMPTY} / 0/0 0 bb 1; bb 2;").parse::<Cgp>().is_err());
}

#[test]
fn oru_forgets_the_other_rack() {
    assert!(try_set_up("", "Z/Z 0/0 0").is_err() && try_set_up("", "Z/Z 0/0 0 oru;").is_ok());
}

#[test]
fn what_is_no_position_is_refused() {
    assert!(matches!(try_set_up("layout super", "/ 0/0 0"), Err(SetupError::Rows { .. })));
    assert!(matches!(try_set_up("", "// 0/0/0 0"), Err(SetupError::Players { .. })));
    assert_eq!(try_set_up("", "AAAAAAAA/ 0/0 0"), Err(SetupError::RackTooLong(8, 7)));
    assert!(matches!(try_set_up("", "É/ 0/0 0"), Err(SetupError::Unspellable(_))));
    for row in ["14", "16", "15A", "99999999999999999999999", ""] {
        let cgp = format!("{} / 0/0 0", EMPTY.replacen("15", row, 1)).parse().unwrap();
        assert!(
            matches!(stacked("", "").set_position(&cgp), Err(SetupError::Columns { row: 1, .. })),
            "{row}"
        );
    }
}

#[test]
fn the_last_move_is_read_in_each_form() {
    let last = |operations: &str| {
        let cgp = format!("2S2/SEAT1/2T2 / 0/0 0 {operations}").parse().unwrap();
        let mut game = small("challenge double", "5/5/5 / 0/0 0");
        game.set_position(&cgp)
            .ok()
            .map(|_| (game.cgp(None).operation("lm").unwrap().to_owned(), game.may_challenge()))
    };
    for (given, written, may_challenge) in [
        ("lm -2", "ex.2", false),
        ("lm ex.A[CH]?", "ex.3", false),
        ("lm pass", "pass", false),
        ("lm phony.2a.SEATT", "phony.2A.SEATT", false),
        ("lm c1.SAT", "C1.SAT", false),
        ("lm C1.S.T", "C1.SAT", true),
        ("lm C1.SAT; lmt S.T", "C1.SAT", true),
    ] {
        assert_eq!(last(given), Some((written.into(), may_challenge)), "{given}");
    }
    for wrong in [
        "lm C1.SET",
        "lm C1.SA",
        "lm 2B.EAT",
        "lm ex.9",
        "lm C1",
        "lmt S.T",
        "lm C1.SAT; lmt ...",
        "lm phony.2A.SEAT",
    ] {
        assert_eq!(last(wrong), None, "{wrong}");
    }
}

#[test]
fn a_phony_in_lm_can_be_challenged_off() {
    let mut game = small("challenge double racksize 3", "5/1TTT1/5 AAA/SEC 0/50 0 lm 2B.TTT;");
    assert_eq!(game.challenge(), Ok(Verdict::Phony));
    assert_eq!(game.cgp(None).to_string(), "5/5/5 AAA/TTT 0/0 1 cr double; lm phony.2B.TTT;");
}
