//! The README's shell examples, run as they are printed.
#![cfg(unix)]

pub mod common;

use std::path::Path;
use std::process::Command;

/// The examples that cannot run in a test, and why. Every other one is run.
const NOT_RUN: &[(&str, &str)] = &[
    ("cargo run --release", "a release build takes minutes; CI installs the program and plays it"),
    ("cargo test", "it is what runs this test"),
    ("tilewright boggle --tiles german --lexicon /usr/share/dict/ngerman", "few machines have that list"),
    ("tilewright gui", "it serves until it is stopped; tests/python starts it"),
];

/// The commands of each `sh` block, with continued lines joined.
fn blocks(page: &str) -> Vec<Vec<String>> {
    let commands = |block: &str| {
        let joined = block.replace("\\\n", "");
        joined.lines().filter(|line| !code(line).is_empty()).map(str::to_owned).collect()
    };
    page.split("```sh\n").skip(1).map(|rest| commands(rest.split("```").next().unwrap())).collect()
}

/// A command without its comment.
fn code(command: &str) -> &str {
    if command.starts_with('#') { "" } else { command.split(" #").next().unwrap().trim() }
}

/// Runs a page's examples in an empty folder, with no input, and lists those that failed or showed nothing.
fn failures(page: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_tilewright")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let fails = |command: &String| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", command]).current_dir(&folder).env("PATH", &path).env_remove("RUST_LOG");
        let output = common::pipe(&mut shell, "");
        let is_silent = output.stdout.is_empty() && !command.contains('>');
        (!output.status.success() || is_silent)
            .then(|| format!("{command}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr)))
    };
    let is_run = |command: &&String| NOT_RUN.iter().all(|&(named, _)| named != code(command));
    blocks(page).iter().flatten().filter(is_run).filter_map(fails).collect()
}

#[test]
fn the_readmes_examples_run() {
    let page = include_str!("../README.md");
    let commands = blocks(page).concat();
    for (named, _) in NOT_RUN {
        assert!(commands.iter().any(|command| code(command) == *named), "the README no longer has {named}");
    }
    assert!(commands.len() > NOT_RUN.len());
    assert_eq!(failures(page), [""; 0]);
}

#[test]
fn the_transcript_pages_examples_run() {
    assert_eq!(failures(include_str!("../src/program/transcript/README.md")), [""; 0]);
}

#[test]
fn a_wrong_example_is_caught() {
    let failures =
        failures("```sh\ntilewright \\\n  --version  # fine\ntilewright scramble --no-such-flag\n```\n");
    assert!(matches!(&failures[..], [only] if only.contains("unexpected argument")), "{failures:?}");
}
