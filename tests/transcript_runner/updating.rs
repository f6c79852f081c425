//! `--update`: what it rewrites, what it keeps, and what it masks.

use std::fs;

use tilewright::Lexicon;
use tilewright::scramble::{Game, Rules};
use tilewright::wgi::Record;

use crate::{folder_with, read, transcript};

/// The file after an update, which must then hold, and which a second update must leave alone.
#[track_caller]
fn updated(name: &str, text: &str, flags: &str) -> String {
    let folder = folder_with(&[(name, text), ("words.txt", "tea\neat\n")]);
    assert!(
        transcript(&folder, &format!("--update {flags} {name}"), 0)
            .starts_with(&format!("{name}: updated\n"))
    );
    let new = read(&folder, name);
    transcript(&folder, name, 0);
    assert!(transcript(&folder, &format!("--update {flags} {name}"), 0).contains(" 0 updated"));
    assert_eq!(read(&folder, name), new);
    new
}

#[test]
fn only_what_differs_is_rewritten() {
    let old = "# First\n>   check  tea\n  ok valid yes \n\n> boggle-solve tray TE/AR minlength 4\nword RATE ...\n\
               # This one\nword TARE points 9 ...\nword TART points 1\n# Last\nword TEAR points 1 path ...\nok words 0 ...\n\
               > check zzz\n# Next\n> dance\nerror\n> help\ntext ...*\nerror";
    let new = "# First\n>   check  tea\n  ok valid yes \n\n> boggle-solve tray TE/AR minlength 4\n\
               word ARET points 1 path <2,1> <2,2> <1,2> <1,1>\nword RATE ...\n\
               # This one\nword TARE points 1 ...\n# Last\nword TEAR points 1 path ...\nok words 4 ...\n\
               > check zzz\nok valid no\n# Next\n> dance\nerror unknown-command ...\n> help\ntext ...*\nok";
    assert_eq!(updated("a.wgi", old, ""), new);
}

#[test]
fn replies_that_overlap_move_to_their_commands_only_if_one_differs() {
    let start = "> newgame start A1\nok seed 0\n> go infinite\n";
    let late = "> isready\nreadyok\n> stop\ninfo …*\nbestmove …\nok\n";
    let moved = "info …*\nbestmove …\n> isready\nreadyok\n> stop\nok\n";
    for (old, new) in [
        (format!("{late}> isready\n"), format!("{late}> isready\nreadyok\n")),
        (late.replace("\nok\n", "\n"), moved.into()),
        (late.replace("info …*\nbestmove …\n", ""), moved.into()),
        (moved.replace("bestmove …", "best…"), moved.into()),
    ] {
        assert_eq!(updated("a.wgi", &format!("{start}{old}"), ""), format!("{start}{new}"));
    }
}

#[test]
fn a_search_that_is_stopped_stays_so() {
    let old = "> newgame start A1\nok seed 0\n> perft 30\n…*\n> stop\n";
    assert_eq!(updated("a.wgi", old, ""), old.replace("…*\n> stop\n", "> stop\n…*\n…\nok\n"));
}

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    let (old, new) = (
        "# é\n> check café\nok valid no\n> state\n",
        "# é\n> check café\nok valid yes\n> state\nerror no-game …\n",
    );
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = folder_with(&[]);
        fs::write(folder.path().join("a.wgi"), encode(old)).unwrap();
        transcript(&folder, "--update a.wgi", 0);
        assert_eq!(fs::read(folder.path().join("a.wgi")).unwrap(), encode(new));
        transcript(&folder, "a.wgi", 0);
    }
}

#[test]
fn markdown_keeps_all_but_the_replies() {
    let page = |reply: &str| {
        format!(
            "# Title\n\n1. In a list:\n\n   ~~~wgi\n   > check tea\n\n   > check zzz\n   {reply}\n   ~~~\n\n\
             > ```wgi title\n> > check zzz\n> {reply}\n> ```\n\n```text\n> check zzz\nok\n```\n"
        )
    };
    let (old, new) = (page("ok"), page("ok valid no").replace("check tea\n", "check tea\n   ok valid yes\n"));
    for end in ["\n", "\r\n"] {
        assert_eq!(updated("a.md", &old.replace('\n', end), ""), new.replace('\n', end));
    }
}

#[test]
fn commands_are_filled_in_and_what_may_change_is_masked() {
    let commands = "\
        # Never stable\nwgi\nhelp go\nstate\nsetoption name Lexicon value words.txt\nsetoption name Lexicon value english\n\
        boggle-optimize size 2x2 nodes 10\n\n\
        # Stable only at greedy\nnewgame size 4x4 start A1 seed 1\nshow\ngo movetime 5\ngo level greedy\n\
        setoption name Level value greedy\ngenmove movetime 5\ngo infinite level best\nisready\nstop\nperft 30\nstop\n\n\
        # Analysis\ngoto 0\ndivide 0\nwords pattern qu?z\ngoto end\nreview nodes 50\n\n\
        # A move that may change, taken back or built on\ngenmove level best movetime 5\nundo\nmoves 1\n\
        genmove level club\nstate\ncheck tea\ngenmove\nundo\nplay\n\
        position board TEA./..../..../.... racks ABCDEFG/??????? turn 1\nmoves 1\n\n\
        # A deal that may change\nnewgame seed random\ngo\nstate\nnewgame boggle seed 3 minwords 50\nboggle-score\n\
        boggle-score tray TE/AR\nplay tea\nnewgame boggle tray TE/AR\ngenmove level best\n\n\
        # Boggle's people and derived dice\nsetoption name Level value club\ngo\ngo level casual\n\
        newgame boggle tray TE/AR players 2\ngo player 1\ngo player 1 level greedy\n\
        newgame boggle tray QE/UE minlength 5\nreview\nnewgame boggle seed 1 dice derived\n\
        setoption name Dice value derived\nnewgame boggle seed 1\nnewgame boggle seed 1 dice new\n";
    insta::assert_snapshot!(updated("a.wgi", commands, ""));
}

#[test]
fn exact_masks_nothing_and_keeps_the_authors_marks() {
    assert_eq!(
        updated("a.wgi", "> dance\nerror\n> wgi\n…*\nok\n> newgame boggle tray TEA/...\n", "--exact"),
        "> dance\nerror unknown-command \"dance\" is not a command; help lists them\n> wgi\n…*\nwgiok\n\
         > newgame boggle tray TEA/...\n\\ok seed 0 tray TEA/...\n"
    );
}

#[test]
fn files_that_are_no_transcripts_are_left_alone() {
    let saved = include_str!("../fixtures/saved/scramble.wgi");
    let files = [
        ("words.txt", "check\ngo\napple\npear\n"),
        ("unmarked.wgi", "isready\nreadyok\nwgi\n"),
        ("empty.wgi", ""),
    ];
    let folder =
        folder_with(&[&files[..], &[("games/saved.wgi", saved), ("games/a.wgi", "isready\n")]].concat());
    for (name, text) in files {
        assert!(transcript(&folder, &format!("--update {name}"), 1).contains("there is no command here"));
        assert_eq!(read(&folder, name), text);
    }
    assert!(transcript(&folder, "--update games", 0).contains("skipped, since it is a saved game"));
    assert_eq!(read(&folder, "games/saved.wgi"), saved);
}

#[test]
fn a_file_in_a_windows_code_page_runs_but_is_not_rewritten() {
    let folder = folder_with(&[]);
    let (path, text) =
        (folder.path().join("old.wgi"), b"> check caf\xe9\nok valid yes\n> isready\nready\x85\n");
    fs::write(&path, text).unwrap();
    transcript(&folder, "old.wgi", 0);
    let longer = [text, &b"> isready\n"[..]].concat();
    fs::write(&path, &longer).unwrap();
    assert!(transcript(&folder, "--update old.wgi", 1).contains("save it as UTF-8"));
    assert_eq!(fs::read(&path).unwrap(), longer);
}

#[test]
fn a_saved_game_is_never_rewritten() {
    let saved = include_str!("../fixtures/saved/scramble.wgi");
    let mut game = Game::new(&Lexicon::english(), Rules::tournament(), 0);
    game.play(&"A1 a daisy".parse().unwrap()).unwrap();
    for text in [
        saved,
        include_str!("../fixtures/saved/boggle.wgi"),
        &format!("\u{feff}# seats you club\n{saved}goto 1\n").replace('\n', "\r\n"),
        &Record::from(&game).to_string(),
        &Record::from(&game).to_file(),
        "# Tilewright saved game, format 99\nnewgame chess\nplay e4\n",
    ] {
        let folder = folder_with(&[("game.wgi", text), ("test.wgi", "newgame seed 0\npass\n")]);
        assert!(transcript(&folder, "--update game.wgi", 1).starts_with("game.wgi: it is a saved game"));
        let printed = transcript(&folder, "--update .", 0);
        assert!(printed.contains("game.wgi: skipped") && printed.contains("test.wgi: updated"), "{printed}");
        assert_eq!(read(&folder, "game.wgi"), text);
    }
}

#[test]
fn a_typo_is_named_and_never_becomes_the_expected_reply() {
    let folder =
        folder_with(&[("a.wgi", "isready\nchekc tea\nsetoption name Lexicon value absent.txt\nisready\n")]);
    let stopped = "> isready\nreadyok\n> chekc tea\n> setoption name Lexicon value absent.txt\n> isready\n";
    for flags in ["", "--exact"] {
        let printed = transcript(&folder, &format!("--update {flags} --junit report.xml a.wgi"), 1);
        assert_eq!(printed.matches("this error is new").count(), 2, "{printed}");
        assert!(printed.contains("> chekc tea\n+ error unknown-command"), "{printed}");
        assert!(printed.contains("absent.txt\n+ error file"), "{printed}");
        assert!(read(&folder, "report.xml").contains("<failure message="));
        assert_eq!(read(&folder, "a.wgi"), stopped);
        transcript(&folder, "a.wgi", 1);
    }
    let meant = stopped.replace("tea\n", "tea\nerror ...\n").replace("txt\n", "txt\nerror syntax ...\n");
    assert_eq!(updated("a.wgi", &meant, ""), meant.replace("syntax", "file") + "readyok\n");
}
