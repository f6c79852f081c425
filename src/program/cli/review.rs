//! The arguments of `review`.

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use tilewright_core::search::{Limits, MAX_THREADS};
use tilewright_core::wgi::Command;

use super::game_file::GameFile;
use crate::frontend::{LexiconFlags, Opening};

#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    file: GameFile,
    /// Nodes to search for each move [default: about a tenth of a second's worth]
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,
    /// Milliseconds to search for each move
    #[arg(long, value_name = "MS")]
    movetime: Option<NonZero<u64>>,
    /// Threads to search on; without --movetime, the result does not depend on them
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let (game, Opening { mut session, .. }) = self.file.open(words)?;
        session.execute(&Command::set_option("Threads", &self.threads.to_string()))?;
        let limits = self.nodes.map_or(Limits::default(), |nodes| Limits::default().with_nodes(nodes.get()));
        let limits =
            self.movetime.map_or(limits, |time| limits.with_movetime(Duration::from_millis(time.get())));
        let mut review = game.review(&mut session, limits)?;
        review.json["game"] = game.name().into();
        let text = if self.json { format!("{:#}\n", review.json) } else { review.to_string() };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}
