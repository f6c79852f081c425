//! Programs written against the crate's two items.

use std::ffi::OsString;
use std::fmt::Debug;
use std::process::ExitCode;

use tilewright::{Session, run_command_line};

#[test]
fn a_session_plays_on_another_thread() {
    fn fresh<T: Send + Debug + Default + 'static>() -> T {
        T::default()
    }
    let new: fn() -> Session = Session::new;
    let send: fn(&mut Session, &str) -> Vec<String> = Session::send;
    for mut session in [new(), fresh()] {
        assert_eq!(send(&mut session, "newgame deal classic seed 0"), ["ok seed 0"]);
        let play =
            move || ["play B2 d rap", "# a note", "", "genmove level greedy"].map(|line| session.send(line));
        assert_eq!(
            std::thread::spawn(play).join().unwrap().concat(),
            ["ok points 3", "bestmove C2 a ANTICAR points 7"]
        );
    }
}

#[test]
fn a_session_reads_files_uses_threads_and_ends_an_infinite_search_at_once() {
    let mut session = Session::new();
    let words = crate::path("fixtures/referee/words.txt");
    let load = format!("setoption name Lexicon value {}", words.display());
    assert_eq!(session.send(&load), ["ok words 645 skipped 0"]);
    assert_eq!(session.send("setoption name Threads value 2"), ["ok"]);
    assert!(session.send("newgame start A1 seed random")[0].starts_with("ok seed "));
    for go in ["go infinite", "go movetime 20"] {
        assert!(session.send(go).last().unwrap().starts_with("bestmove "), "{go}");
    }
}

#[test]
fn the_command_line_runs_inside_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let (tiles, out) = (crate::path("fixtures/few-tiles.txt"), folder.path().join("small.weights"));
    let train = ["tilewright", "train", "--games", "5", "--rules", "size 2x4 racksize 2", "--tiles"];
    let train =
        train.map(OsString::from).into_iter().chain([tiles.into(), "--out".into(), out.clone().into()]);
    assert_eq!(run_command_line(train), ExitCode::SUCCESS);
    assert!(out.is_file());

    let status = |words: &str| run_command_line(words.split(' ').map(OsString::from).collect::<Vec<_>>());
    assert_eq!(status("tilewright report no-such-file"), ExitCode::FAILURE);
    assert_eq!(status("tilewright --no-such-flag"), ExitCode::from(2));
}
