//! `compliance` must pass this engine, and find each broken engine's one fault.

use crate::{Folder, PROGRAM};

/// The exit status, and the steps that failed in each part, but for the other games' parts.
fn examine(engine: &str, flags: &str) -> (i32, Vec<Vec<String>>) {
    let (status, findings, _) = Folder::new().run(&format!("compliance {engine} {flags}"));
    let failed =
        |part: &str| part.lines().filter_map(|line| Some(line.strip_prefix("  FAIL  ")?.into())).collect();
    let parts = findings.split("\nWhat ").filter(|part| !part.contains("match also needs"));
    (status, parts.map(failed).collect())
}

#[track_caller]
fn assert_unfit(fault: &str, step: &str) {
    let (status, failed) = examine(&format!("sh passer.sh {fault}"), "--hang-time 3 --time-margin 2000");
    assert!(status == 1 && failed[0] == [step], "{fault} gave {status}: {failed:?}");
}

#[track_caller]
fn assert_only_a_player(fault: &str, steps: &[&str]) {
    let (status, failed) =
        examine(&format!("sh muffle.sh {fault} '{PROGRAM}'"), "--full --hang-time 8 --time-margin 30000");
    assert!(status == 1 && failed[0].is_empty() && failed[1] == steps, "{fault} gave {status}: {failed:?}");
}

#[test]
fn this_engine_passes_every_step() {
    insta::assert_snapshot!(
        Folder::new().succeed(&format!("compliance '{PROGRAM}' --full --time-margin 30000"))
    );
}

#[test]
fn the_seven_commands_are_enough_for_a_match() {
    let (status, failed) = examine("'sh passer.sh'", "--time-margin 30000");
    assert!(status == 0 && failed[0].is_empty() && failed[1].contains(&"stop".into()), "{failed:?}");
}

#[test]
fn a_fault_in_the_setup_is_found() {
    assert_unfit("no-wgiok", "wgi");
    assert_unfit("no-options", "setoption");
    assert_unfit("no-rules", "newgame");
    Folder::new().refuse("compliance ./absent", 1, "./absent");
}

#[test]
fn a_fault_in_play_is_found_with_the_position_that_shows_it() {
    let (status, findings, _) = Folder::new().run("compliance sh passer.sh illegal");
    assert_eq!(status, 1);
    insta::assert_snapshot!(findings.lines().skip(5).take(6).collect::<Vec<_>>().join("\n"));
}

#[test]
fn an_engine_that_will_not_wait_for_stop_is_blamed_for_that() {
    let findings = Folder::new().succeed("compliance 'sh passer.sh' --time-margin 30000");
    let step = findings.split("FAIL  ").find(|step| step.starts_with("stop")).unwrap();
    assert!(step.contains("Sent: position board") && step.contains("Sent: go infinite\n"), "{step}");
    assert!(step.contains("it answered \"go infinite\" with \"bestmove pass\""), "{step}");
}

#[test]
fn a_fault_in_timekeeping_is_found() {
    assert_unfit("ignore-movetime", "go movetime");
    assert_unfit("ignore-clock", "go on a clock");
}

#[test]
fn an_engine_that_will_not_leave_is_found() {
    assert_unfit("no-quit", "quit");
    assert_only_a_player("fails-at-end", &["end of input"]);
}

#[test]
fn an_engine_that_ignores_a_command_is_found() {
    assert_only_a_player("no-stop", &["stop"]);
    assert_only_a_player("no-errors", &["bad commands"]);
}

#[test]
fn a_fault_in_keeping_a_game_is_found() {
    assert_only_a_player("no-undo", &["play, undo and state"]);
    assert_only_a_player("other-deal", &["play, undo and state"]);
}
