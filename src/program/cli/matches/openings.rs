//! The arguments of `openings`.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use tilewright_core::games::scramble::Rules;

use crate::cli::LexiconFlags;
use crate::files::output::Output;
use crate::referee::{OPENINGS, OpeningSearch};

#[derive(clap::Args)]
pub struct OpeningsArguments {
    /// How many openings to make
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=OpeningSearch::MOST as i64))]
    count: u32,
    /// How many moves each opening has
    #[arg(long, value_name = "N", default_value_t = 2)]
    plies: u8,
    /// Rule keys, as for `match`
    #[arg(long, value_name = "KEYS", default_value = "start A1")]
    #[arg(value_parser = |keys: &str| Rules::tournament().with_keys(keys))]
    rules: Rules,
    /// The same seed makes the same openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to write them [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl OpeningsArguments {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let output = self.out.map(|path| Output::prepare(&path, OPENINGS)).transpose()?;
        let search =
            OpeningSearch { lexicon: &words.load()?, rules: self.rules, plies: self.plies, seed: self.seed };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} openings, {eta} left")?;
        let progress = ProgressBar::new(self.count.into()).with_style(style);
        let found = search.run(self.count as usize, || progress.inc(1));
        progress.finish_and_clear();
        match output {
            Some(output) => Ok(output.write(found?.as_bytes())?),
            None => Ok(io::stdout().write_all(found?.as_bytes())?),
        }
    }
}
