//! One client's options and game, and the dispatch of commands to them.

use super::boggle::{self, Answered, ScoreRun, Solvers};
use super::lexicon_loader::Sources;
use super::options::Options;
use super::{Client, help, scramble, words};
use crate::games::boggle::Round;
use crate::games::scramble::Game;
use crate::host::Host;
use crate::lexicon::TileSet;
use crate::syntax::Keyword;
use crate::wgi::{Command, Done, Error, ErrorCode, Record, Reply, Seed, Verb, command_text};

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
    options: Options,
    solvers: Solvers,
    /// With the words and tiles that it started with.
    game: Option<(AnyGame, Sources)>,
    /// For the next `newgame` that names none.
    next_seed: u64,
}

#[derive(Debug)]
enum AnyGame {
    Scramble(Box<Game>),
    /// With its seed.
    Boggle(Box<Round>, u64),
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
        Self { options: Options::new(host), solvers: Solvers::default(), game: None, next_seed: 0 }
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
        let last = command.check().and_then(|()| self.run(command, &mut replies))?;
        replies.push(last);
        Ok(replies)
    }

    /// Runs one line of the protocol, and gives each reply to `client` as it comes. The client can stop a search.
    pub fn respond(&mut self, line: impl AsRef<[u8]>, client: &mut dyn Client) {
        let Some(text) = command_text(line.as_ref()) else { return };
        let last = text.and_then(str::parse).and_then(|command: Command| {
            let _span = tracing::info_span!("command", name = command.verb().name()).entered();
            tracing::debug!(%command, "received");
            self.run(&command, client).inspect(|reply| tracing::debug!(%reply, "answered"))
        });
        client
            .reply(last.inspect_err(|error| tracing::info!(%error, "refused")).unwrap_or_else(Reply::Error));
    }

    /// The current game, if it is Scramble.
    pub fn scramble(&self) -> Option<&Game> {
        if let Some((AnyGame::Scramble(game), _)) = &self.game { Some(game) } else { None }
    }

    /// The current game, if it is Boggle.
    pub fn boggle(&self) -> Option<&Round> {
        if let Some((AnyGame::Boggle(round, _), _)) = &self.game { Some(round) } else { None }
    }

    /// The tiles of the next game.
    #[doc(hidden)]
    pub fn tiles(&self) -> &TileSet {
        self.options.words.tiles()
    }

    /// What `record` lists; `None` before the first game.
    pub fn record(&self) -> Option<Record> {
        let (game, sources) = self.game.as_ref()?;
        Some(sources.prefix(match game {
            AnyGame::Scramble(game) => Record::from(&**game),
            AnyGame::Boggle(round, seed) => Record::of_round(round, Some(*seed)),
        }))
    }

    /// Answers the `boggle-score` lines at the start of `lines` together, if that gains anything. The replies
    /// are those of [`Session::respond`], which also remains the way to build the index and to log each line.
    #[doc(hidden)]
    pub fn respond_in_bulk<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) -> Option<Answered> {
        if self.solvers.is_empty() || tracing::enabled!(tracing::Level::DEBUG) {
            return None;
        }
        let Options { words, searcher, .. } = &mut self.options;
        let run = ScoreRun::find(lines, &searcher.workers)?;
        let _span = tracing::info_span!("command", name = Verb::BoggleScore.name()).entered();
        let solvers =
            self.solvers.for_threads(run.threads(&searcher.workers), words, &mut Vec::new()).ok()?;
        Some(run.answer(solvers, &searcher.workers))
    }

    fn run(&mut self, command: &Command, client: &mut dyn Client) -> Result<Reply, Error> {
        let no_game = || ErrorCode::NoGame.because("there is no game yet; send newgame first");
        let done = match command {
            Command::Wgi => return Ok(help::introduce(client)),
            Command::IsReady => return Ok(Reply::ReadyOk),
            Command::Stop | Command::Quit => Done::Plain,
            Command::Help(topic) => help::help(topic.as_deref(), client)?,
            Command::SetOption { name, value } => {
                let done = self.options.set(name, value, client)?;
                if matches!(done, Done::Lexicon { .. } | Done::Tiles(_)) {
                    self.solvers = Solvers::default();
                }
                done
            }
            Command::Check(word) => words::check(word, self.options.words.lexicon()?)?,
            Command::Lexicon => words::describe(self.options.words.lexicon()?),
            Command::Words(request) => words::list(request, self.options.words.lexicon()?, client)?,
            Command::NewScramble(keys) => self.start(keys.seed, |Self { options, .. }, seed| {
                client.flush();
                let game = Game::with_deal(options.words.lexicon()?, keys.rules, keys.deal.clone(), seed)?;
                Ok((AnyGame::Scramble(Box::new(game)), Done::Dealt { seed }))
            })?,
            Command::NewBoggle(keys) => self.start(keys.seed, |Self { options, solvers, .. }, seed| {
                let round = keys.tray.start(
                    &keys.rules,
                    seed,
                    &options.dice,
                    solvers.one(&mut options.words, client)?,
                )?;
                let done = Done::Rolled { seed, tray: round.tray().to_string() };
                Ok((AnyGame::Boggle(Box::new(round), seed), done))
            })?,
            Command::Record => {
                let record = self.record().ok_or_else(no_game)?;
                record.commands().for_each(|command| client.reply(Reply::Record(Box::new(command.clone()))));
                Done::Plain
            }
            Command::Boggle(command) => {
                let round = match &self.game {
                    Some((AnyGame::Boggle(round, _), _)) => Ok(&**round),
                    Some((AnyGame::Scramble(_), _)) => Err(ErrorCode::WrongGame),
                    None => Err(ErrorCode::NoGame),
                };
                boggle::run_on_tray(command, round, &mut self.options, &mut self.solvers, client)?
            }
            _ => {
                return match &mut self.game.as_mut().ok_or_else(no_game)?.0 {
                    AnyGame::Scramble(game) => {
                        scramble::run(command, game, &mut self.options.searcher, client)
                    }
                    AnyGame::Boggle(round, _) => {
                        boggle::run_in_round(command, round, &self.options.searcher, client)
                    }
                };
            }
        };
        Ok(Reply::Ok(done))
    }

    /// Replaces the game, and uses up a default seed, only if `deal` succeeds.
    fn start(
        &mut self,
        asked: Option<Seed>,
        deal: impl FnOnce(&mut Self, u64) -> Result<(AnyGame, Done), Error>,
    ) -> Result<Done, Error> {
        let seed = self.options.draw(asked.unwrap_or(Seed::Fixed(self.next_seed)))?;
        let (game, done) = deal(self, seed)?;
        self.game = Some((game, self.options.words.sources().clone()));
        self.next_seed += u64::from(asked.is_none());
        Ok(done)
    }
}
