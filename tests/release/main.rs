//! What each release answered, wrote and accepted, which every later release must too.
//!
//! The expected values came from those releases' binaries. Never regenerate them: a failure here breaks a user.

#[path = "../common/mod.rs"]
pub mod common;

mod flags;
mod library;
mod replies;
mod stored;

use std::path::Path;

/// Runs the program in `folder` with these arguments, which must succeed, and gives its stdout.
fn run(folder: impl AsRef<Path>, arguments: &str, input: &str) -> String {
    let mut command = common::tilewright();
    let output =
        common::pipe(command.current_dir(folder).args(shell_words::split(arguments).unwrap()), input);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A path from `tests`.
fn path(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

/// A scratch folder with copies of these files from `tests`.
fn folder_with(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in names.iter().map(|name| path(name)) {
        std::fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    folder
}
