//! The command line: arguments only.

mod boggle;
mod gui;
mod keys;
mod lexicon;
mod logging;
mod manual;
mod matches;
mod messages;
mod prove;
mod review;
mod saving;
mod scramble;
mod train;
mod transcript;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tilewright_core::lexicon::ENGLISH_NOTICE;

use crate::bench;
use crate::files::output;
use lexicon::LexiconFlags;
use messages::{complain, wrong_call};

/// A headless engine for Scramble and Boggle. Without a command it speaks WGI on stdin and stdout.
#[derive(Parser)]
#[command(name = "tilewright", version)]
struct Arguments {
    #[command(flatten)]
    words: LexiconFlags,
    /// Append logs to this file instead of stderr; RUST_LOG picks how much
    #[arg(long, global = true, value_name = "FILE")]
    log_file: Option<PathBuf>,
    #[command(flatten)]
    recording: transcript::RecordFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play Scramble against the computer
    Scramble(scramble::Flags),
    /// Play a round of Boggle
    Boggle(Box<boggle::Flags>),
    /// Judge each move of a saved game, or of one game of a match
    Review(review::Flags),
    /// Play both games in the browser
    Gui(gui::Flags),
    /// Print the word list as it was read: upper case, a word a line, in alphabet order
    Words,
    /// Measure speed, and print a signature that changes when behaviour does
    Bench {
        /// What to measure [default: all that take seconds]
        parts: Vec<bench::Part>,
    },
    #[command(flatten)]
    Matches(matches::Command),
    /// Check conversations with an engine that are kept as text, or update them
    Transcript(transcript::Flags),
    /// List every Boggle tray that reaches a score, and prove that there are no others
    Prove(prove::Flags),
    /// Learn evaluation weights by self-play
    Train(train::Flags),
    /// Print a script that completes commands and flags in a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the manual page, as roff
    Man,
    /// Print the licences of the program and of its word list
    Licences,
}

impl Arguments {
    fn run(self) -> anyhow::Result<()> {
        output::survive_size_limit()?;
        logging::start(self.log_file.as_deref())?;
        if self.command.is_some() {
            self.recording.refuse_with_a_command()?;
        }
        let takes_dice = matches!(self.command, None | Some(Command::Boggle(_)));
        if self.words.dice.is_some() && !takes_dice {
            return Err(wrong_call("--dice here is for the engine itself, or for boggle"));
        }
        match self.command {
            None => self.recording.serve(&mut self.words.session()?, self.words.options()),
            Some(Command::Transcript(flags)) => flags.run(self.words.options()),
            Some(Command::Scramble(flags)) => flags.run(self.words),
            Some(Command::Boggle(flags)) => flags.run(self.words),
            Some(Command::Matches(command)) => command.run(&self.words),
            Some(Command::Review(flags)) => flags.run(&self.words),
            Some(Command::Prove(flags)) => flags.run(&self.words),
            Some(Command::Train(flags)) => flags.run(&self.words),
            Some(Command::Gui(flags)) => flags.run(&self.words),
            Some(Command::Completions { shell }) => {
                Ok(manual::write_completions(Self::command(), shell, &mut io::stdout())?)
            }
            Some(Command::Man) => Ok(manual::write_page(&Self::command(), &mut io::stdout())?),
            Some(Command::Licences) => {
                Ok(write!(io::stdout(), "{}\n{ENGLISH_NOTICE}", include_str!("../LICENSE"))?)
            }
            Some(Command::Words) => {
                let mut output = BufWriter::new(io::stdout().lock());
                write!(output, "{}", self.words.load()?)?;
                Ok(output.flush()?)
            }
            Some(Command::Bench { parts }) => {
                let parts = if parts.is_empty() { bench::Part::USUAL } else { &parts };
                bench::run(parts, self.words.load()?, &mut io::stdout())
            }
        }
    }
}

/// Runs the `tilewright` program with these arguments, the first of which is its name.
///
/// The status is 0, 1 for a failure, or 2 for a wrong call.
pub fn run_command_line(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = Arguments::try_parse_from(arguments).map_err(anyhow::Error::from).and_then(Arguments::run);
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if let Some(usage) = failure.downcast_ref::<clap::Error>() {
        // `--help` and `--version` come this way too, with a status of 0.
        usage.print().ok();
        return ExitCode::from(usage.exit_code() as u8);
    }
    if failure.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    complain("error", format_args!("{failure:#}"));
    ExitCode::FAILURE
}
