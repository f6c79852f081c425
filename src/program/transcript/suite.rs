//! Finding the transcripts under some paths, and checking or updating them all.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::error::Error;
use super::file::{TextFile, format_of};
use super::report::{Outcome, Report, printable};
use super::runner::Runner;
use super::saved_game::is_saved_game;
use crate::files::output::{Kind, Output};

/// Folders of other people's files and of copies. So are those whose names begin with a dot.
const SKIPPED_FOLDERS: [&str; 2] = ["target", "node_modules"];
/// The file has just been read as one.
const TRANSCRIPT: Kind = Kind { name: "a transcript", recognise: |_| true };

const SAVED_GAME: &str = "it is a saved game, so it is left as it is; \
                          for a transcript, copy it and put \"> \" before each command";

/// Files that may hold transcripts, each with whether it was asked for by name.
#[derive(Debug)]
pub struct Suite(Vec<(PathBuf, bool)>);

/// What became of one file.
#[derive(Debug)]
pub enum Checked {
    Ran(Report),
    Updated(Report),
    SavedGame(PathBuf),
    /// It cannot be read or written, or is no transcript.
    Failed(PathBuf, String),
}

impl Suite {
    pub fn find(paths: &[PathBuf]) -> Result<Self, Error> {
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        for root in paths {
            for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_searched) {
                let entry = entry.map_err(|error| Error::Read {
                    path: error.path().unwrap_or(root).into(),
                    cause: error.into_io_error().unwrap_or_else(|| ErrorKind::Other.into()),
                })?;
                let (path, is_named) = (entry.path(), entry.depth() == 0);
                if is_named && !path.is_file() && !path.is_dir() {
                    let cause = io::Error::other("it is neither a file nor a folder");
                    return Err(Error::Read { path: path.into(), cause });
                }
                if (is_named || format_of(path).is_some())
                    && path.is_file()
                    && seen.insert(fs::canonicalize(path).ok())
                {
                    files.push((path.to_owned(), is_named));
                }
            }
        }
        Ok(Self(files))
    }

    pub fn files(&self) -> usize {
        self.0.len()
    }

    /// Runs the files on the current thread pool. An engine that cannot start ends the whole run.
    pub fn run(
        &self,
        runner: &Runner,
        updates: bool,
        on_file: impl Fn() + Sync,
    ) -> Result<Vec<Checked>, Error> {
        let runner = if updates { runner.clone().stopping_at_typos() } else { runner.clone() };
        let check = |(path, is_named): &(PathBuf, bool)| {
            let file = match TextFile::read(path) {
                Ok(file) if !is_saved_game(&file.text) => file,
                Ok(_) if !is_named => return Ok(Checked::SavedGame(path.clone())),
                Ok(_) => {
                    let message = format!("{}: {SAVED_GAME}", printable(&path.to_string_lossy()));
                    return Ok(Checked::Failed(path.clone(), message));
                }
                Err(error) => return Ok(Checked::Failed(path.clone(), error.to_string())),
            };
            let report = runner.run_loaded(path, &file)?;
            Ok(match report.updated() {
                Ok(text) if updates && text != file.text => match write(path, &file, text) {
                    Ok(()) => Checked::Updated(report),
                    Err(error) => Checked::Failed(path.clone(), error.to_string()),
                },
                _ => Checked::Ran(report),
            })
        };
        self.0.par_iter().with_max_len(1).map(check).inspect(|_| on_file()).collect()
    }
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !name.starts_with('.') && !SKIPPED_FOLDERS.contains(&&*name)
}

fn write(path: &Path, old: &TextFile, text: &str) -> anyhow::Result<()> {
    let output = Output::prepare(path, TRANSCRIPT)?;
    let name = printable(&path.to_string_lossy());
    anyhow::ensure!(TextFile::read(path)? == *old, "{name} was edited while it ran, so it is left as it is");
    let bytes =
        old.encode(text).with_context(|| format!("{name} is not UTF-8; save it as UTF-8 to update it"))?;
    Ok(output.write(&bytes)?)
}

impl Checked {
    /// How many of its transcripts hold, were updated, and fail.
    pub fn counts(&self) -> [usize; 3] {
        let (Self::Ran(report) | Self::Updated(report)) = self else {
            return [0, 0, usize::from(matches!(self, Self::Failed(..)))];
        };
        let hold = report.outcomes.iter().filter(|outcome| outcome.problems.is_empty()).count();
        let fail = report.outcomes.iter().filter(|outcome| self.fails(outcome)).count();
        [hold, report.transcripts() - hold - fail, fail]
    }

    /// Whether one of its transcripts is still wrong, after any update.
    pub(super) fn fails(&self, outcome: &Outcome) -> bool {
        if matches!(self, Self::Updated(_)) { outcome.has_typos } else { !outcome.problems.is_empty() }
    }

    /// Whole lines for a person, and none if all is well.
    pub fn describe(&self) -> String {
        match self {
            Self::Ran(report) => report.outcomes.iter().map(|outcome| report.describe(outcome)).collect(),
            Self::Updated(report) => {
                let unchecked = report.outcomes.iter().filter_map(|outcome| outcome.unchecked_from);
                let notes = unchecked.map(|line| {
                    format!(
                        "{}: note: this reply is masked whole, since an earlier move or deal may change; \
                         give a seed and use level greedy, or --exact\n",
                        report.place(line)
                    )
                });
                let failed = report.outcomes.iter().filter(|outcome| self.fails(outcome));
                let lines = notes.chain(failed.map(|outcome| report.describe(outcome)));
                format!("{}: updated\n", printable(&report.name)) + &lines.collect::<String>()
            }
            Self::SavedGame(path) => {
                format!("{}: skipped, since it is a saved game\n", printable(&path.to_string_lossy()))
            }
            Self::Failed(_, message) => format!("{message}\n"),
        }
    }
}
