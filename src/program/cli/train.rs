//! The arguments of `train`.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use tilewright_core::games::scramble::Rules;
use tilewright_core::games::scramble::search::Weights;
use tilewright_core::host::Disk;
use tilewright_core::search::{MAX_THREADS, Workers};

use super::{LexiconFlags, complain};
use crate::files::output::Kind;
use crate::files::work::Work;
use crate::games::scramble::train::Training;

const WEIGHTS: Kind =
    Kind { name: "weights", recognise: |start| start.starts_with(br#"{"format":"tilewright-weights""#) };

#[derive(clap::Args)]
pub(super) struct Flags {
    /// Where to write the weights, for the engine's Weights option; weights that are there get a numbered name
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rule keys, as for newgame
    #[arg(long, default_value = "start A1", value_parser = |text: &str| Rules::tournament().with_keys(text))]
    rules: Rules,
    /// Weights to go on from, for the same tiles and rules [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Train the engine's own general weights, from nothing
    #[arg(long, hide = true, conflicts_with_all = ["from", "rules"])]
    general: bool,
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
        let mut output = Work::prepare(&self.out, WEIGHTS)?;
        let lexicon = words.load()?;
        let start = self.from.as_deref().map_or_else(|| Ok(Weights::default()), read)?;
        anyhow::ensure!(
            self.from.is_none() || start.fits(lexicon.tiles(), self.rules),
            "the weights of --from are for other tiles or rules; give the same ones, or leave --from out"
        );
        let workers = Workers::new(self.threads.map_or_else(Workers::cores, usize::from))?;

        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games.get()).with_style(style);
        let training =
            Training { games: self.games.get(), seed: self.seed, workers: &workers, progress: &progress };
        let weights = if self.general {
            training.general().to_bytes()
        } else {
            training.network(&lexicon, self.rules, &start).to_bytes()
        };
        progress.finish();

        if let Some(notice) = output.write_or_recover(&weights)? {
            complain("note", notice);
        }
        Ok(())
    }
}

fn read(path: &Path) -> anyhow::Result<Weights> {
    Weights::open(&path.to_string_lossy(), &Disk).map_err(anyhow::Error::msg)
}
