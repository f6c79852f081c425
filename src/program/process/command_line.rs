//! A program and its arguments, as one text that a user typed.

use std::path::{self, Path, PathBuf};

use tilewright_core::text::Quoted;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} will not do: {why}", Quoted(.line))]
pub struct QuotingError {
    line: String,
    why: String,
}

/// The words of `line`, or all of it as one word if it names a program.
pub fn program_and_arguments(line: &str, dir: Option<&str>) -> Result<Vec<String>, QuotingError> {
    if find(line, dir).is_some() { Ok(vec![line.into()]) } else { split(line) }
}

/// The program's absolute path. One in `dir` comes before one on `PATH`, and one in the current folder after.
pub fn find(name: &str, dir: Option<&str>) -> Option<PathBuf> {
    let here = path::absolute(Path::new(dir.unwrap_or(".")).join(name)).ok()?;
    // A file that cannot be run is found too, so that starting it says why.
    let in_folder = || which::which(&here).ok().or_else(|| here.is_file().then(|| here.clone()));
    let on_path = || which::which(name).ok().and_then(|found| path::absolute(found).ok());
    match dir {
        _ if name.contains(path::is_separator) => in_folder(),
        Some(_) => in_folder().or_else(on_path),
        None => on_path().or_else(in_folder),
    }
}

/// As a shell would.
pub fn split(line: &str) -> Result<Vec<String>, QuotingError> {
    // On Windows a backslash parts folders and escapes nothing.
    let escaped = if cfg!(windows) { line.replace('\\', r"\\") } else { line.into() };
    shell_words::split(&escaped).map_err(|error| QuotingError { line: line.into(), why: error.to_string() })
}
