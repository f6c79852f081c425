//! The arguments of `crossword`.

use tilewright_core::games::crossword::{Game, Rules};
use tilewright_core::search::Level;
use tilewright_core::wgi::NewCrossword;

use super::table::Table;
use super::wording;
use crate::console::{Computer, Seats, take_turns};
use crate::frontend::{FileFlags, Frontend, KeyFlags, LexiconFlags, Opening, random_seed, wrong_call};
use crate::games::crossword::formats;

#[derive(clap::Args)]
pub struct Flags {
    /// The computer's strength: beginner, casual, club, greedy, static or best [default: club]
    #[arg(long)]
    level: Option<Level>,
    /// The seats that the computer plays, as in 2,3; or none [default: all but the first]
    #[arg(long, value_name = "SEATS")]
    computer: Option<Seats>,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    rules: KeyFlags<Rules>,
    #[command(flatten)]
    deal: KeyFlags<NewCrossword>,
}

impl Flags {
    pub fn run(mut self, frontend: &dyn Frontend, words: LexiconFlags) -> anyhow::Result<()> {
        self.deal.or("seed", random_seed());
        let keys = self.rules.text()? + &self.deal.text()?;
        let Opening { session, computer: saved } = self.files.open(frontend, &keys, &words)?;
        let game = formats::game(&session)?;

        // In a game that was played elsewhere, the person is whoever is to move.
        let others = || Seats(game.rules().seats().filter(|&player| player != game.turn()).collect());
        let table = Table { computer: self.computer.or(saved.seats).unwrap_or_else(others) };
        check_seats(&table, game)?;
        let has_computer = !table.computer.0.is_empty();
        if self.level.is_some() && !has_computer {
            return Err(wrong_call("--level needs a seat for the computer; give it one with --computer"));
        }
        let level = has_computer.then(|| self.level.or(saved.level).unwrap_or(Level::Club));

        let unlisted = wording::unlisted_words(game);
        let console =
            self.files.console(session, Computer { level, seats: Some(table.computer.clone()) }, false)?;
        unlisted.map_or(Ok(()), |words| console.terminal.note(words))?;
        take_turns(console, table, level)
    }
}

fn check_seats(table: &Table, game: &Game) -> anyhow::Result<()> {
    let players = game.rules().players();
    if let Some(player) = table.computer.0.iter().find(|player| player.index() >= players) {
        return Err(wrong_call(format!(
            "--computer names seat {player}, but the game has {players} players"
        )));
    }
    if table.people(game) == 0 {
        return Err(wrong_call(
            "--computer must leave a seat for a person; engines meet in tilewright match",
        ));
    }
    Ok(())
}
