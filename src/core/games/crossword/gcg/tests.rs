use proptest::prelude::*;

use super::*;
use crate::games::crossword::testing::{ENGLISH, any_game, play, set_up, stacked};
use crate::games::crossword::{ChallengeRule, Ending, Game, GoingOut, Player};
use crate::host::random::seeded;
use crate::lexicon::{Lexicon, Loaded, TileSet};
use crate::session::Session;
use crate::wgi::{Command, CrosswordCommand};

const HEADING: &str =
    "#character-encoding UTF-8\n#tile-distribution english\n#player1 a Ann Lee\n#player2 b Bo\n";
const OPENING: &str = ">a: DINNVWY 8D WINDY +32 32\n";

fn load(lines: &str) -> Result<Loaded<Game>, GcgError> {
    format!("{HEADING}{lines}").parse::<Gcg>()?.replay(&ENGLISH)
}

fn game(lines: &str) -> Game {
    load(lines).unwrap().value
}

fn rewritten(lines: &str) -> String {
    game(lines).to_gcg().unwrap().strip_prefix(HEADING).unwrap().into()
}

/// Six tiles in all: player 1 goes out with CAT, and leaves player 2 with Q, A and the blank.
fn short_game(lines: &str) -> Result<Game, GcgError> {
    let tiles = TileSet::new([("A", 2, 1), ("C", 1, 3), ("Q", 1, 10), ("T", 1, 1)]).unwrap().with_blanks(1);
    let text = format!("#rules layout .../.../... racksize 3 bingo 0\n#player1 a A\n#player2 b B\n{lines}");
    Ok(text.parse::<Gcg>()?.replay(&Lexicon::from_words(&tiles, ["cat"]))?.value)
}

#[test]
fn every_kind_of_line_comes_back_as_it_was() {
    let lines = ">a: DINNVWY 8D WINDY +32 32\n>a: AEIJNOV (challenge) +5 37\n#note One.\nTwo.\n\nFour.\n\
                 >b: ADEEGIL 7C GLAE +16 16\n#note Oops.\n>b: ADEEGIL -- -16 0\n>a: JV -JV +0 37\n\
                 >b: ADEEGIL -3 +0 0\n>a:  - +0 37\n>b: ?G D8 .eG +6 6\n>a:  (time) -10 27\n#rack1 QZ\n#rack2 ?E\n";
    assert_eq!(rewritten(lines), lines);

    let game = game(lines);
    let turns = Vec::from_iter(game.turns());
    assert_eq!((game.scores(), game.rules().challenge()), (vec![27, 6], ChallengeRule::FivePoints));
    assert!(turns[2].is_withdrawn && turns[2].is_rack_known && !turns[4].is_rack_known);
    assert_eq!(turns[7].unlisted_words, ["WEG"]);
    assert!(
        game.decisions().map(|(_, view, _)| view.is_some()).eq(turns.iter().map(|turn| turn.is_rack_known))
    );
}

#[test]
fn typeset_lines_are_read_and_a_spreadsheets_are_named() {
    let lines = format!("{OPENING}>a: DINNVWY -- -32 0\n>b: JV -JV +0 0\n>a:  - +0 0\n>b:  (time) -10 -10\n");
    for (plain, typeset) in
        [("-", "−"), ("-", "–"), ("--", "–"), ("--", "—"), (" ", "\u{a0}"), ("\n", "\u{200b}\n")]
    {
        assert_eq!(rewritten(lines.replace(plain, typeset).trim_end()), rewritten(&lines), "{typeset}");
    }
    for saved in ["sep=;\n", ">a: A - +0 0;;\n", "\"#note a, b\"\n", "#note a\n\">a: A - +0 0\",\n"] {
        assert!(load(saved).unwrap_err().to_string().contains("a spreadsheet"), "{saved}");
    }
    assert!(load(&format!("{OPENING}#note a\n\"#1 play\", she said,\n")).is_ok());
}

#[test]
fn a_verdict_is_the_files_whatever_our_list_says() {
    let withdrawn = game(&format!("{OPENING}>a: DINNVWY -- -32 0\n"));
    assert_eq!((withdrawn.scores(), withdrawn.position().board.is_empty()), (vec![0, 0], true));
    assert_eq!(game(">a: DINNVWY 8H DINNV +26 26\n>a: (challenge) +10 36\n").scores(), [36, 0]);
    assert_eq!(game(OPENING).rules().challenge(), ChallengeRule::Void);
}

#[test]
fn a_play_may_be_written_in_the_ways_that_programs_do() {
    for second in [
        "ADEEGIL D8 WE +5 5",
        "ADEEGIL d8 .E +5 5 WE",
        "ADEEGIL\tD8  (W)E 5 5",
        "ADE____ 9D E +5 5",
        "D8 .E +5 5",
    ] {
        assert!(rewritten(&format!("{OPENING}>b: {second}\r\n")).ends_with("D8 .E +5 5\n"), "{second}");
    }
}

#[test]
fn a_pragmas_name_inside_a_note_is_text() {
    let note = "see #title and #rack1 QQ\n#lexicon talk\n#rack2 was poor\n#sad\n> quoted: yes";
    let game = game(&format!("{OPENING}#note {note}\n"));
    assert_eq!((game.turns().next().unwrap().note, game.tags().count()), (note.into(), 2));
    let again = game.to_gcg().unwrap().parse::<Gcg>().unwrap().replay(&ENGLISH).unwrap().value;
    assert_eq!(again.turns().next().unwrap().note, note);
}

#[test]
fn a_bonus_and_notes_may_follow_the_last_play() {
    let lines = ">a: ACT 2A CAT +5 5\n#note Out.\n>a:  (challenge) +5 10\n#note Good.\n>a:  (AQ?) +22 32\n#note Won.\n\
                 >b: AQ? (time) -10 -10\n#note Late.\n";
    let game = short_game(lines).unwrap();
    assert_eq!(
        game.outcome().map(|outcome| (outcome.scores, outcome.ending)),
        Some((vec![32, -10], Ending::Out))
    );
    let rack = game.rack(Player::TWO).concat();
    assert!(game.to_gcg().unwrap().ends_with(&lines.replace("AQ? (time)", &format!("{rack} (time)"))));
}

#[test]
fn the_last_racks_are_counted_either_way() {
    let ending = |lines: &str| {
        short_game(&format!(">a: ACT 2A CAT +5 5\n{lines}"))
            .map(|game| (game.scores(), game.rules().going_out()))
    };
    assert_eq!(ending(">a: (QA?) +22 27\n"), Ok((vec![27, 0], GoingOut::Double)));
    assert_eq!(ending(">b: QA? - +0 0\n>a: (QA?) +22 27\n"), Ok((vec![27, 0], GoingOut::Double)));
    assert_eq!(ending(">b: QA? (QA?) -11 -11\n>a: (QA?) +11 16\n"), Ok((vec![16, -11], GoingOut::Transfer)));
    assert_eq!(
        ending(">a: (QA?) +20 25\n").unwrap_err().kind,
        GcgErrorKind::Points { stated: 20, actual: 22 }
    );
}

#[test]
fn a_pass_after_the_last_play_is_written_only_if_the_file_had_it() {
    let written =
        |game: &Game| game.to_gcg().unwrap().lines().filter(|line| line.contains(" +0 ")).collect::<String>();
    let mut game = short_game(">a: ACT 2A CAT +5 5\n>b: QA? - +0 0\n").unwrap();
    assert_eq!(written(&game), ">b: QA? - +0 0");
    game.undo();
    play(&mut game, "challenge");
    assert_eq!(written(&game), ">a:  (challenge) +0 5");
    game.undo();
    game.undo();
    play(&mut game, "2A CAT, pass");
    assert_eq!(written(&game), "");
}

#[test]
fn scoreless_turns_end_with_the_racks_that_the_file_gives() {
    let passes = |rounds| ">a: AAAAAAA - +0 0\n>b: EEEEEEE -E +0 0\n".repeat(rounds);
    let racks = ">a: AAAAAAA (AAAAAAA) -7 -7\n#note Seven.\n>b: EEEEEEQ (EEEEEEQ) -16 -16\n";
    assert_eq!(rewritten(&(passes(3) + racks)), passes(3) + racks);
    assert_eq!(game(&(passes(2) + racks)).scores(), [-7, -16]);
    assert!(load(&passes(3)).unwrap().warnings[0].contains("a guess"));
    assert_eq!(rewritten(&passes(3)), passes(3) + ">a: AAAAAAA (AAAAAAA) -7 -7\n");
}

#[test]
fn a_wrong_figure_is_refused_with_its_line_and_the_right_one() {
    let refusal = |line: &str| load(&format!("{OPENING}{line}")).unwrap_err().to_string();
    assert_eq!(refusal(">b: E D8 .E +6 6"), "line 6: the file gives +6 points, but they come to +5");
    assert_eq!(
        refusal(">b: E D8 .E +5 6"),
        "line 6: the file gives a total of 6, but the scores add up to 5"
    );
    assert_eq!(refusal(">a: -- -30 2\n"), "line 6: the file gives -30 points, but they come to -32");
}

#[test]
fn lines_that_make_no_game_are_refused() {
    for wrong in [
        ">a: E D8 .E +5 37",
        ">c: E D8 .E +5 5",
        ">b: ADDDGIL D8 .E +5 5",
        ">b: ZZ - +0 0",
        ">b: E E +5 5",
        ">b: -- -32 -32",
        ">b: (challenge) +5 5",
        ">b: (E) +2 2",
        ">b: (time) +10 10",
        "#rack3 A",
        "#player2 c C",
        "#game-type wordsmog",
        "stray",
    ] {
        assert!(load(&format!("{OPENING}{wrong}\n")).is_err_and(|error| error.line >= Some(6)), "{wrong}");
    }
    assert_eq!("\n#title x\n".parse::<Gcg>().unwrap_err().kind, GcgErrorKind::NoGame);
}

#[test]
fn an_impossible_present_rack_is_left_out_with_a_warning() {
    let loaded = load(&format!("{OPENING}#rack1 Z\n#rack2 Z\n")).unwrap();
    assert_eq!(loaded.warnings, ["#rack2 is left out: the rack names more of Z than are left"]);
    assert!(loaded.value.to_gcg().unwrap().ends_with("32\n#rack1 Z\n"));
}

#[test]
fn a_file_that_breaks_off_anywhere_loads_as_far_as_it_goes() {
    let text =
        format!("{HEADING}{OPENING}#note Très\n>b: ADEEGIL 7C GALE +16 16\n>a: AEJNOSV E3 JAVE..N +34 66\n");
    for end in HEADING.len()..text.len() {
        let loaded = Gcg::from_bytes(&text.as_bytes()[..end]).and_then(|gcg| gcg.replay(&ENGLISH));
        let whole =
            ["+32 32", "+16 16", "+34 66"].iter().filter(|last| text.find(*last).unwrap() + 6 <= end).count();
        assert_eq!(loaded.map(|loaded| loaded.value.ply()), Ok(whole), "{end}");
    }
}

#[test]
fn the_first_to_move_is_player_one_and_names_may_be_latin_1() {
    let file =
        b"#player1 b Bo\r\n#player2 c\xe9sar C\xe9sar\r\n>c\xe9sar: DINNVWY 8D WINDY +32 32\r\n#rack1 Q\r\n";
    let game = Gcg::from_bytes(file).unwrap().replay(&ENGLISH).unwrap().value;
    assert_eq!((game.name(Player::ONE), game.rack(Player::TWO)[0]), (Some("César"), "Q"));
    assert!(Gcg::recognises(file) && !Gcg::recognises(b"# Tilewright saved game\nnewgame crossword\n"));
}

#[test]
fn an_accent_may_come_apart_from_its_letter_in_a_nickname() {
    let gcg: Gcg = "#player1 zo\u{eb}\n#player2 bo\n>zoe\u{308}: A - +0 0\n".parse().unwrap();
    assert_eq!(gcg.replay(&ENGLISH).unwrap().value.ply(), 1);
}

#[test]
fn the_tile_set_is_the_one_that_the_file_points_to() {
    for (line, name) in [
        ("#tile-distribution english_super", Some("english-super")),
        ("#tile-distribution spanish", Some("spanish-double")),
        ("#lexicon CSW21\n#board-layout SuperCrosswordGame", Some("english-super")),
        ("#lexicon FRA20", Some("french")),
        (">a: ĘŁ - +0 0", Some("polish")),
        (">a: EL - +0 0", None),
    ] {
        assert_eq!(format!("#player1 a A\n{line}\n").parse::<Gcg>().unwrap().tile_set(), name, "{line}");
    }
}

#[test]
fn a_game_that_a_session_read_and_played_on_is_rebuilt_by_its_record() {
    let (mut engine, file) = (Session::new(), format!("{HEADING}{OPENING}").into_bytes());
    engine.send("newgame crossword seed 5");
    engine.execute(&Command::Crossword(CrosswordCommand::ReadGcg(file))).unwrap();
    engine.send("genmove level greedy");
    let copy = engine.record().unwrap().crossword(&ENGLISH).unwrap();
    assert_eq!((copy.ply(), copy.cgp(None)), (2, engine.crossword().unwrap().cgp(None)));
}

#[test]
fn the_limits_hold() {
    let note = |length: usize| format!("#note {}\n", "x".repeat(length - 6));
    assert!(load(&(OPENING.to_owned() + &note(Gcg::MAX_LINE_BYTES))).is_ok());
    assert_eq!(load(&note(Gcg::MAX_LINE_BYTES + 1)).unwrap_err(), GcgErrorKind::LineTooLong.at(5));
    assert_eq!(Gcg::from_bytes(&vec![b'\n'; Gcg::MAX_BYTES + 1]).unwrap_err().kind, GcgErrorKind::TooLarge);
}

#[test]
fn a_game_of_our_own_names_its_players_apart_and_gives_the_movers_rack() {
    let mut game = stacked("challenge double", "DINNVWYADEEGILAEJOS");
    [Player::ONE, Player::TWO].into_iter().for_each(|player| game.set_name(player, "Tile wright"));
    play(&mut game, "8D WINDY, challenge");
    let end = "#player1 Tile_wright Tile wright\n#player2 Tile_wright_2 Tile wright 2\n\
               >Tile_wright: DINNVWY 8D WINDY +32 32\n>Tile_wright_2: ADEEGIL - +0 0\n#rack1 AEJNVOS\n";
    assert!(game.to_gcg().unwrap().ends_with(end));
    assert_eq!(set_up("layout ../..", "AT/2 / 0/2 0").to_gcg(), Err(GcgErrorKind::SetPosition.into()));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_damaged_file_or_position_is_read_or_refused(
        games in any_game(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, r"[-+.?_()\[\]/;:#>0-9AHeé \n]{0,3}"), 10),
    ) {
        let mut game = games[games.len() * 2 / 3].clone();
        let (gcg, cgp) = (game.to_gcg().unwrap(), game.cgp(None).to_string());
        for (place, length, filler) in edits {
            let damaged = |text: &str| {
                let start = place.index(text.len());
                format!("{}{filler}{}", &text[..start], &text[text.len().min(start + length)..])
            };
            if let Ok(loaded) = damaged(&gcg).parse::<Gcg>().and_then(|gcg| gcg.replay(game.lexicon())) {
                prop_assert!(loaded.value.to_gcg().is_ok());
            }
            if let Ok(cgp) = damaged(&cgp).parse() {
                let before = game.cgp(None);
                prop_assert!(game.set_position(&cgp).is_ok() || game.cgp(None) == before);
                _ = (game.challenge(), game.legal_moves(), game.to_gcg());
            }
        }
    }

    #[test]
    fn any_game_comes_back_with_its_scores_and_is_then_written_the_same(games in any_game()) {
        for game in [&games[games.len() / 2], &games[games.len() - 1]] {
            let text = game.to_gcg().unwrap();
            let read = text.parse::<Gcg>().unwrap().replay(game.lexicon());
            let copy = read.unwrap_or_else(|fault| panic!("{fault}\n{text}")).value;
            prop_assert_eq!(&copy.position().board, &game.position().board);
            if !game.is_closing() {
                prop_assert_eq!(copy.scores(), game.scores(), "{}", text);
                prop_assert_eq!(copy.to_gcg().unwrap(), text);
            }
        }
    }
}
