//! Tables in a process: a search at one holds up no other. Each test would hang if it did.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Sends each batch of lines, and gives the final lines that come, up to as many as it waits for.
fn finals(batches: &[(&str, usize)]) -> Vec<Vec<String>> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_tilewright"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
    let mut lines = output
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.parse::<tilewright::wgi::Reply>().unwrap().is_final());
    let start = |line: String| Vec::from_iter(line.split(' ').take(2)).join(" ");
    let finals = batches.iter().map(|(sent, count)| {
        writeln!(input, "{}", sent.replace(';', "\n")).unwrap();
        lines.by_ref().take(*count).map(start).collect()
    });
    let finals = finals.collect();
    drop(input);
    assert_eq!(lines.next(), None);
    assert!(engine.wait().unwrap().success());
    finals
}

#[test]
fn endless_searches_share_one_thread_and_stop_one_by_one() {
    let replies = finals(&[
        ("@a newgame start A1;@b newgame start A1;@c newgame start A1", 3),
        ("@a go movetime 99999999;@a state;@b go infinite;@c pass;@a/1 state;isready", 2),
        ("@c go nodes 500", 1),
        ("stop;@b/1 stop", 3),
        ("@a stop", 4),
    ]);
    assert_eq!(replies[1], ["@c ok", "readyok"]);
    assert_eq!(replies[2], ["@c bestmove"]);
    assert_eq!(Vec::from_iter(replies[3].iter().filter(|line| *line != "ok")), ["@b bestmove", "@b/1 error"]);
    assert_eq!(replies[4], ["@a bestmove", "@a ok", "@a/1 ok", "@a ok"]);
}

#[test]
fn quit_comes_after_every_tables_last_reply() {
    let busy = String::from_iter((0..100).map(|name| format!("@{name} newgame;@{name} go infinite;")));
    let replies = finals(&[(&format!("{busy}quit"), 201)]).concat();
    assert_eq!(replies.iter().filter(|line| line.ends_with("bestmove")).count(), 100);
    assert_eq!(replies[200], "ok");
}

#[test]
fn a_resigned_game_cannot_be_lost_on_time_too() {
    let mut session = tilewright::Session::new();
    session.send("@a newgame");
    session.send("@a resign");
    assert!(session.send("@a clock 1:00+0 left 5/0")[0].starts_with("@a error game-over"));
    assert_eq!(session.send("@a clock 1:00+0 left 5000/5000"), ["@a ok"]);
}
