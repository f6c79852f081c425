//! What the program says on stderr.

use std::fmt::Display;
use std::io::{self, Write};

use clap::error::ErrorKind;

/// Unlike `eprintln!`, this survives a closed stderr.
pub fn complain(kind: &str, message: impl Display) {
    writeln!(io::stderr(), "{kind}: {message}").ok();
}

/// A failure with exit status 2, as clap's own have.
pub fn wrong_call(message: impl Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).into()
}
