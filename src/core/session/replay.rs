//! Rebuilding a game from its record, on words that the caller has loaded.

use super::clock::with_overtime;
use super::play::run_in_game;
use super::sink::Sink;
use crate::game::{Context, Error, LexiconLoader, NewGame, Seed};
use crate::games;
use crate::host::Host;
use crate::lexicon::Lexicon;
use crate::wgi::{Command, Listed, Record, RecordError};

macro_rules! replay {
    ($($name:ident $folder:ident $new:ident;)*) => {
        impl Record {
            $(
                #[doc = concat!("Replays a game of ", stringify!($name), " on `lexicon`, whatever the record's options say.")]
                pub fn $folder(&self, lexicon: &Lexicon) -> Result<games::$folder::Game, RecordError> {
                    self.rebuild(lexicon)
                }
            )*
        }
    };
}
crate::with_games!(replay);

impl Record {
    #[doc(hidden)]
    pub fn rebuild<G: Listed>(&self, lexicon: &Lexicon) -> Result<G, RecordError> {
        let (context, mut game) = (&mut Context::new(Host::bare(), LexiconLoader::of(lexicon)), None);
        let mut left = Vec::new();
        for (number, command) in self.numbered() {
            let outcome = match (command, &mut game) {
                (Command::SetOption { .. }, _) | (Command::Resign(_), Some(_)) => Ok(()),
                (Command::Clock(clocks), Some(_)) => {
                    left.clone_from(&clocks.left);
                    Ok(())
                }
                _ if command.start().is_some() => {
                    let keys = G::own_keys(command).ok_or(RecordError::NoGame)?;
                    start(keys, context).map(|started| game = Some(started))
                }
                (_, None) => return Err(RecordError::Foreign(number)),
                (_, Some(game)) => {
                    run_in_game(command, None, game, context, &mut Sink::new(&mut Vec::new())).map(drop)
                }
            };
            outcome.map_err(|refusal| RecordError::Refused(number, refusal))?;
        }
        Ok(with_overtime(game.ok_or(RecordError::NoGame)?, &left))
    }
}

fn start<G: Listed>(keys: &G::NewGame, context: &mut Context) -> Result<G, Error> {
    let seed = context.draw(keys.seed().unwrap_or(Seed::Fixed(0)))?;
    Ok(G::start(keys, seed, context, &mut Sink::new(&mut Vec::new()))?.0)
}
