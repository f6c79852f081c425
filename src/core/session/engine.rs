//! One client's options, game and tables.

use super::current::AnyGame;
use super::dispatch::Dispatch;
use super::sink::Sink;
use super::{Client, Tables};
use crate::game::{Answered, Context, LexiconLoader, WordGame};
use crate::games;
use crate::host::Host;
use crate::lexicon::Lexicon;
use crate::wgi::{
    Address, Command, Dialect, Done, Error, ErrorCode, Record, Reply, Seed, command_text, prefix_of,
};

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
    current: Option<Box<dyn AnyGame>>,
    tables: Tables,
    /// For the next `newgame` that names none.
    next_seed: u64,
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
        let context = Context::new(host, LexiconLoader::default());
        Self { tables: Tables::new(context.options()), context, current: None, next_seed: 0 }
    }

    /// A new session with this one's options, which shares its word lists and their indexes.
    #[doc(hidden)]
    pub fn with_same_options(&self) -> Self {
        let mut session = Self::with_host(Host::bare());
        session.context.adopt(&self.context.options());
        session.tables.set_options(self.context.options());
        session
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
        let last = command.check().and_then(|()| self.run(command, &mut Sink::new(&mut replies)))?;
        replies.push(last);
        Ok(replies)
    }

    /// The same at a table, or as a seat at one. The replies have no prefix.
    pub fn execute_at(&mut self, address: &Address, command: &Command) -> Result<Vec<Reply>, Error> {
        let mut replies = Vec::new();
        let last = command.check().and_then(|()| self.tables.run(address, command, &mut replies))?;
        replies.push(last);
        Ok(replies)
    }

    /// Runs one line of the protocol, and gives each reply to `client` as it comes. The client can stop a search.
    pub fn respond(&mut self, line: impl AsRef<[u8]>, client: &mut dyn Client) {
        if let Some(prefix) = prefix_of(line.as_ref()) {
            return self.tables.respond(prefix, line.as_ref(), client);
        }
        let Some(text) = command_text(line.as_ref()) else { return };
        let last = text.and_then(|text| Command::parse(text, self.dialect())).and_then(|command| {
            let _span = tracing::info_span!("command", name = command.name()).entered();
            tracing::debug!(%command, "received");
            self.run(&command, &mut Sink::new(client)).inspect(|reply| tracing::debug!(%reply, "answered"))
        });
        client
            .reply(last.inspect_err(|error| tracing::info!(%error, "refused")).unwrap_or_else(Reply::Error));
    }

    /// The current game, if it is a `G`.
    #[doc(hidden)]
    pub fn game<G: WordGame>(&self) -> Option<&G> {
        self.current.as_ref()?.game().downcast_ref()
    }

    /// The current game's kind.
    #[doc(hidden)]
    pub fn dialect(&self) -> Option<&'static dyn Dialect> {
        self.current.as_ref().map(|current| current.dialect())
    }

    /// The words and tiles of the next game.
    #[doc(hidden)]
    pub fn lexicon(&mut self) -> Result<&Lexicon, Error> {
        self.context.words.lexicon()
    }

    /// What `record` lists; `None` before the first game.
    pub fn record(&self) -> Option<Record> {
        self.current.as_ref().map(|current| current.record())
    }

    /// For a caller who answers some tables' lines on other threads.
    #[doc(hidden)]
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The value of the `Threads` option.
    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        self.context.searcher.workers.count()
    }

    /// For a caller who keeps the game's time in another way.
    #[doc(hidden)]
    pub fn remove_clock(&mut self) {
        self.current.iter_mut().for_each(|current| current.remove_clock());
    }

    fn run(&mut self, command: &Command, sink: &mut Sink<'_>) -> Result<Reply, Error> {
        if *command == Command::Close {
            return Err(ErrorCode::Syntax.because("close ends a table, so send @NAME close"));
        } else if *command == Command::Tables {
            let names = self.tables.names();
            let count = names.len();
            names.into_iter().for_each(|name| sink.reply(Reply::Table(name)));
            return Ok(Reply::Ok(Done::Count(count)));
        }
        let (context, current, seed) = (&mut self.context, &mut self.current, Seed::Fixed(self.next_seed));
        let last = Dispatch { context, current, seed, seat: None }.run(command, sink)?;
        self.next_seed += u64::from(command.start().is_some_and(|start| start.seed.is_none()));
        if let Command::SetOption { .. } = command {
            self.tables.set_options(self.context.options());
        }
        Ok(last)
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
        }
    };
}
crate::with_games!(by_game);
