//! How lines, queued commands and closed streams are handled.

pub mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

use common::{pipe, replies, tilewright};

/// A search that would outlast any test.
const ENDLESS: &str = "go nodes 1000000000000";

/// Each final line's first word, or first two for an error.
fn finals(input: impl AsRef<[u8]>) -> Vec<String> {
    let heads = |line: &str| {
        line.split(' ').take(1 + usize::from(line.starts_with("error"))).collect::<Vec<_>>().join(" ")
    };
    replies(input).lines().filter(|line| !line.starts_with("info")).map(heads).collect()
}

/// An engine that is typed at, a line at a time.
struct Live(Child, ChildStdin, BufReader<ChildStdout>);

impl Live {
    fn start() -> Self {
        let mut child =
            tilewright().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Self(child, stdin, BufReader::new(stdout))
    }

    fn send(&mut self, line: &str) {
        writeln!(self.1, "{line}").unwrap();
    }

    fn receive(&mut self) -> String {
        (&mut self.2).lines().map(Result::unwrap).find(|line| !line.starts_with("info")).unwrap()
    }
}

#[test]
fn untidy_lines_read_like_tidy_ones() {
    let untidy = "\u{feff}  NewGame \t SEED  3\r\n\r\n# a comment\n\t\nMOVES\t1 \r\nIsReady";
    assert_eq!(replies(untidy), replies("newgame seed 3\nmoves 1\nisready\n"));
}

#[test]
fn an_overlong_line_gets_one_error_and_none_of_it_runs() {
    let padded = |length: usize, end: &str| format!("isready{}{end}", " ".repeat(length - "isready".len()));
    assert_eq!(finals(padded(65_536, "\r\n") + &padded(65_537, "\n")), ["readyok", "error limit"]);
    assert_eq!(finals(padded(65_538, "quit\nisready\n")), ["error limit", "readyok"]);
    assert_eq!(finals(padded(3_000_000, "")), ["error limit"]);
}

#[test]
fn a_game_takes_16_mib_of_notes_and_has_room_again_for_what_is_dropped() {
    let text = "x".repeat((32 << 10) - 4);
    let (note, description) = (format!("note {text}\n"), format!("tag description {text}\n"));
    let full = format!("newgame crossword\n{description}pass\n{}", note.repeat(511));
    let refused = "note\nrack A\npenalty 1 player 1\ntag title a\n";
    let freed = format!("tag description\n{note}note\nundo\n{}note\n", note.repeat(512));
    let finals = finals(full + refused + &freed);
    let runs = Vec::from_iter(finals.chunk_by(|a, b| a == b).map(|run| (run.len(), &*run[0])));
    let limit = "error limit";
    assert_eq!(runs, [(514, "ok"), (4, limit), (2, "ok"), (1, limit), (513, "ok"), (1, limit)]);
}

#[test]
fn bytes_that_are_not_text_get_one_error_on_one_line() {
    assert_eq!(
        finals(b"check \xff\xfe\n\x00\x1b[2J\rok\nisready\n"),
        ["error syntax", "error unknown-command", "readyok"]
    );
    assert!(!replies("\x1b[2J\rok\n").trim_end().contains(char::is_control));
}

#[test]
fn nothing_after_quit_runs() {
    assert_eq!(finals("quit now\nisready\nQUIT\nisready\n"), ["error syntax", "readyok", "ok"]);
    assert_eq!(finals("newgame start A1\nperft 3\nquit\nstop\n"), ["ok", "ok", "ok"]);
}

#[test]
fn stop_cuts_every_earlier_search_and_no_later_one() {
    let input =
        format!("newgame start A1\n{ENDLESS}\nperft 9\nboggle-optimize nodes 1000000000000\nstop\nperft 2\n");
    assert_eq!(finals(input), ["ok", "bestmove", "error stopped", "ok", "ok", "ok"]);
}

#[test]
fn stop_overtakes_a_mebibyte_of_commands() {
    let queued = (1 << 20) / "isready\n".len() - 1;
    let answers = finals(format!("newgame\n{ENDLESS}\n{}stop\n", "isready\n".repeat(queued)));
    assert_eq!((answers[1].as_str(), answers.len()), ("bestmove", queued + 3));
}

#[test]
fn an_infinite_search_ends_at_any_command_but_isready() {
    for game in ["newgame", "newgame boggle"] {
        let mut engine = Live::start();
        engine.send(&format!("{game}\ngo infinite"));
        assert!(engine.receive().starts_with("ok seed 0"));
        for _ in 0..2 {
            engine.send("# not a command\nisready");
            assert_eq!(engine.receive(), "readyok");
        }
        engine.send("check cat");
        assert!(engine.receive().starts_with("bestmove"));
        assert_eq!(engine.receive(), "ok valid yes");
        engine.send("quit");
        assert!(engine.0.wait().unwrap().success());
    }
}

#[test]
fn the_end_of_input_ends_an_infinite_search_and_waits_for_others() {
    assert_eq!(finals("newgame\ngo infinite\nisready\n"), ["ok", "readyok", "bestmove"]);
    assert_eq!(replies("newgame\ngo nodes 3000\n") + "ok\n", replies("newgame\ngo nodes 3000\nquit\n"));
}

#[test]
fn a_long_search_reports_as_it_goes() {
    let mut engine = Live::start();
    engine.send("newgame\ngo infinite");
    let infos = (&mut engine.2).lines().map(Result::unwrap).filter(|line| line.contains(" time "));
    assert_eq!(infos.take(2).count(), 2);
    drop(engine.1);
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn a_closed_stdout_ends_the_process_quietly() {
    let Live(child, mut stdin, stdout) = Live::start();
    drop(stdout);
    stdin.write_all(b"newgame\ngo infinite\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn logs_go_where_they_are_asked_for() {
    let logged = pipe(tilewright().env("RUST_LOG", "debug"), "check cat\n");
    assert_eq!(logged.stdout, b"ok valid yes\n");
    assert!(String::from_utf8(logged.stderr).unwrap().contains("command{name=\"check\"}"));

    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(pipe(tilewright().arg("--log-file").arg(file.path()), "check cat\n").stderr.is_empty());
    assert!(std::fs::read_to_string(file).unwrap().contains("ok valid yes"));
}
