//! What must hold for any input. The fuzz targets and `tests/mutations.rs` both run these checks.

pub mod commands;
pub mod documents;
mod watched;
pub mod weights_and_matches;
pub mod words_and_tiles;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use tempfile::TempDir;

/// Runs the program with these arguments, which lack its name.
pub type Program = fn(Vec<OsString>) -> ExitCode;

/// The program in this process, where a fuzzer sees its coverage.
pub const IN_PROCESS: Program =
    |arguments| tilewright::run_command_line(["tilewright".into()].into_iter().chain(arguments));

/// A folder that holds every file that a check lets the engine open.
struct Scratch(TempDir);

impl Scratch {
    /// Starts with `words`, a list that loads in no time, and `tiles`, a set that runs out in a few moves.
    fn new() -> Self {
        let scratch = Self(TempDir::new().unwrap());
        let lists = [
            include_str!("../../fixtures/boggle-words.txt"),
            include_str!("../../fixtures/classic/dictionary.txt"),
            "an as at cat cats cater cent east net sat set tea ten toy\n",
        ];
        scratch.write("words", lists.concat().replace(' ', "\n"));
        scratch.write("tiles", include_str!("../../fixtures/few-tiles.txt"));
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// The command that sets `option` to one of these files.
    fn load(&self, option: &str, name: &str) -> String {
        format!("setoption name {option} value {}", self.path(name).display())
    }
}
