//! Taking a command to the options, the words or the game, whether those are the process's or a table's.

use super::current::{AnyGame, Current};
use super::sink::Sink;
use super::{help, options, words};
use crate::game::{Context, NewGame, WordGame};
use crate::games;
use crate::search::Player;
use crate::wgi::{Command, Dialect, Done, Error, ErrorCode, Listed, Reply, Seed};

/// All that a command works on.
pub(super) struct Dispatch<'a> {
    pub context: &'a mut Context,
    pub current: &'a mut Option<Box<dyn AnyGame>>,
    /// For a `newgame` that names none.
    pub seed: Seed,
    /// The player who sent it, if one did.
    pub seat: Option<Player>,
}

impl Dispatch<'_> {
    pub fn run(mut self, command: &Command, sink: &mut Sink<'_>) -> Result<Reply, Error> {
        if let Some(outcome) = self.run_own(command, sink) {
            return outcome.map(Reply::Ok);
        }
        let context = self.context;
        let done = match command {
            Command::Wgi => return Ok(help::introduce(sink.client)),
            Command::IsReady => return Ok(Reply::ReadyOk),
            Command::Stop | Command::Quit => Done::Plain,
            Command::Help(topic) => help::help(topic.as_deref(), sink.client)?,
            Command::SetOption { name, value } => options::set(name, value, context, sink)?,
            Command::Check(word) => words::check(word, context.words.lexicon()?)?,
            Command::Define(word) => words::define(word, context.words.lexicon()?, sink.client)?,
            Command::Lexicon => words::describe(context.words.lexicon()?),
            Command::Words(request) => words::list(request, context.words.lexicon()?, sink.client)?,
            _ => {
                return self.current.as_mut().ok_or_else(no_game)?.execute(command, self.seat, context, sink);
            }
        };
        Ok(Reply::Ok(done))
    }

    /// `None` unless the command starts a game, or is the own command of one that is not in play.
    fn run_own(&mut self, command: &Command, sink: &mut Sink<'_>) -> Option<Result<Done, Error>> {
        let current = self.current.as_ref().map(|current| current.dialect());
        macro_rules! by_game {
            ($($name:ident $folder:ident $new:ident;)*) => {
                match command {
                    $(
                        Command::$new(keys) => Some(self.start::<games::$folder::Game>(keys, sink)),
                        Command::$name(own) if current.is_none_or(|it| it.name() != games::$folder::Game::NAME) => {
                            Some(self.run_without::<games::$folder::Game>(own, current, sink))
                        }
                    )*
                    _ => None,
                }
            };
        }
        crate::with_games!(by_game)
    }

    fn start<G: Listed>(&mut self, keys: &G::NewGame, sink: &mut Sink<'_>) -> Result<Done, Error> {
        let seed = self.context.draw(keys.seed().unwrap_or(self.seed))?;
        let (current, done) = Current::<G>::start(keys, seed, self.context, sink)?;
        *self.current = Some(Box::new(current));
        Ok(done)
    }

    fn run_without<G: Listed>(
        &mut self,
        command: &G::Command,
        current: Option<&dyn Dialect>,
        sink: &mut Sink<'_>,
    ) -> Result<Done, Error> {
        let absence = current.map_or_else(no_game, |other| {
            ErrorCode::WrongGame.because(format!(
                "that is for {}, and this game is {}",
                G::TITLE,
                other.title()
            ))
        });
        G::run(command, Err(absence), self.context, sink).map(G::done)
    }
}

fn no_game() -> Error {
    ErrorCode::NoGame.because("there is no game yet; send newgame first")
}
