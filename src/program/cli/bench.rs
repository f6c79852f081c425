//! The arguments of `bench`.

use std::io;

use clap::builder::{PossibleValue, PossibleValuesParser};

use super::games;
use crate::bench::{self, Part};
use crate::frontend::LexiconFlags;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// What to measure [default: all that take seconds]
    #[arg(value_parser = PossibleValuesParser::new(all().map(|part| PossibleValue::new(part.name).help(part.about))))]
    parts: Vec<String>,
}

fn all() -> impl Iterator<Item = &'static Part> {
    games::ALL.iter().flat_map(|game| game.bench_parts())
}

impl Flags {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let parts = match self.parts.is_empty() {
            true => Vec::from_iter(all().filter(|part| part.is_usual)),
            false => self.parts.iter().filter_map(|name| all().find(|part| part.name == name)).collect(),
        };
        bench::run(&parts, words.load()?, &mut io::stdout())
    }
}
