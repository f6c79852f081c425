//! Matches against small engines that are each broken in one way.

use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process};
use serde_json::json;

use crate::{Folder, GREEDY, wait_until};

fn against(fault: &str, limits: &str) -> String {
    format!("match {GREEDY} --engine name=faulty cmd='sh passer.sh {fault}' {limits} --seed 0 --out m")
}

#[track_caller]
fn assert_forfeits(fault: &str, limits: &str, reason: &str, detail: &str) {
    let folder = Folder::new();
    folder.succeed(&format!("{} --pairs 1 --concurrency 2", against(fault, limits)));
    for (game, player) in folder.games("m").iter().zip([2, 1]) {
        let forfeit = &game["forfeit"];
        assert_eq!(
            (&forfeit["player"], &forfeit["reason"]),
            (&json!(player), &json!(reason)),
            "{fault}: {game}"
        );
        assert!(forfeit["detail"].as_str().unwrap().contains(detail), "{fault}: {forfeit}");
    }
    let report = folder.report("m");
    assert_eq!(
        (&report["forfeits_by_reason"], &report["matches"][0]["wins"]),
        (&json!({reason: 2}), &json!(2))
    );
}

#[test]
fn a_crash_or_a_closed_pipe_forfeits() {
    assert_forfeits("crash", "", "crash", "(exit status: 3), with \"out of cheese\" last on stderr");
    assert_forfeits("crash-leaving-child", "", "crash", "exit status: 3");
    assert_forfeits("close-stdout", "", "crash", "closed its input or output");
    assert_forfeits("close-stdin", "", "crash", "closed its input or output");
}

#[test]
fn a_wrong_answer_forfeits() {
    assert_forfeits("illegal", "", "illegal", "A1 a QQQ");
    assert_forfeits("unreadable", "", "unreadable", "\"bestmove \u{fffd}?[2J\"");
    assert_forfeits("refuse-go", "", "unreadable", "too hard");
    assert_forfeits("no-ok", "", "unreadable", "position");
}

#[test]
fn a_hang_forfeits_under_a_node_limit() {
    assert_forfeits("hang", "nodes=100 --hang-time 2", "hang", "go nodes 100");
}

#[test]
fn an_overrun_forfeits_even_in_a_flood() {
    assert_forfeits("hang", "tc=0.05", "overrun", "within 150ms");
    assert_forfeits("endless-lines", "movetime=10", "overrun", "within 110ms");
    assert_forfeits("endless-line", "movetime=10 timemargin=5", "overrun", "within 15ms");
}

#[test]
fn noise_and_a_move_within_the_margin_forfeit_nothing() {
    for (fault, limits) in [("noisy", ""), ("slow", "tc=0.01 timemargin=30000")] {
        let folder = Folder::new();
        folder.succeed(&format!("{} --rules 'size 3x3' --pairs 1", against(fault, limits)));
        let report = folder.report("m");
        assert_eq!([&report["games"], &report["forfeits"]], [2, 0], "{fault}");
    }
}

#[test]
fn a_suspended_referee_blames_no_engine() {
    let folder = Folder::new();
    folder.succeed(&against("suspend-once suspended", "movetime=1000 --pairs 1"));
    assert!(folder.path("suspended").exists());
    assert_eq!(folder.report("m")["forfeits"], 0);
}

#[test]
fn a_crashed_engine_is_restarted_and_one_that_will_not_restart_stops_the_match() {
    let folder = Folder::new();
    folder.succeed(&against("crash-once crashed", "--pairs 2"));
    let forfeited: Vec<_> = folder.games("m").iter().map(|game| !game["forfeit"].is_null()).collect();
    assert_eq!(forfeited, [true, false, false, false]);

    let folder = Folder::new();
    folder.refuse(&against("crash-for-good crashed", "--pairs 2"), 1, "engine \"faulty\" cannot play");
    assert_eq!(folder.games("m").len(), 1);
}

#[test]
fn an_engine_that_refuses_its_setup_stops_the_match_before_any_game() {
    for (fault, cause) in
        [("no-options", "no such option"), ("no-rules", "not these rules"), ("no-wgiok", "\"wgi\"")]
    {
        let folder = Folder::new();
        folder.refuse(&against(fault, "--pairs 1 --hang-time 2"), 1, cause);
        assert!(!folder.path("m").exists());
    }
}

#[test]
fn a_player_is_sent_the_seven_commands_and_only_its_own_view() {
    let folder = Folder::new();
    let printed = folder.succeed(&against("spy heard", "option.Mood='very calm' tc=60+1 --pairs 1"));
    assert!(printed.contains("clean sweep"), "{printed}");
    let heard = folder.read("heard");
    let lines: Vec<_> = heard.lines().collect();
    assert!(lines[1].starts_with("setoption name Tiles value /"));
    assert!(lines[2].starts_with("setoption name Lexicon value /"));
    assert_eq!([lines[0], lines[3], lines[4]], ["wgi", "setoption name Mood value very calm", "isready"]);
    assert_eq!(
        lines.iter().filter(|&&line| line == "go time 60000 inc 1000").count(),
        2,
        "a fresh clock a game"
    );
    assert_eq!(lines.last(), Some(&"quit"));
    for line in &lines[5..lines.len() - 1] {
        match line.split_once(' ').unwrap() {
            ("newgame", rules) => assert!(!rules.contains("seed") && !rules.contains("deal"), "{line}"),
            ("position", view) if view.contains("turn 1") => assert!(view.contains("/??????? "), "{line}"),
            ("position", view) => assert!(view.contains(" ???????/"), "{line}"),
            (command, _) => assert_eq!(command, "go"),
        }
    }
}

#[test]
fn no_engine_or_child_of_one_outlives_the_referee() {
    for (signal, status) in [(Signal::INT, Some(1)), (Signal::TERM, Some(1)), (Signal::KILL, None)] {
        let folder = Folder::new();
        let mut command = folder.command(&against("hang-with-child pids", "--pairs 1 --hang-time 600"));
        let mut referee =
            command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.path("pids").exists());
        kill_process_group(Pid::from_child(&referee), signal).unwrap();
        assert_eq!(referee.wait().unwrap().code(), status);
        for pid in folder.read("pids").split_whitespace() {
            wait_until(|| has_ended(pid));
        }
        assert_eq!(folder.games("m").len(), 0, "an interrupted game is no forfeit");
    }
}

/// In a container, orphans may never be reaped.
fn has_ended(pid: &str) -> bool {
    let is_zombie =
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    is_zombie || test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err()
}
