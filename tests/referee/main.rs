//! `match`, `report` and `compliance`, run as a user runs them.

#[cfg(unix)]
mod boggle;
#[path = "../common/mod.rs"]
pub mod common;
#[cfg(unix)]
mod compliance;
#[cfg(unix)]
mod crossword;
#[cfg(unix)]
mod deals;
#[cfg(unix)]
mod faulty_engines;
#[cfg(unix)]
mod games_in_play;
#[cfg(unix)]
mod lost_files;
mod match_files;
mod matches;
mod openings;
#[cfg(unix)]
mod programs;
mod reports;
mod reviews;
mod running;
mod suites;
#[cfg(unix)]
mod tile_sets;
mod tournaments;
#[cfg(unix)]
mod tuning;
mod watching;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tilewright");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/referee");
const GREEDY: &str = "--engine name=greedy option.Level=greedy";
const TWIN: &str = "--engine name=twin option.Level=greedy";

/// An `--engine` for each of these names, at the level that the name begins with.
fn engines(names: &str) -> String {
    let engine = |name: &str| {
        format!("--engine name={name} option.Level={} ", name.trim_end_matches(char::is_numeric))
    };
    names.split(' ').map(engine).collect()
}

/// A folder to run commands in, which starts with the fixtures.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        for fixture in fs::read_dir(FIXTURES).unwrap().map(Result::unwrap) {
            fs::copy(fixture.path(), folder.0.path().join(fixture.file_name())).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// `tilewright` with these arguments, and a word list that loads at once.
    fn command(&self, arguments: &str) -> Command {
        let mut command = common::tilewright();
        command.args(shell_words::split(arguments).unwrap());
        if !arguments.contains("--lexicon") {
            command.args(["--lexicon", "words.txt"]);
        }
        command.current_dir(self.0.path()).env("TMPDIR", self.0.path()).env("TMP", self.0.path());
        command
    }

    /// The exit status, stdout and stderr.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    #[track_caller]
    fn succeed(&self, arguments: &str) -> String {
        let (status, stdout, stderr) = self.run(arguments);
        assert_eq!(status, 0, "{stdout}{stderr}");
        stdout
    }

    #[track_caller]
    fn refuse(&self, arguments: &str, expected_status: i32, cause: &str) {
        let (status, _, stderr) = self.run(arguments);
        assert!(status == expected_status && stderr.contains(cause), "{arguments} gave {status}: {stderr}");
    }

    fn report(&self, files: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("report --json {files}"))).unwrap()
    }

    /// Replays each game of a file in a new engine, which must take every move and agree on the scores.
    #[track_caller]
    fn assert_replays(&self, name: &str, flags: &str) {
        for game in self.games(name) {
            let commands = self.succeed(&format!("report {name} --game {} {flags}", game["game"]));
            let replies = String::from_utf8(common::pipe(&mut self.command(flags), commands).stdout).unwrap();
            let scores = format!(" scores {}/{}", game["scores"][0], game["scores"][1]);
            let is_ending = |line: &str| line.starts_with("gameover") && line.contains(&scores);
            assert!(replies.lines().any(is_ending) && !replies.contains("error"), "{game}\n{replies}");
        }
    }

    /// A match file's games in order, without their timings.
    fn games(&self, name: &str) -> Vec<Value> {
        let mut games: Vec<Value> =
            self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        games.retain(|line| line["format"].is_null());
        games.iter_mut().for_each(|game| game["times_us"] = Value::Null);
        games.sort_by_key(|game| game["game"].as_u64());
        games
    }
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !condition() {
        assert!(start.elapsed().as_secs() < 60, "waited in vain");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}
