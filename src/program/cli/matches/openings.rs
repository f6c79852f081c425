//! The arguments of `openings`.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};

use super::common::refuse;
use crate::cli::LexiconFlags;
use crate::files::output::Output;
use crate::referee::GameType;
use crate::referee::turns::{MOST_OPENINGS, OPENINGS, OpeningSearch};

#[derive(clap::Args)]
pub struct OpeningsArguments {
    /// How many openings to make
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_OPENINGS as i64))]
    count: u32,
    /// How many moves each opening has
    #[arg(long, value_name = "N", default_value_t = 2)]
    plies: u8,
    /// The game that they are for
    #[arg(long, value_enum, default_value_t)]
    game: GameType,
    /// Rule keys, as for `match`
    #[arg(long, value_name = "KEYS", default_value = "", hide_default_value = true)]
    rules: String,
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
        let lexicon = &words.load()?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} openings, {eta} left")?;
        let progress = ProgressBar::new(self.count.into()).with_style(style);
        let found = self
            .game
            .referee()
            .make_openings(&OpeningSearch {
                lexicon,
                rules: &self.rules,
                count: self.count as usize,
                plies: self.plies,
                seed: self.seed,
                on_found: &|| progress.inc(1),
            })
            .map_err(refuse);
        progress.finish_and_clear();
        match output {
            Some(output) => Ok(output.write(found?.as_bytes())?),
            None => Ok(io::stdout().write_all(found?.as_bytes())?),
        }
    }
}
