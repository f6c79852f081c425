//! Printing and parsing agree.

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::games::boggle::{self, Cell, Path};
use crate::games::scramble::testing::any_rules;
use crate::games::scramble::{Deal, Direction, Move, Player, Setup, Square};
use crate::search::{Limits, Notation};
use crate::syntax::Keyword;

fn keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::VARIANTS)
}

/// Some are keys too, which must not confuse the parser.
fn word() -> impl Strategy<Value = String> {
    select(&["rap", "a", "tray", "path", "points", "ÉTÉ"][..]).prop_map(String::from)
}

fn seed() -> impl Strategy<Value = Option<Seed>> {
    option::of(option::of(any::<u64>()).prop_map(|seed| seed.map_or(Seed::Random, Seed::Fixed)))
}

fn limits() -> impl Strategy<Value = Limits> {
    any::<([Option<u64>; 4], bool)>().prop_map(|([movetime, time, inc, nodes], infinite)| Limits {
        movetime,
        time,
        inc,
        nodes,
        infinite,
    })
}

fn placement() -> impl Strategy<Value = Move> {
    (0..26_u8, 0..255_u8, select(&Direction::BOTH[..]), word())
        .prop_map(|(row, column, direction, word)| Move::place(Square { row, column }, direction, word))
}

fn attempt() -> impl Strategy<Value = Attempt> {
    let cell = (0..40_usize, 0..40_usize).prop_map(|(row, column)| Cell { row, column });
    let path = option::of(prop::collection::vec(cell, 1..5).prop_map(Path::from_iter));
    prop_oneof![
        placement().prop_map(Attempt::Scramble),
        (word(), path, option::of(seat()))
            .prop_map(|(word, path, player)| Attempt::Boggle(boggle::Move::Word { word, path, player }))
    ]
}

fn scramble_command() -> impl Strategy<Value = Command> {
    let deal = prop_oneof![Just(Deal::Shuffle), Just(Deal::Classic), "[A-Z]{1,9}".prop_map(Deal::Stacked)];
    let rows = prop::collection::vec("[A-Z.]{1,5}", 1..4);
    let setup = (rows, ["[A-Z?]{0,8}", "[A-Z?]{0,8}"], any::<([u32; 2], u32)>(), keyword::<Player>())
        .prop_map(|(rows, racks, (scores, passes), turn)| Setup { rows, racks, scores, turn, passes });
    let moves = || {
        prop::collection::vec(prop_oneof![Just(Move::Pass), placement()].prop_map(Attempt::Scramble), 0..4)
    };
    let request = || {
        (limits(), option::of(keyword()), moves(), option::of(seat()))
            .prop_map(|(limits, level, moves, player)| SearchRequest { player, limits, level, moves })
    };
    prop_oneof![
        (any_rules(15, 8), deal, seed()).prop_map(|(rules, deal, seed)| Command::NewScramble(NewScramble {
            rules,
            deal,
            seed,
            clock: None
        })),
        setup.prop_map(|setup| Command::Scramble(ScrambleCommand::Position(setup))),
        attempt().prop_map(Command::Play),
        attempt().prop_map(Command::Try),
        request().prop_map(Command::Go),
        request().prop_filter("finite", |request| !request.limits.infinite).prop_map(Command::GenMove),
        any::<Option<u64>>().prop_map(Command::Moves),
        any::<u32>().prop_map(Command::Perft),
        any::<u32>().prop_map(Command::Divide),
        any::<Option<usize>>().prop_map(Command::GoTo),
        limits().prop_map(|limits| Command::Review(Limits { infinite: false, ..limits })),
        option::of(seat()).prop_map(Command::State),
        option::of(seat()).prop_map(Command::Tiles),
    ]
}

fn seat() -> impl Strategy<Value = boggle::Player> {
    (1..=8_usize).prop_map(|number| boggle::Player::new(number).unwrap())
}

/// Their fields are private, so these come from text, in which keys are in any order.
fn boggle_command() -> impl Strategy<Value = Command> {
    let rules =
        ["minlength 64", "scoring 3:1,9:20", "common 0", "bonus 2t/.D", "wrap off", "players 8", "cancel on"];
    let verbs = [
        (
            "newgame boggle",
            &[
                "tray [TH]?Q/",
                "dice derived",
                "size 3x9",
                "seed random",
                "minwords 1",
                "maxwords 9",
                "contains a",
            ][..],
        ),
        ("boggle-path tray", &["tray tray"]),
        ("boggle-draw word", &["tray AB/CD"]),
        ("boggle-solve", &["tray AB/CD"]),
        ("boggle-score", &["tray AB/CD"]),
        ("boggle-optimize", &["size 32x32", "seed 5", "nodes 9", "infinite"]),
    ];
    let line = select(verbs.to_vec()).prop_flat_map(move |(verb, own)| {
        let keys = [own, &rules].concat();
        let some = proptest::sample::subsequence(keys.clone(), 0..=keys.len()).prop_shuffle();
        some.prop_map(move |keys| format!("{verb} {}", keys.join(" ")))
    });
    prop_oneof![9 => line.prop_map(|line| line.parse().unwrap()), 1 => option::of(seat()).prop_map(Command::Pass)]
}

fn any_command() -> impl Strategy<Value = Command> {
    use Command::*;
    prop_oneof![
        4 => scramble_command(),
        3 => boggle_command(),
        1 => select(vec![Wgi, IsReady, Undo, Stop, Show, Record, Lexicon, Quit]),
        1 => word().prop_map(Check),
        1 => word().prop_map(Define),
        1 => option::of(word()).prop_map(Help),
        1 => (word(), select(&["2", "My Lists/a  b.txt"][..])).prop_map(|(name, value)| Command::set_option(&name, value)),
    ]
}

proptest! {
    #![proptest_config(crate::host::random::seeded(3000))]

    #[test]
    fn printed_commands_parse_back(command in any_command()) {
        let line = command.to_string();
        prop_assert_eq!(line.parse(), Ok(command));
    }

    #[test]
    fn a_referee_reads_the_bestmove_that_was_printed(mv in placement(), points: u32) {
        let line = Reply::BestMove(BestMove::Scramble(crate::games::scramble::ScoredMove { mv: mv.clone(), points })).to_string();
        let (answer, rest) = Answer::parse(&line).unwrap();
        let read = crate::search::Notation::read(&mut crate::syntax::Arguments::new("bestmove", rest));
        prop_assert_eq!((answer, read), (Answer::BestMove, Ok(mv)));
    }
}

#[test]
fn a_record_is_the_same_in_any_form_that_an_editor_saves() {
    let clean = "# a note\nnewgame seed 1\npass\n";
    let wide = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 3] = [
        clean.replace('\n', "\r").into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide.into(),
    ];
    let read = |bytes: &[u8]| super::Record::from_bytes(bytes).unwrap().to_string();
    for form in forms {
        assert_eq!(read(&form), read(clean.as_bytes()));
    }
}

#[test]
fn a_newer_saved_game_is_told_from_a_foreign_file() {
    let record: Record = "newgame seed 1\npass".parse().unwrap();
    assert_eq!(record.to_file().parse::<Record>().unwrap().to_string(), record.to_string());
    let newer = record.to_file().replace("format 2", "format 3");
    assert_eq!(newer.parse::<Record>().err(), Some(RecordError::Newer(3)));
    let foreign = "Dear Sir,".parse::<Record>().unwrap_err();
    assert_eq!(foreign.to_string(), "line 1: it is not part of a saved game");
}

#[test]
fn an_option_is_sent_as_it_was_typed() {
    let line = "setoption name Skill Level value 1";
    assert_eq!(line.parse(), Ok(Command::set_option("Skill Level", "1")));
    assert_eq!(Command::set_option("Skill Level", "1").to_string(), line);
    assert_eq!(Command::set_option("Book", "").to_string(), "setoption name Book value");
}

#[test]
fn only_its_points_tell_the_word_pass_from_a_pass() {
    let is_pass =
        |line: &str| matches!(line.parse(), Ok(Reply::BestMove(best)) if best.scored().mv.is_pass());
    assert!(is_pass("bestmove pass") && !is_pass("bestmove PASS points 1"));
}
