//! The tables against `protocol.md`, and replies against their parser.

use strum::VariantArray;

use super::Session;
use super::options::{OPTIONS, Options};
use crate::games::boggle::{RuleKeys, TrayKeys};
use crate::games::scramble::Rules;
use crate::host::Host;
use crate::syntax::{Keys, Keyword};
use crate::wgi::{ErrorCode, OptionKind, Reply, Verb};

const PROTOCOL: &str = include_str!("../../../protocol.md");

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
    let ours = Vec::from_iter(OPTIONS.iter().map(|option| (option.name, default(option.kind()))));
    let manual = table("| Option |").into_iter().map(|row| (quoted(row[0])[0], quoted(row[1])[0].to_owned()));
    assert_eq!(ours, Vec::from_iter(manual));
}

#[test]
fn setting_each_option_to_its_default_changes_no_search() {
    let mut options = Options::new(Host::default());
    let before = format!("{:?}", options.searcher);
    for option in OPTIONS.iter().filter(|option| !matches!(option.kind(), OptionKind::String { .. })) {
        options.set(option.name, &default(option.kind()), &mut Vec::new()).unwrap();
    }
    assert_eq!(format!("{:?}", options.searcher), before);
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
    let tray_keys = TrayKeys::KEYS.iter().map(|key| key.name).chain(["seed"]);
    assert_eq!(Vec::from_iter(tray_keys), manual("| Key of `newgame boggle` |"));
}

#[test]
fn the_manual_has_a_row_for_each_command_key_and_error_code() {
    let keys = Verb::VARIANTS.iter().flat_map(|verb| verb.keys()).map(|(name, _)| name);
    let (names, documented) = (Verb::names().into_iter().chain(keys).chain(ErrorCode::names()), documented());
    assert_eq!(Vec::from_iter(names.filter(|name| *name != "boggle" && !documented.contains(name))), [""; 0]);
}

#[test]
fn every_reply_to_the_manuals_examples_is_read_back() {
    let examples = PROTOCOL.lines().filter_map(|line| line.strip_prefix("> "));
    let others = "wgi;help go;setoption name Tiles value english;setoption name Lexicon value english;check a;lexicon;\
        newgame size 3x3 racksize 2;tiles;show;divide 2;go movetime 20;genmove nodes 9;pass;review nodes 99;goto 0;\
        boggle-optimize size 2x2 movetime 20;newgame boggle tray PA/SS minlength 4;genmove;state;genmove;review";
    let mut session = Session::new();
    for line in examples.chain(others.split(';')).flat_map(|command| session.send(command)) {
        assert_eq!(line.parse::<Reply>().map(|reply| reply.to_string()), Ok(line));
    }
}
