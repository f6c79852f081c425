//! `--record`: a live conversation becomes a transcript that holds.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::{common, folder_with, read, run_with, transcript};

/// Starts a recording engine, and sends each batch of lines once those before it are answered.
fn converse(folder: &TempDir, flags: &str, batches: &[&str]) -> Child {
    let mut command = common::tilewright();
    command.current_dir(folder).args(flags.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    let mut replies = BufReader::new(engine.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    for batch in batches {
        engine.stdin.as_ref().unwrap().write_all(format!("{batch}\n").as_bytes()).unwrap();
        for _ in batch.lines().filter(|line| !line.starts_with('#')) {
            replies
                .find(|line| {
                    ["ok", "error", "wgiok", "readyok", "bestmove"].contains(&line.split(' ').next().unwrap())
                })
                .unwrap();
        }
    }
    drop(replies);
    engine
}

#[test]
fn a_game_with_random_and_timed_parts_is_pinned_and_holds() {
    let folder =
        folder_with(&[("words.txt", include_str!("../fixtures/referee/words.txt")), ("bugs/.keep", "")]);
    let mut batches = vec!["wgi", "# The game", "newgame size 5x5 start A1 seed random", "state", "record"];
    batches.extend([
        "go infinite\nisready\nstop",
        "go movetime 60000\nperft 30\nstop",
        "genmove movetime 60000\nstop",
    ]);
    batches.extend(["genmove movetime 5"; 30]);
    batches.extend(["state", "newgame boggle seed random players 2"]);
    batches.extend([
        "genmove player 2 level club",
        "genmove player 1 level club movetime 1",
        "boggle-score",
        "quit",
    ]);
    assert!(converse(&folder, "--lexicon words.txt --record bugs/a.wgi", &batches).wait().unwrap().success());

    let text = read(&folder, "bugs/a.wgi");
    assert!(text.contains("# The game\n> newgame size 5x5 start A1 seed random\nok seed …\n"), "{text}");
    // The finished game's state is there in full, so the moves that led to it are too.
    let state = text.rsplit_once("> state\n").unwrap().1.split_once("\n>").unwrap().0;
    assert!(state.contains("\ngameover winner") && !state.contains('…'), "{text}");
    assert!(text.rsplit_once("> boggle-score\n").unwrap().1.starts_with("ok words "), "{text}");
    transcript(&folder, "bugs", 0);
}

#[test]
fn a_recording_changes_no_reply_and_keeps_odd_lines_as_notes() {
    let folder = folder_with(&[]);
    let input =
        [b"\xef\xbb\xbfcheck tea\r\n\n\xff\n", &[b'x'; 70_000][..], b"\ndance\nboggle-score tray TE/AR"]
            .concat();
    assert_eq!(run_with(&folder, "--record a.wgi --exact", &input), run_with(&folder, "", &input));
    assert_eq!(
        read(&folder, "a.wgi").split_once('\n').unwrap().1,
        "> check tea\nok valid yes\n# A line was refused unread: the line is not UTF-8\n\
         # A line was refused unread: a line has at most 65536 bytes\n\
         > dance\nerror unknown-command \"dance\" is not a command; help lists them\n\
         > boggle-score tray TE/AR\nok words 16 points 16\n"
    );
    transcript(&folder, "a.wgi", 0);
}

#[test]
fn replies_stay_with_their_commands_after_a_line_that_is_refused_early_or_at_a_table() {
    let folder = folder_with(&[]);
    let mut engine = converse(&folder, "--record a.wgi", &[]);
    let (mut input, mut refusal) = (engine.stdin.take().unwrap(), String::new());
    input.write_all(&vec![b'x'; 70_000]).unwrap();
    BufReader::new(engine.stdout.as_mut().unwrap()).read_line(&mut refusal).unwrap();
    assert!(refusal.starts_with("error limit"), "{refusal}");
    input.write_all(b"x\n@a \xff\nisready\ncheck tea\n").unwrap();
    drop(input);
    assert!(engine.wait().unwrap().success());
    assert_eq!(
        read(&folder, "a.wgi").split_once('\n').unwrap().1,
        "# A line was refused unread: a line has at most 65536 bytes\n\
         # A line was refused unread: the line is not UTF-8\n> isready\nreadyok\n> check tea\nok valid yes\n"
    );
}

#[test]
fn a_killed_engine_leaves_the_command_that_it_was_on() {
    let folder = folder_with(&[]);
    let mut engine =
        converse(&folder, "--record a.wgi", &["newgame", "# The reply to this is read first\nisready"]);
    engine.stdin.as_ref().unwrap().write_all(b"go infinite\nisready\n").unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    replies.find(|line| line.as_ref().unwrap() == "readyok").unwrap().unwrap();

    let (status, printed) = run_with(&folder, "--record a.wgi", "");
    let cause = if cfg!(windows) { "another program has it open" } else { "another engine is recording" };
    assert!(status == 1 && printed.contains(cause), "{printed}");
    engine.kill().unwrap();
    engine.wait().unwrap();
    assert!(read(&folder, "a.wgi").ends_with("readyok\n> go infinite\n"));
}

#[test]
fn only_an_earlier_recording_is_replaced() {
    let folder = folder_with(&[("mine.wgi", "> isready\nreadyok\n")]);
    let (status, printed) = run_with(&folder, "--record mine.wgi", "wgi\n");
    assert!(status == 1 && printed.contains("something other than a recording"), "{printed}");
    assert_eq!(read(&folder, "mine.wgi"), "> isready\nreadyok\n");
    for command in ["help", "isready"] {
        assert_eq!(run_with(&folder, "--record a.wgi", command).0, 0);
    }
    assert_eq!(read(&folder, "a.wgi").split_once('\n').unwrap().1, "> isready\nreadyok\n");
    assert_eq!(run_with(&folder, "--record a.wgi licences", "").0, 2);
}

#[test]
fn a_recording_holds_after_its_project_has_moved() {
    let (tiles, words) = (include_str!("../fixtures/few-tiles.txt"), "tea\neat\n");
    let folder = folder_with(&[("old/words.txt", words), ("old/sub/french", tiles), ("outside.txt", words)]);
    let at = |name: &str| folder.path().join(name).display().to_string();
    let names = [at("outside.txt"), at("old/words.txt"), "words.txt#unranked".into()];
    let input = names.map(|name| format!("setoption name Lexicon value {name}\nnewgame\nrecord\n")).concat();
    let mut engine = common::tilewright();
    engine.current_dir(at("old")).args(["--tiles", "sub/french", "--record", "sub/p.wgi"]);
    assert!(common::pipe(&mut engine, input).status.success());

    std::fs::rename(at("old"), at("new")).unwrap();
    let text = read(&folder, "new/sub/p.wgi");
    let sent = text.lines().filter_map(|line| Some(line.strip_prefix("> ")?.split_once(" value ")?.1));
    assert_eq!(
        sent.collect::<Vec<_>>(),
        ["./french", &at("outside.txt"), "../words.txt", "../words.txt#unranked"]
    );
    transcript(&folder, "new/sub/p.wgi", 0);
}
