//! The arguments of `train`.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::LexiconFlags;
use crate::output::{Kind, Output, create_recovery_file};
use crate::scramble::Rules;
use crate::search::{MAX_THREADS, Workers};
use crate::text::Quoted;
use crate::train::{Config, train};

const WEIGHTS: Kind =
    Kind { name: "weights", recognise: |start| start.starts_with(br#"{"format":"tilewright-weights""#) };

#[derive(clap::Args)]
pub(super) struct Flags {
    /// Where to write the weights, for the engine's Weights option
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rule keys, as for newgame
    #[arg(long, default_value = "start A1", value_parser = |text: &str| Rules::tournament().with_keys(text))]
    rules: Rules,
    /// How many games to learn from
    #[arg(long, default_value = "2500000")]
    games: NonZero<u64>,
    /// The same seed, words, tiles and rules give the same file
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Threads for self-play; the result does not depend on them [default: every core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
}

impl Flags {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let output = Output::prepare(&self.out, WEIGHTS)?;
        let lexicon = words.load()?;
        let workers = Workers::new(self.threads.map_or_else(Workers::cores, usize::from))?;

        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games.get()).with_style(style);
        let network = train(
            &lexicon,
            Config { rules: self.rules, games: self.games.get(), seed: self.seed },
            &workers,
            &progress,
        );
        progress.finish();

        let weights = network.to_bytes();
        let Err(failure) = output.write(&weights) else { return Ok(()) };
        let (mut spare, path) = create_recovery_file(&self.out).with_context(|| failure.to_string())?;
        spare.write_all(&weights).with_context(|| failure.to_string())?;
        anyhow::bail!("{failure}; the weights are in {:.4096} instead", Quoted(&path.to_string_lossy()))
    }
}
