//! What the commands about matches share.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use crate::cli::{LexiconFlags, wrong_call};
use crate::referee::interface::TermsError;
use crate::referee::{self, LexiconFiles, MoveLimits};

#[derive(Args)]
pub(super) struct TimeoutFlags {
    /// How far past its time limit a move may come
    #[arg(long, value_name = "MS", default_value_t = MoveLimits::USUAL_MARGIN)]
    pub time_margin: u32,
    /// How long an answer with no time limit may take; three times this to load files, and more for more nodes
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_duration)]
    pub hang_time: Duration,
}

pub(super) fn load(flags: &LexiconFlags) -> anyhow::Result<LexiconFiles> {
    let [words, tiles] = [&flags.lexicon, &flags.tiles].map(|flag| flag.as_deref().unwrap_or("english"));
    Ok(LexiconFiles::new(flags.load()?, words, tiles)?)
}

/// A file that will not do is a failure, and anything else a wrong call.
pub(super) fn refuse(error: TermsError) -> anyhow::Error {
    match error {
        TermsError::Openings(error) => error.into(),
        _ => wrong_call(error),
    }
}

fn parse_duration(text: &str) -> anyhow::Result<Duration> {
    let milliseconds = referee::parse_seconds(text)?;
    ensure!(milliseconds > 0, "write a time above 0");
    Ok(Duration::from_millis(milliseconds.into()))
}

/// A reader that has seen enough, such as `head`, is no failure.
pub(super) fn print(text: &dyn Display) -> anyhow::Result<()> {
    match write!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
