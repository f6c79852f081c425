//! The arguments of `scramble`.

use std::path::Path;

use tilewright_core::games::scramble::Rules;
use tilewright_core::search::Level;
use tilewright_core::wgi::NewScramble;

use super::screen::ScrambleScreen;
use crate::console::{Computer, take_turns};
use crate::frontend::{FileFlags, Frontend, KeyFlags, LexiconFlags, random_seed};

#[derive(clap::Args)]
pub struct Flags {
    /// The computer's strength: beginner, casual, club, greedy, static or best [default: club]
    #[arg(long)]
    level: Option<Level>,
    /// The assignment's game: level greedy, deal classic, seed 0, both racks shown, and dictionary.txt and letters.txt if they are here
    #[arg(long)]
    classic: bool,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    rules: KeyFlags<Rules>,
    #[command(flatten)]
    deal: KeyFlags<NewScramble>,
}

impl Flags {
    pub fn run(mut self, game: &dyn Frontend, mut words: LexiconFlags) -> anyhow::Result<()> {
        if self.classic && self.files.resume.is_none() {
            let if_here = |name: &str| Path::new(name).exists().then(|| name.to_owned());
            words.lexicon = words.lexicon.or_else(|| if_here("dictionary.txt"));
            words.tiles = words.tiles.or_else(|| if_here("letters.txt"));
            self.deal.or("seed", 0);
            if !self.deal.has("bag") {
                self.deal.or("deal", "classic");
            }
        }
        self.deal.or("seed", random_seed());
        let opening = self.files.open(game, &(self.rules.text()? + &self.deal.text()?), &words)?;
        let usual = if self.classic { Level::Greedy } else { Level::Club };
        let level = self.level.or(opening.computer.level).unwrap_or(usual);
        let console = self.files.console(
            opening.session,
            Computer { level: Some(level), seats: None },
            self.classic,
        )?;
        take_turns(console, ScrambleScreen { is_classic: self.classic }, Some(level))
    }
}
