//! Where logs go, and how many.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use tilewright_core::text::Quoted;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::writer::BoxMakeWriter;

/// How the program's own files start: matches and weights, saved games, a report's page and spreadsheet, and openings.
const OWN_FILES: [&str; 8] = [
    r#"{"format":"tilewright-"#,
    "setoption name ",
    "record setoption name ",
    "newgame ",
    "# seats ",
    "<!DOCTYPE html>",
    "game,pair,",
    "# Balanced openings",
];

/// Stderr gets nothing unless `RUST_LOG` asks. A log file gets every command and final line unless it asks for less.
pub(super) fn start(file: Option<&Path>) -> anyhow::Result<()> {
    let (writer, usual) = match file {
        Some(path) => {
            let cause = || format!("cannot open the log file {}", Quoted(&path.to_string_lossy()));
            (BoxMakeWriter::new(open(path).with_context(cause)?), LevelFilter::DEBUG)
        }
        None => (BoxMakeWriter::new(std::io::stderr), LevelFilter::OFF),
    };
    let filter = EnvFilter::builder().with_default_directive(usual.into()).from_env_lossy();
    let logger = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(writer)
        .with_span_events(FmtSpan::CLOSE);
    // A program that embeds us may have its own subscriber, which then stays.
    logger.log_internal_errors(false).try_init().ok();
    Ok(())
}

/// A log may be shared with other programs, so any file will do but one that a line of log would damage.
fn open(path: &Path) -> anyhow::Result<File> {
    let file = File::options().create(true).append(true).open(path)?;
    if file.metadata()?.is_file() {
        let mut start = Vec::new();
        // A log that may be written but not read is still a log.
        let _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
        let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start);
        let is_own = OWN_FILES.iter().any(|own| start.starts_with(own.as_bytes()));
        ensure!(!is_own, "it holds a match, a game, weights or a report; name another file");
        // This keeps `--out` from taking the file while it is still empty. On Windows it would stop our own writes.
        #[cfg(unix)]
        let _ = file.try_lock_shared();
    }
    Ok(file)
}
