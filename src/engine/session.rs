//! One client's options and game, and the dispatch of commands to them.

use super::boggle::{self, Answered, BoggleGame, ScoreRun};
use super::client::Client;
use super::library::Library;
use super::options::{OptionName, Options};
use super::scramble::ScrambleGame;
use crate::lexicon::SpellError;
use crate::wgi::{
    Command, Done, Error, ErrorCode, Keyword, PROTOCOL_VERSION, Reply, Seed, Verb, command_text,
};

/// An engine without a process: it holds the options and the game, and answers WGI commands.
#[derive(Debug, Default)]
pub struct Session {
    pub(super) library: Library,
    pub(super) options: Options,
    game: Option<Game>,
    /// For the next `newgame` that names none.
    next_seed: u64,
}

#[derive(Debug)]
enum Game {
    Scramble(Box<ScrambleGame>),
    Boggle(Box<BoggleGame>),
}

impl Session {
    /// A session with the built-in words and tiles, and no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs one line of the protocol and returns the reply's lines, the final one last.
    ///
    /// A blank line or a comment has no reply. Nothing can follow a search here, so an `infinite` one ends at
    /// once, as it does at the end of input.
    pub fn send(&mut self, line: &str) -> Vec<String> {
        let mut replies = Vec::new();
        if let Some(text) = command_text(line.as_bytes()) {
            self.respond(text.and_then(Command::parse), &mut replies);
        }
        replies.iter().map(Reply::to_string).collect()
    }

    /// Runs a command and returns its replies, the final one last.
    pub(crate) fn ask(&mut self, command: &Command<'_>) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        let last = self.run(command, &mut replies)?;
        replies.push(last);
        Ok(replies)
    }

    /// Sends a command's data lines and its one final line.
    pub(super) fn respond(&mut self, command: Result<Command<'_>, Error>, client: &mut dyn Client) {
        let last = command.and_then(|command| {
            let _span = tracing::info_span!("command", name = command.verb().name()).entered();
            tracing::debug!(%command, "received");
            self.run(&command, client).inspect(|reply| tracing::debug!(%reply, "answered"))
        });
        client
            .reply(last.inspect_err(|error| tracing::info!(%error, "refused")).unwrap_or_else(Reply::Error));
    }

    /// Answers the `boggle-score` lines at the start of `lines` together, if that gains anything. The replies
    /// are those of [`Session::respond`], which also remains the way to build the index and to log each line.
    pub(super) fn respond_in_bulk<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) -> Option<Answered> {
        if !self.library.has_boggle_index() || tracing::enabled!(tracing::Level::DEBUG) {
            return None;
        }
        let workers = &self.options.workers;
        let run = ScoreRun::find(lines, workers)?;
        let _span = tracing::info_span!("command", name = Verb::BoggleScore.name()).entered();
        let solvers = self.library.boggle_solvers(run.threads(workers), &mut Vec::new()).ok()?;
        Some(run.answer(solvers, workers))
    }

    fn run(&mut self, command: &Command<'_>, client: &mut dyn Client) -> Result<Reply, Error> {
        let done = match command {
            Command::Wgi => return Ok(introduce(client)),
            Command::IsReady => return Ok(Reply::ReadyOk),
            Command::Stop | Command::Quit => Done::Plain,
            Command::Help(verb) => help(*verb, client),
            Command::SetOption { name, value } => self.options.set(name, value, &mut self.library, client)?,
            Command::Check(word) => self.check(word)?,
            Command::NewScramble(keys) => self.start(keys.seed, |library, seed| {
                let game = ScrambleGame::new(keys, seed, library, client)?;
                Ok((Game::Scramble(Box::new(game)), Done::Dealt { seed }))
            })?,
            Command::NewBoggle(keys) => self.start(keys.seed, |library, seed| {
                let game = BoggleGame::new(keys, seed, library, client)?;
                let done = Done::Rolled { seed, tray: game.tray_text() };
                Ok((Game::Boggle(Box::new(game)), done))
            })?,
            Command::Boggle(command) => {
                let game = match &mut self.game {
                    Some(Game::Boggle(game)) => Ok(&mut **game),
                    Some(Game::Scramble(_)) => Err(ErrorCode::WrongGame),
                    None => Err(ErrorCode::NoGame),
                };
                boggle::run(command, game, &mut self.library, &self.options, client)?
            }
            _ => {
                return match &mut self.game {
                    Some(Game::Scramble(game)) => game.run(command, &self.options, client),
                    Some(Game::Boggle(game)) => game.run(command, client),
                    None => Err(ErrorCode::NoGame.because("there is no game yet; send newgame first")),
                };
            }
        };
        Ok(Reply::Ok(done))
    }

    /// Replaces the game, and uses up a default seed, only if `deal` succeeds.
    fn start(
        &mut self,
        asked: Option<Seed>,
        deal: impl FnOnce(&mut Library, u64) -> Result<(Game, Done), Error>,
    ) -> Result<Done, Error> {
        let (game, done) = deal(&mut self.library, asked.map_or(self.next_seed, Seed::draw))?;
        self.game = Some(game);
        self.next_seed += u64::from(asked.is_none());
        Ok(done)
    }

    fn check(&mut self, word: &str) -> Result<Done, Error> {
        let lexicon = self.library.lexicon()?;
        match lexicon.alphabet().spell(word) {
            Err(too_long @ SpellError::TooLong) => Err(ErrorCode::Limit.because(too_long)),
            spelled => Ok(Done::Valid(spelled.is_ok_and(|letters| lexicon.find(&letters).is_some()))),
        }
    }
}

fn introduce(client: &mut dyn Client) -> Reply {
    let identity = [
        ("name", format!("Tilewright {}", env!("CARGO_PKG_VERSION"))),
        ("author", "the Tilewright developers".into()),
        ("protocol", PROTOCOL_VERSION.to_string()),
    ];
    identity.into_iter().for_each(|(key, value)| client.reply(Reply::Id { key, value }));
    OptionName::NAMES
        .iter()
        .for_each(|&(name, option)| client.reply(Reply::Option { name, kind: option.kind() }));
    Reply::WgiOk
}

fn help(topic: Option<Verb>, client: &mut dyn Client) -> Done {
    let lines = match topic {
        Some(verb) => vec![verb.usage(), verb.purpose().into()],
        None => Verb::NAMES.iter().map(|(name, verb)| format!("{name:<17}{}", verb.purpose())).collect(),
    };
    lines.into_iter().for_each(|line| client.reply(Reply::Text(line)));
    Done::Plain
}
