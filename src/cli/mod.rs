//! The command line: arguments only.

mod games;
mod matches;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

/// A headless engine for Scramble and Boggle. Without a command it speaks WGI on stdin and stdout.
#[derive(Parser)]
#[command(name = "tilewright", version)]
struct Arguments {
    #[command(flatten)]
    materials: MaterialFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Clone, Debug)]
struct MaterialFlags {
    /// The word list: `english`, or a file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    lexicon: Option<String>,
    /// The tile set: `english`, `french`, `german`, `spanish`, `polish`, or a file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    tiles: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Matches(matches::Command),
}

/// Runs the `tilewright` program with these arguments, the first of which is its name.
pub fn run_command_line(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let Arguments { materials, command } = Arguments::parse_from(arguments);
    let outcome = match command {
        Some(Command::Games(command)) => command.run(&materials),
        Some(Command::Matches(command)) => command.run(&materials),
        None => Ok(()),
    };
    match outcome.map_err(anyhow::Error::downcast::<clap::Error>) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Ok(wrong_call)) => wrong_call.exit(),
        Err(Err(failure)) => {
            eprintln!("error: {failure:#}");
            ExitCode::FAILURE
        }
    }
}
