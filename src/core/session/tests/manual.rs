//! The tables against `protocol.md`, and replies against their parser.

use crate::game::{Changes, Context, LexiconLoader};
use crate::games::boggle::{RuleKeys, TrayKeys};
use crate::games::scramble::Rules;
use crate::host::Host;
use crate::session::Session;
use crate::session::options::{options, set};
use crate::session::sink::Sink;
use crate::syntax::{Keys, Keyword};
use crate::wgi::{Command, ErrorCode, OptionKind, Reply, rows_named, verbs};

const PROTOCOL: &str = include_str!("../../../../protocol.md");

/// The cells of each row of the table whose header begins with `header`.
fn table(header: &str) -> Vec<Vec<&'static str>> {
    let lines = PROTOCOL.lines().skip_while(|line| !line.starts_with(header)).skip(2);
    lines
        .take_while(|line| line.starts_with('|'))
        .map(|row| row[1..].split(" | ").map(str::trim).collect())
        .collect()
}

/// What a cell has in backquotes.
fn quoted(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

/// The first word of everything quoted in the first column of any table.
fn documented() -> Vec<&'static str> {
    let cells = PROTOCOL.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    cells.flat_map(quoted).filter_map(|text| text.split(' ').next()).collect()
}

fn default(kind: OptionKind) -> String {
    match kind {
        OptionKind::String { default } | OptionKind::Combo { default, .. } => default,
        OptionKind::Check { default } => default.to_string(),
        OptionKind::Spin { default, .. } => default.to_string(),
    }
}

#[test]
fn the_manual_has_each_option_with_its_default() {
    let ours = Vec::from_iter(options().map(|option| (option.name, default(option.kind.clone()))));
    let manual = table("| Option |").into_iter().map(|row| (quoted(row[0])[0], quoted(row[1])[0].to_owned()));
    assert_eq!(ours, Vec::from_iter(manual));
}

#[test]
fn setting_each_option_to_its_default_changes_no_search() {
    let mut context = Context::new(Host::default(), LexiconLoader::default());
    let before = format!("{:?}", context.searcher);
    for option in options().filter(|option| !matches!(option.kind, OptionKind::String { .. })) {
        set(option.name, &default(option.kind), &mut context, &mut Sink::new(&mut Vec::new())).unwrap();
    }
    assert_eq!(format!("{:?}", context.searcher), before);
}

#[test]
fn the_manual_has_each_scramble_rule_with_its_default() {
    let ours = Vec::from_iter(Rules::KEYS.iter().map(|key| (key.name, key.default_text().unwrap())));
    let manual = table("| Key of `newgame` | Values").into_iter();
    assert_eq!(ours, Vec::from_iter(manual.map(|row| (quoted(row[0])[0], quoted(row[1])[0].to_owned()))));
}

#[test]
fn the_manual_has_each_boggle_key_in_order() {
    let manual = |header| Vec::from_iter(table(header).into_iter().map(|row| quoted(row[0])[0]));
    assert_eq!(Vec::from_iter(RuleKeys::KEYS.iter().map(|key| key.name)), manual("| `RULES` |"));
    let tray_keys = TrayKeys::KEYS.iter().map(|key| key.name).chain(["seed", "clock"]);
    assert_eq!(Vec::from_iter(tray_keys), manual("| Key of `newgame boggle` |"));
}

#[test]
fn the_manual_has_a_row_for_each_command_key_and_error_code() {
    let keys = verbs().flat_map(|verb| (verb.keys)()).map(|key| key.name);
    let (names, documented) =
        (verbs().map(|verb| verb.name).chain(keys).chain(ErrorCode::names()), documented());
    assert_eq!(Vec::from_iter(names.filter(|name| !documented.contains(name))), [""; 0]);
}

#[test]
fn every_reply_to_the_manuals_examples_is_in_its_commands_row_and_is_read_back() {
    let examples =
        PROTOCOL.lines().filter_map(|line| line.strip_prefix("> ")).filter(|line| !line.starts_with('@'));
    let others = "wgi;help go;setoption name Tiles value english;setoption name Lexicon value english;check a;lexicon;\
        newgame size 3x3 racksize 2;tiles;show;divide 2;go movetime 20;genmove nodes 9;pass;review nodes 99;goto 0;\
        boggle-optimize size 2x2 movetime 20;newgame boggle tray PA/SS minlength 4;genmove;state;genmove;review";
    let mut session = Session::new();
    for command in examples.chain(others.split(';')) {
        let rows = rows_named(command.split(' ').next().unwrap()).unwrap_or_default();
        for line in session.send(command) {
            let first = line.split(' ').next().unwrap();
            assert!(
                first == "error" || rows.iter().any(|verb| verb.replies.contains(&first)),
                "{command}: {line}"
            );
            assert_eq!(line.parse::<Reply>().map(|reply| reply.to_string()), Ok(line));
        }
    }
}

#[test]
fn a_command_changes_the_game_only_if_its_row_says_so() {
    let mut session = Session::new();
    for line in PROTOCOL.lines().filter_map(|line| line.strip_prefix("> ")) {
        let before = session.record().map(|record| record.to_string());
        session.send(line);
        if session.record().map(|record| record.to_string()) != before {
            let changes = line.parse::<Command>().unwrap().verb().changes;
            assert!(matches!(changes, Changes::Moves | Changes::Position | Changes::Game), "{line}");
        }
    }
}

#[test]
fn a_round_for_one_obeys_the_level_and_has_no_second_player() {
    let mut session = Session::new();
    session.send("newgame boggle tray SQET/NENI/NOAL/ICLY");
    let [best, beginner] = ["go", "go level beginner"].map(|line| session.send(line));
    session.send("setoption name Level value beginner");
    assert!(session.send("go") == beginner && beginner != best);
    assert!(session.send("state player 2")[0].starts_with("error bad-value"));
}

#[test]
fn a_move_that_was_read_as_another_games_is_read_again() {
    let mut session = Session::new();
    session.send("newgame boggle tray PA/SS");
    let replies = session.execute(&"play pass".parse().unwrap()).unwrap();
    assert_eq!(replies[0].to_string(), "ok points 1 path <1,1> <1,2> <2,1> <2,2>");
}
