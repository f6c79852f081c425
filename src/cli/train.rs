//! The arguments of `train`.

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::MaterialFlags;
use crate::scramble::Rules;
use crate::search::{MAX_THREADS, Workers};
use crate::text::Quoted;
use crate::train::{Course, train};
use crate::wgi::parse_rules;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// Where to write the weights, for the engine's Weights option
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rule keys, as for newgame
    #[arg(long, default_value = "start A1", value_parser = |text: &str| parse_rules(text, Rules::tournament()))]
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
    pub(super) fn run(self, materials: &MaterialFlags) -> anyhow::Result<()> {
        let lexicon = materials.load()?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
        let workers = Workers::new(self.threads.map_or_else(cores, usize::from))?;

        // Found out now, and not after the training, if the place cannot be written to.
        let cannot_write = || format!("cannot write {}", Quoted(&self.out.to_string_lossy()));
        anyhow::ensure!(!self.out.is_dir(), "{}: it is a folder", cannot_write());
        let folder = self.out.parent().unwrap_or(Path::new("."));
        let new_draft = || {
            tempfile::Builder::new()
                .make_in(folder, |path| std::fs::File::create_new(path))
                .with_context(cannot_write)
        };
        drop(new_draft()?);

        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games.get()).with_style(style);
        let network = train(
            &lexicon,
            Course { rules: self.rules, games: self.games.get(), seed: self.seed },
            &workers,
            &progress,
        );
        progress.finish();

        let mut draft = new_draft()?;
        draft.write_all(&network.to_bytes()).with_context(cannot_write)?;
        draft.persist(&self.out).map(drop).with_context(cannot_write)
    }
}
