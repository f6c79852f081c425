//! The arguments of `boggle`.

use std::time::Duration;

use clap::Args;

use super::saving::{FileFlags, random_seed};
use super::{LexiconFlags, wrong_call};
use crate::console;

#[derive(Args)]
pub(super) struct Flags {
    /// End the round after this long
    #[arg(long, value_name = "SECONDS", alias = "time-limit", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    keys: BoggleKeys,
}

#[derive(Args)]
#[group(conflicts_with = "resume")]
#[command(next_help_heading = "Tray and rules")]
struct BoggleKeys {
    /// The tray, row by row, as in SQET/NENI/NOAL/ICLY [default: rolled]
    #[arg(long, value_name = "ROWS")]
    tray: Option<String>,
    /// new or classic (4x4), big (5x5), superbig (6x6), or tiles (any size and language) [default: new]
    #[arg(long)]
    dice: Option<String>,
    /// Rows and columns [default: 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// The same seed rolls the same tray [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Roll a tray with at least this many words
    #[arg(long, value_name = "N")]
    minwords: Option<String>,
    /// Roll a tray with at most this many words
    #[arg(long, value_name = "N")]
    maxwords: Option<String>,
    /// Roll a tray that hides this word
    #[arg(long, value_name = "WORD")]
    contains: Option<String>,
    /// The fewest letters that count [default: 3, or 4 with the bigger dice]
    #[arg(long, value_name = "N")]
    minlength: Option<String>,
    /// The table of points [default: the dice's own]
    #[arg(long, value_name = "standard|superbig")]
    scoring: Option<String>,
    /// Count only words this common: 10 is everyday, 35 a pocket dictionary, 80 everything
    #[arg(long, value_name = "SIZE")]
    common: Option<String>,
}

impl Flags {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let BoggleKeys { tray, dice, size, seed, minwords, maxwords, contains, minlength, scoring, common } =
            self.keys;
        let is_rolled = tray.is_none();
        let keys = [
            ("tray", tray),
            ("dice", dice),
            ("size", size),
            ("seed", if is_rolled { seed.or(Some(random_seed().to_string())) } else { seed }),
            ("minwords", minwords),
            ("maxwords", maxwords),
            ("contains", contains),
            ("minlength", minlength),
            ("scoring", scoring),
            ("common", common),
        ];
        let mut line = String::new();
        for (key, value) in keys.iter().filter_map(|(key, value)| Some((key, value.as_ref()?))) {
            if value.is_empty() || value.contains(char::is_whitespace) {
                return Err(wrong_call(format!("--{key} takes one value, with no spaces")));
            }
            line += &format!(" {key} {value}");
        }
        let opening = self.files.open("boggle", &line, words)?;
        let settings = console::boggle::Settings {
            seed: opening.seed.filter(|_| is_rolled),
            time_limit: self.time.map(|seconds| Duration::from_secs(seconds.into())),
        };
        console::boggle::play(self.files.console(opening.session, None)?, &settings)
    }
}
