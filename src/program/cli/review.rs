//! The arguments of `review`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use tilewright_core::search::{Limits, MAX_THREADS};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::Command;

use super::games;
use crate::console::SavedGame;
use crate::frontend::{LexiconFlags, wrong_call};
use crate::referee;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// A saved game, or with --game a match file
    file: PathBuf,
    /// The number of the match file's game
    #[arg(long, value_name = "N")]
    game: Option<u64>,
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
        let saved = self.read()?;
        let (game, (mut session, _)) = (games::named(&saved.game())?, words.replay(&saved)?);
        session.execute(&Command::set_option("Threads", &self.threads.to_string()))?;
        let limits = self.nodes.map_or(Limits::default(), |nodes| Limits::default().with_nodes(nodes.get()));
        let limits =
            self.movetime.map_or(limits, |time| limits.with_movetime(Duration::from_millis(time.get())));
        let mut review = game.review(&mut session, limits)?;
        review.json["game"] = game.name().into();
        let text = if self.json { format!("{:#}\n", review.json) } else { review.to_string() };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    fn read(&self) -> anyhow::Result<SavedGame> {
        let name = Quoted(&self.file.to_string_lossy()).to_string();
        let Some(number) = self.game else {
            return SavedGame::read(&self.file).map_err(|fault| match self.is_json() {
                true => {
                    wrong_call(format!("{name} looks like a match file; pick one of its games with --game N"))
                }
                false => fault,
            });
        };
        let record = referee::replay(std::slice::from_ref(&self.file), number, None, None)?.parse();
        Ok(SavedGame::new(
            format!("game {number} of {name}"),
            record.context("the game's record is damaged")?,
        ))
    }

    fn is_json(&self) -> bool {
        let mut start = Vec::new();
        self.file.is_file()
            && File::open(&self.file).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
            && start.contains(&b'{')
    }
}
