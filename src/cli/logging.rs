//! Where logs go, and how many.

use std::fs::File;
use std::path::Path;

use anyhow::Context;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::writer::BoxMakeWriter;

use crate::text::Quoted;

/// Stderr gets nothing unless `RUST_LOG` asks. A log file gets every command and final line unless it asks for less.
pub(super) fn start(file: Option<&Path>) -> anyhow::Result<()> {
    let (writer, usual) = match file {
        Some(path) => {
            let file = File::options().create(true).append(true).open(path);
            let cause = || format!("cannot open the log file {}", Quoted(&path.to_string_lossy()));
            (BoxMakeWriter::new(file.with_context(cause)?), LevelFilter::DEBUG)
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
