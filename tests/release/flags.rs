//! Every subcommand, flag and kind of value that the release took.

use crate::{folder_with, run};

/// Runs each command line in one folder, and wants this text in its output or in the file `saved`.
fn assert_shown(input: &str, cases: &[(&str, &str)]) {
    let folder = folder_with(&["fixtures/referee/words.txt", "fixtures/few-tiles.txt"]);
    for (arguments, wanted) in cases {
        let arguments = arguments.replace("ENGINE", &shell_words::quote(env!("CARGO_BIN_EXE_tilewright")));
        let saved = || std::fs::read(folder.path().join("saved")).unwrap_or_default();
        let shown = run(&folder, &arguments, input) + &String::from_utf8_lossy(&saved());
        assert!(shown.contains(wanted), "{arguments}: no {wanted:?} in\n{shown}");
    }
}

#[test]
fn the_engine_and_the_small_commands() {
    assert_shown(
        "check anticar\n",
        &[
            ("", "ok valid yes\n"),
            ("--lexicon words.txt --tiles french --log-file log", "ok valid no\n"),
            ("words --lexicon words.txt --tiles few-tiles.txt --log-file log", "ACT\n"),
            ("--lexicon words.txt words", "ABLE\n"),
            ("licences", "MIT"),
            ("--version", "tilewright "),
            ("-V", "tilewright "),
            (
                "train --out saved --rules 'size 2x4 racksize 2' --games 5 --seed 1 --threads 1 --tiles few-tiles.txt",
                "tilewright-weights",
            ),
        ],
    );
}

#[test]
fn scramble() {
    assert_shown(
        "x\n",
        &[
            (
                "scramble --size 5x6 --racksize 4 --start B2 --wrap --scoring values --openracks --seed 3 --deal classic --level casual --save saved",
                "size 5x6 racksize 4 start B2 wrap on scoring values openracks on",
            ),
            ("scramble --resume saved --level beginner --save saved", "Level value beginner"),
            (
                "scramble --wrap off --openracks off --start any --scoring length --deal shuffle --level static --save saved",
                "start any wrap off scoring length openracks off",
            ),
            ("scramble --wrap on --openracks on --bag QUIZ --level best --save saved", "bag QUIZ"),
            ("scramble --level club --lexicon words.txt --tiles german --save saved", "Tiles value german"),
            ("scramble --classic --level greedy", "A A V P P R R"),
        ],
    );
}

#[test]
fn boggle() {
    assert_shown(
        "",
        &[
            (
                "boggle --tray TE/AR --minlength 4 --scoring superbig --common 35 --time 60 --save saved",
                "tray TE/AR minlength 4 scoring superbig common 35",
            ),
            ("boggle --resume saved --time 60", "| T | E |"),
            ("boggle --dice classic --seed 0 --save saved", "IACI/OENE/IDRN/NEUQ"),
            (
                "boggle --dice tiles --size 4x4 --seed 0 --scoring standard --save saved",
                "EAGI/OAON/IENG/IDRT",
            ),
            ("boggle --dice new --minwords 10 --maxwords 300 --contains tea --seed 5 --save saved", "seed 5"),
        ],
    );
}

#[test]
fn matches() {
    let two = "match --lexicon words.txt --engine name=a --engine name=b";
    let greedy = format!("{two} --each option.Level=greedy");
    assert_shown(
        "",
        &[
            (
                &format!("{greedy} --pairs 2 --shard 1/2 --out s1 --nodes 10 --seed 4 --hang-time 60"),
                "Games: 2",
            ),
            (
                &format!("{greedy} --pairs 2 --shard 2/2 --out s2 --nodes 10 --seed 4 --concurrency 2"),
                "Games: 2",
            ),
            ("report s1 s2", "Games: 4"),
            ("report s1 s2 --json", "\"games\": 4"),
            ("report s2 --game 3 --lexicon words.txt --tiles english", "newgame scramble"),
            (
                &format!(
                    "{greedy} --pairs 1 --out m1 --movetime 1000 --time-margin 60000 --tournament roundrobin --rules 'size 4x4'"
                ),
                "Forfeits: 0",
            ),
            (
                &format!(
                    "{greedy} --pairs 1 --out m2 --tc 60+0.5 --time-margin 60000 --sprt 0,5,0.1,0.1 --sprt-model logistic"
                ),
                "SPRT",
            ),
            (&format!("{greedy} --pairs 1 --out m3 --sprt 0,5 --sprt-model normalized"), "SPRT"),
            (
                &format!(
                    "{greedy} timemargin=60000 --engine cmd=ENGINE 'args=--tiles english' dir=. st=1 --engine movetime=500 --engine tc=60+1 --engine nodes=5 --tournament gauntlet --pairs 1 --out m4"
                ),
                "Games: 10",
            ),
            (
                "compliance --full --time-margin 60000 --hang-time 60 ENGINE -- --tiles english",
                "Ready for a match",
            ),
        ],
    );
}
