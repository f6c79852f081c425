//! Tables keep apart, and share their words.

use std::collections::HashMap;

use crate::host::Host;
use crate::session::Session;
use crate::wgi::Reply;

fn last(session: &mut Session, line: &str) -> String {
    session.send(line).pop().unwrap()
}

#[test]
fn a_table_answers_as_a_process_of_its_own_would() {
    let lines = "newgame start A1 seed 5;moves 3;genmove level greedy;go nodes 300;plya;state;undo;review nodes 50;\
        newgame boggle seed 2 players 2;genmove player 2;boggle-score;record";
    let (mut alone, mut host) = (Session::new(), Session::new());
    for line in lines.split(';') {
        host.send("@other newgame seed 9");
        host.send("@other setoption name Level value beginner");
        let expected = Vec::from_iter(alone.send(line).iter().map(|reply| format!("@t {reply}")));
        assert_eq!(host.send(&format!("@t {line}")), expected);
        assert!(expected.iter().all(|line| line.parse::<Reply>().unwrap().to_string() == *line));
    }
    assert!(host.record().is_none());
}

#[test]
fn a_table_starts_from_the_options_of_the_process_and_then_has_its_own() {
    let files = [("pets", "cat\ndog\n"), ("farm", "cow\n"), ("dice", "A\nB\nC\nD\n")];
    let files: HashMap<_, _> = files.map(|(name, text)| (name.to_owned(), text.into())).into();
    let mut session = Session::with_host(Host::bare().with_files(files).with_seeds(|| 77));
    let script = "setoption name Lexicon value pets;@a newgame;setoption name Dice value dice;\
        @b setoption name Lexicon value farm;setoption name Lexicon value english";
    script.split(';').for_each(|line| drop(session.send(line)));
    assert_eq!(last(&mut session, "@a lexicon"), "@a ok words 2 skipped 0 commonness guessed");
    assert_eq!(last(&mut session, "@b check cow"), "@b ok valid yes");
    assert_eq!(last(&mut session, "@a check cow"), "@a ok valid no");
    assert!(last(&mut session, "@b newgame boggle size 2x2").contains('D'));
    assert!(last(&mut session, "@a newgame boggle").starts_with("@a ok seed 77 tray"));
}

#[test]
fn a_refused_line_makes_no_table() {
    let mut session = Session::new();
    let long = format!("@{}", "n".repeat(65));
    for (line, code) in [
        ("@a newgame size 99x1", "bad-value"),
        ("@a newgame bag ZZ", "bad-value"),
        ("@a/1 newgame", "forbidden"),
        ("@a setoption name Threads value 2", "forbidden"),
        ("@a quit", "forbidden"),
        ("@a state", "no-game"),
        ("@a close", "no-game"),
        ("@a", "unknown-command"),
        ("@a # newgame", "unknown-command"),
        ("@a/9 newgame", "bad-value"),
        ("@ newgame", "syntax"),
        (&format!("{long} newgame"), "limit"),
        (&format!("@a newgame {}", " ".repeat(70_000)), "limit"),
    ] {
        let prefix = line.split(' ').next().unwrap();
        assert!(last(&mut session, line).starts_with(&format!("{prefix} error {code} ")), "{line}");
    }
    assert_eq!(session.send("tables"), ["ok count 0"]);
}

#[test]
fn there_are_at_most_a_hundred_thousand_tables() {
    let mut session = Session::new();
    let mut open = |number: u32| last(&mut session, &format!("@{number} setoption name MultiPV value 2"));
    assert!((0..100_000).all(|number| open(number).ends_with(" ok")));
    assert!(open(100_000).starts_with("@100000 error limit"));
    session.send("@7 close");
    assert_eq!(last(&mut session, "@new newgame seed 1"), "@new ok seed 1");
}

#[test]
fn only_a_space_or_a_tab_ends_a_prefix() {
    let mut session = crate::session::Session::new();
    for line in ["@a\u{c}x newgame", "@a\rx newgame"] {
        assert!(session.send(line)[0].starts_with("error unknown-command"), "{line:?}");
    }
    assert_eq!(session.send("@a\tnewgame seed 1\r\n"), ["@a ok seed 1"]);
}
