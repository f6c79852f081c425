//! The arguments of `boggle`.

use std::time::Duration;

use tilewright_core::games::boggle::{DiceKind, RuleKeys, TrayKeys};
use tilewright_core::search::Level;
use tilewright_core::syntax::Keyword;
use tilewright_core::wgi::{NewBoggle, Seed};

use super::turns;
use crate::console::Computer;
use crate::frontend::{FileFlags, Frontend, KeyFlags, LexiconFlags, random_seed, wrong_call};

#[derive(clap::Args)]
#[command(mut_arg("dice", |dice| dice.value_name("NAME|FILE").help(
    "new or classic (4x4), big (5x5), superbig (6x6), tiles or derived (any size and language), or a file \
     with a die a line [default: new, or derived for a word list that is not English]"
)))]
pub struct Flags {
    /// Play against the computer: beginner, casual or club; greedy, static and best find every word
    #[arg(long)]
    level: Option<Level>,
    /// Give each player this long [default: no limit, and 180 for the computer]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    tray: KeyFlags<TrayKeys>,
    #[command(flatten)]
    seed: KeyFlags<NewBoggle>,
    #[command(flatten)]
    rules: KeyFlags<RuleKeys>,
}

impl Flags {
    pub fn run(mut self, game: &dyn Frontend, mut words: LexiconFlags) -> anyhow::Result<()> {
        let is_rolled = !self.tray.has("tray") && self.files.resume.is_none();
        if is_rolled {
            self.seed.or("seed", random_seed());
        }
        if self.level.is_some() {
            self.rules.or("players", 2);
        }
        if let Some(file) = self.tray.take_if("dice", |name| DiceKind::named(name).is_none()) {
            words.set_option("Dice", file);
        }
        let keys = self.tray.text()? + &self.seed.text()? + &self.rules.text()?;
        let opening = self.files.open(game, &keys, &words)?;
        let is_alone = opening.session.boggle().is_some_and(|round| round.rules().players() == 1);
        if is_alone && self.level.is_some() {
            return Err(wrong_call("--level needs a seat for the computer, and this round has one player"));
        }
        let seed = match opening.session.record().and_then(|record| record.start()?.start()?.seed) {
            Some(Seed::Fixed(seed)) if is_rolled => Some(seed),
            _ => None,
        };
        let settings = turns::Settings {
            seed,
            time_limit: self.time.map(|seconds| Duration::from_secs(seconds.into())),
            level: self.level.or(opening.computer.level).filter(|_| !is_alone),
        };
        let computer = Computer { level: settings.level, seats: None };
        turns::play(self.files.console(opening.session, computer, false)?, &settings)
    }
}
