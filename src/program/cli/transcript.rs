//! The arguments of `tilewright transcript`, and of the engine's recording.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;
use clap::error::ErrorKind;
use indicatif::ProgressBar;
use tilewright_core::session::Session;

use crate::files::output::Output;
use crate::frontend::FlagOptions;
use crate::process::command_line::program_and_arguments;
use crate::serve::serve;
use crate::transcript::{Checked, JUNIT, Recorder, Runner, Suite, write_junit};

#[derive(Args)]
pub struct Flags {
    /// Transcripts, Markdown files with `wgi` blocks, and folders that hold them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Rewrite the replies that differ or are missing, and mask what may change
    #[arg(long)]
    update: bool,
    /// With --update, write replies as they come, and mask nothing
    #[arg(long, requires = "update")]
    exact: bool,
    /// Any WGI engine's command line [default: this engine]
    #[arg(long, value_name = "CMD")]
    engine: Option<String>,
    /// How long a reply may take, beyond its command's own time limit
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_timeout)]
    timeout: Duration,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// How many files run at once [default: one for each core]
    #[arg(long, visible_alias = "jobs", value_name = "N")]
    concurrency: Option<NonZero<u8>>,
}

#[derive(Args)]
pub struct RecordFlags {
    /// Write the conversation to this file as a transcript
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// With --record, write replies as they come, and mask nothing
    #[arg(long, requires = "record")]
    exact: bool,
}

fn parse_timeout(text: &str) -> anyhow::Result<Duration> {
    let timeout = Duration::try_from_secs_f64(text.parse()?).ok().filter(|timeout| !timeout.is_zero());
    timeout.context("it must be a number of seconds above 0")
}

fn usage(message: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n"))
}

impl Flags {
    pub fn run(self, options: FlagOptions<'_>) -> anyhow::Result<()> {
        if options.iter().any(|(_, value)| value.is_some()) {
            return Err(usage("a transcript names its own words and tiles, with setoption").into());
        }
        let mut runner = Runner::new().timeout(self.timeout).exact(self.exact);
        if let Some(command) = &self.engine {
            let words =
                program_and_arguments(command, None).map_err(|error| usage(format!("--engine: {error}")))?;
            let (program, arguments) =
                words.split_first().ok_or_else(|| usage("--engine names no program"))?;
            runner = runner.engine(program, arguments);
        }
        let junit = self.junit.map(|path| Output::prepare(&path, JUNIT)).transpose().map_err(usage)?;
        let suite = Suite::find(&self.paths).map_err(usage)?;

        let threads = self.concurrency.map_or(0, |count| count.get().into());
        let (pool, bar) = (
            rayon::ThreadPoolBuilder::new().num_threads(threads).build()?,
            ProgressBar::new(suite.files() as u64),
        );
        let files = pool.install(|| suite.run(&runner, self.update, || bar.inc(1)));
        bar.finish_and_clear();
        let files = files.map_err(usage)?;

        let [hold, updated, fail] =
            [0, 1, 2].map(|kind| files.iter().map(|file| file.counts()[kind]).sum::<usize>());
        let (all, mut text) =
            (hold + updated + fail, files.iter().map(Checked::describe).collect::<String>());
        let updates = if self.update { format!(", {updated} updated") } else { String::new() };
        text += &format!("transcripts: {hold} passed{updates}, {fail} failed\n");
        // The status must tell the outcome even if nobody reads the text.
        io::stdout().write_all(text.as_bytes()).ok();
        junit.map(|output| output.write_with(|file| write_junit(&files, file))).transpose()?;
        ensure!(all > 0, "no transcript was found: they are .wgi files, and wgi blocks in .md files");
        ensure!(fail == 0, "{fail} of {all} failed");
        Ok(())
    }
}

impl RecordFlags {
    /// Speaks WGI on stdin and stdout.
    pub fn serve(self, session: &mut Session, options: FlagOptions<'_>) -> anyhow::Result<()> {
        let (input, output) = (io::stdin(), io::stdout());
        let Some(path) = self.record else { return Ok(serve(session, input, output)?) };
        let recorder = Recorder::create(&path, self.exact)?;
        for (name, value) in options {
            value.iter().for_each(|value| recorder.note_option(name, value));
        }
        recorder.serve(session, input, output)
    }

    /// Only the engine itself has a conversation to record.
    pub fn refuse_with_a_command(&self) -> Result<(), clap::Error> {
        self.record
            .as_ref()
            .map_or(Ok(()), |_| Err(usage("--record is for the engine alone, with no command")))
    }
}
