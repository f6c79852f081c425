//! One client's options and game, and the dispatch of commands to them.

use std::any::Any;

use super::play::AnyGame;
use super::sink::Sink;
use super::{Client, help, options, words};
use crate::game::{Answered, Context, LexiconLoader, NewGame, Sources, WordGame};
use crate::games;
use crate::host::Host;
use crate::lexicon::Lexicon;
use crate::wgi::{Command, Dialect, Done, Error, ErrorCode, Listed, Record, Reply, Seed, command_text};

/// An engine without a process: it holds the options and the game, and answers WGI commands as the program does.
///
/// ```
/// let mut engine = tilewright::Session::new();
/// engine.send("newgame scramble deal classic seed 0");
/// assert_eq!(engine.send("play B2 d RAP"), ["ok points 3"]);
/// assert_eq!(engine.send("genmove level greedy"), ["bestmove C2 a ANTICAR points 7"]);
/// assert_eq!(engine.scramble().unwrap().scores(), [3, 7]);
///
/// // A refusal is a reply like any other, and changes nothing.
/// assert!(engine.send("play J1 a RAP")[0].starts_with("error no-anchor"));
/// ```
#[derive(Debug)]
pub struct Session {
    context: Context,
    current: Option<Current>,
    /// For the next `newgame` that names none.
    next_seed: u64,
}

/// The game in play, and what it started with.
#[derive(Debug)]
struct Current {
    game: Box<dyn AnyGame>,
    seed: u64,
    sources: Sources,
}

impl Default for Session {
    fn default() -> Self {
        Self::with_host(Host::default())
    }
}

impl Session {
    /// A session with the built-in words and tiles, and no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A new session that gets its files, time and random seeds from `host`.
    pub fn with_host(host: Host) -> Self {
        Self { context: Context::new(host, LexiconLoader::default()), current: None, next_seed: 0 }
    }

    /// Runs one line of the protocol and returns the reply's lines, the final one last.
    ///
    /// A blank line or a comment has no reply. Nothing can follow a search here, so an `infinite` one ends at
    /// once, as it does at the end of input.
    pub fn send(&mut self, line: &str) -> Vec<String> {
        let mut replies = Vec::new();
        self.respond(line, &mut replies);
        replies.iter().map(Reply::to_string).collect()
    }

    /// Runs a command as [`Session::send`] would, and returns its replies, the final one last, or its refusal.
    pub fn execute(&mut self, command: &Command) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        let last = command.check().and_then(|()| self.run(command, &mut Sink(&mut replies)))?;
        replies.push(last);
        Ok(replies)
    }

    /// Runs one line of the protocol, and gives each reply to `client` as it comes. The client can stop a search.
    pub fn respond(&mut self, line: impl AsRef<[u8]>, client: &mut dyn Client) {
        let Some(text) = command_text(line.as_ref()) else { return };
        let last = text.and_then(|text| Command::parse(text, self.dialect())).and_then(|command| {
            let _span = tracing::info_span!("command", name = command.name()).entered();
            tracing::debug!(%command, "received");
            self.run(&command, &mut Sink(client)).inspect(|reply| tracing::debug!(%reply, "answered"))
        });
        client
            .reply(last.inspect_err(|error| tracing::info!(%error, "refused")).unwrap_or_else(Reply::Error));
    }

    /// The current game, if it is a `G`.
    #[doc(hidden)]
    pub fn game<G: WordGame>(&self) -> Option<&G> {
        (&*self.current.as_ref()?.game as &dyn Any).downcast_ref()
    }

    /// The current game's kind.
    #[doc(hidden)]
    pub fn dialect(&self) -> Option<&'static dyn Dialect> {
        self.current.as_ref().map(|current| current.game.dialect())
    }

    /// The words and tiles of the next game.
    #[doc(hidden)]
    pub fn lexicon(&mut self) -> Result<&Lexicon, Error> {
        self.context.words.lexicon()
    }

    /// What `record` lists; `None` before the first game.
    pub fn record(&self) -> Option<Record> {
        let Current { game, seed, sources } = self.current.as_ref()?;
        Some(game.record(*seed).with_options(sources.options()))
    }

    fn run(&mut self, command: &Command, sink: &mut Sink<'_>) -> Result<Reply, Error> {
        if let Some(outcome) = self.run_own(command, sink) {
            return outcome.map(Reply::Ok);
        }
        let context = &mut self.context;
        let done = match command {
            Command::Wgi => return Ok(help::introduce(sink.0)),
            Command::IsReady => return Ok(Reply::ReadyOk),
            Command::Stop | Command::Quit => Done::Plain,
            Command::Help(topic) => help::help(topic.as_deref(), sink.0)?,
            Command::SetOption { name, value } => options::set(name, value, context, sink)?,
            Command::Check(word) => words::check(word, context.words.lexicon()?)?,
            Command::Define(word) => words::define(word, context.words.lexicon()?, sink.0)?,
            Command::Lexicon => words::describe(context.words.lexicon()?),
            Command::Words(request) => words::list(request, context.words.lexicon()?, sink.0)?,
            Command::Record => {
                let record = self.record().ok_or_else(no_game)?;
                record.commands().for_each(|command| sink.reply(Reply::Record(Box::new(command.clone()))));
                Done::Plain
            }
            _ => return self.current.as_mut().ok_or_else(no_game)?.game.execute(command, context, sink),
        };
        Ok(Reply::Ok(done))
    }

    /// Replaces the game, and uses up a default seed, only if the new one starts.
    fn start<G: Listed>(&mut self, keys: &G::NewGame, sink: &mut Sink<'_>) -> Result<Done, Error> {
        let seed = self.context.draw(keys.seed().unwrap_or(Seed::Fixed(self.next_seed)))?;
        let (game, success) = G::start(keys, seed, &mut self.context, sink)?;
        self.current =
            Some(Current { game: Box::new(game), seed, sources: self.context.words.sources().clone() });
        self.next_seed += u64::from(keys.seed().is_none());
        Ok(G::done(success))
    }

    /// A game's own command may need no game of its kind in play.
    fn run_for<G: Listed>(&mut self, command: &G::Command, sink: &mut Sink<'_>) -> Result<Done, Error> {
        let game = self.current.as_mut().ok_or_else(no_game).and_then(|Current { game, .. }| {
            let title = game.dialect().title();
            let other = || {
                ErrorCode::WrongGame.because(format!("that is for {}, and this game is {title}", G::TITLE))
            };
            (&mut **game as &mut dyn Any).downcast_mut().ok_or_else(other)
        });
        G::run(command, game, &mut self.context, sink).map(G::done)
    }
}

macro_rules! by_game {
    ($($name:ident $folder:ident $new:ident;)*) => {
        impl Session {
            $(
                #[doc = concat!("The current game, if it is ", stringify!($name), ".")]
                pub fn $folder(&self) -> Option<&games::$folder::Game> {
                    self.game()
                }
            )*

            /// Answers the first of some waiting lines together, if that gains anything. The replies are those of
            /// [`Session::respond`], which remains the way to log each line.
            #[doc(hidden)]
            pub fn respond_in_bulk<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]> + Clone) -> Option<Answered> {
                if tracing::enabled!(tracing::Level::DEBUG) {
                    return None;
                }
                None$(.or_else(|| games::$folder::Game::answer_in_bulk(lines.clone(), &mut self.context)))*
            }

            /// `None` unless the command is one game's.
            fn run_own(&mut self, command: &Command, sink: &mut Sink<'_>) -> Option<Result<Done, Error>> {
                Some(match command {
                    $(
                        Command::$new(keys) => self.start::<games::$folder::Game>(keys, sink),
                        Command::$name(own) => self.run_for::<games::$folder::Game>(own, sink),
                    )*
                    _ => return None,
                })
            }
        }
    };
}
crate::with_games!(by_game);

fn no_game() -> Error {
    ErrorCode::NoGame.because("there is no game yet; send newgame first")
}
