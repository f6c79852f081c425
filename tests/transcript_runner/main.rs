//! `tilewright transcript` and `--record`, as their users run them.

#[path = "../common/mod.rs"]
pub mod common;

mod checking;
#[cfg(unix)]
mod other_engines;
mod recording;
mod updating;

use std::fs;

use tempfile::TempDir;

/// A scratch folder with these files.
fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs the program in `folder`, and gives its status with all that it printed.
fn run_with(folder: &TempDir, arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = common::tilewright();
    let output =
        common::pipe(command.current_dir(folder).args(shell_words::split(arguments).unwrap()), input);
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Runs `tilewright transcript`, which must end with this status, and gives what it printed.
#[track_caller]
fn transcript(folder: &TempDir, arguments: &str, status: i32) -> String {
    let (found, printed) = run_with(folder, &format!("transcript {arguments}"), "");
    assert_eq!(found, status, "{arguments}:\n{printed}");
    printed
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}
