//! Where logs go, and how many.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use same_file::Handle;
use tilewright_core::text::Quoted;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::writer::BoxMakeWriter;

use crate::files::sharing;

/// Enough of a file to hold the time, level, spans and module of a log's first line.
const RECOGNISED_BYTES: u64 = 4096;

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

/// A line of log would damage any file but a log. A device or a pipe is only written to.
fn open(path: &Path) -> anyhow::Result<File> {
    let file = File::options().create(true).append(true).open(path)?;
    // Windows's devices have no metadata.
    if file.metadata().is_ok_and(|it| it.is_file())
        && Handle::from_file(file.try_clone()?).ok() != Handle::stderr().ok()
    {
        let mut start = Vec::new();
        File::open(path)?.take(RECOGNISED_BYTES).read_to_end(&mut start)?;
        ensure!(
            start.is_empty() || is_our_log(&String::from_utf8_lossy(&start)),
            "it holds something other than Tilewright's log; name another file"
        );
        // This keeps `--out` from taking the file while it is still empty.
        sharing::mark_in_use(&file);
    }
    Ok(file)
}

/// Our lines give the time, the level, and then one of our modules.
fn is_our_log(start: &str) -> bool {
    let mut words = start.lines().next().unwrap_or_default().split_whitespace();
    words.next().is_some_and(|time| time.contains('T') && time.ends_with('Z'))
        && words.next().is_some_and(|level| level.parse::<tracing::Level>().is_ok())
        && words.any(|module| module.starts_with("tilewright"))
}
