//! What a client sends.

use std::fmt;
use std::str::FromStr;

use super::{BoggleCommand, Error, ErrorCode, NewBoggle, NewScramble, Optimize, Query, SearchRequest};
use super::{TrayRequest, Verb, WordsRequest};
use crate::games::boggle::{self, Path};
use crate::games::scramble::{Move, Player, Setup};
use crate::search::Limits;
use crate::syntax::{Arguments, Keys, Keyword, OneWord, ParseError, token, write_key};

/// One line from a client. Words and trays stay text, since only the engine knows the alphabet.
///
/// It always displays as one line: a space or a line break inside a word becomes `?`.
///
/// ```
/// use tilewright::wgi::{Command, ErrorCode};
///
/// let command: Command = "PLAY e3 down rap".parse()?;
/// assert_eq!(command, Command::from("E3 d rap".parse::<tilewright::scramble::Move>()?));
/// assert_eq!(command.to_string(), "play E3 d rap");
/// assert_eq!("moves all".parse::<Command>().unwrap_err().code, ErrorCode::BadValue);
/// # Ok::<(), tilewright::wgi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `wgi`: name the engine and list its options.
    Wgi,
    /// `isready`.
    IsReady,
    /// `setoption name NAME value VALUE`.
    SetOption {
        /// The option, in any letter case.
        name: String,
        /// Its new value, which may have spaces.
        value: String,
    },
    /// `newgame scramble …`.
    NewScramble(NewScramble),
    /// `newgame boggle …`.
    NewBoggle(NewBoggle),
    /// `position …`.
    Position(Setup),
    /// `play …`.
    Play(Attempt),
    /// `try …`: answer as `play` would, and change nothing.
    Try(Attempt),
    /// `pass`.
    Pass,
    /// `pass player P`, in Boggle.
    PassBy(boggle::Player),
    /// `undo`.
    Undo,
    /// `goto PLY`: go to the position after so many moves, or with `None` after the last.
    GoTo(Option<usize>),
    /// `genmove …`: choose a move and play it.
    GenMove(SearchRequest),
    /// `go …`: choose a move.
    Go(SearchRequest),
    /// `review …`, with the limits for each move.
    Review(Limits),
    /// `stop`.
    Stop,
    /// `moves [N]`: list the legal words, or the first so many.
    Moves(Option<u64>),
    /// `perft DEPTH`.
    Perft(u32),
    /// `divide DEPTH`.
    Divide(u32),
    /// `state [player P]`, with the player's number.
    State(Option<usize>),
    /// `tiles [player P]`.
    Tiles(Option<Player>),
    /// `show`.
    Show,
    /// `record`.
    Record,
    /// `check WORD`.
    Check(String),
    /// `lexicon`.
    Lexicon,
    /// `words …`.
    Words(WordsRequest),
    /// A `boggle-…` command.
    Boggle(BoggleCommand),
    /// `help [COMMAND]`.
    Help(Option<String>),
    /// `quit`.
    Quit,
}

/// What follows `play` or `try`.
///
/// ```
/// use tilewright::wgi::{Attempt, Command};
///
/// assert_eq!(Command::Try(Attempt::word("tear")).to_string(), "try tear");
/// assert_eq!(Command::Try(Attempt::word("tear\nquit")).to_string(), "try tear?quit");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// A Scramble move.
    Scramble(Move),
    /// A Boggle word. In Scramble, the word PASS is a pass.
    #[non_exhaustive]
    Word {
        /// The word.
        word: String,
        /// The cells that must spell it, if they are given.
        path: Option<Path>,
        /// Who plays it, in a round of several players.
        player: Option<boggle::Player>,
    },
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let (rest, name) = token(line).unwrap_or_default();
        let verb = Verb::parse(name)?;
        let command = Arguments::whole(verb.name(), rest, |arguments| Self::read(verb, arguments)).map_err(
            |fault| match fault {
                ParseError::Expected { .. } | ParseError::UnknownKey(_) => {
                    ErrorCode::Syntax.because(format!("{fault}; usage: {}", verb.usage()))
                }
                _ => fault.into(),
            },
        )?;
        command.check().map(|()| command)
    }
}

impl Command {
    #[doc(hidden)]
    pub fn set_option(name: &str, value: &str) -> Self {
        Self::SetOption { name: name.into(), value: value.into() }
    }

    fn read(verb: Verb, arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let on_tray = |request| Self::Boggle(BoggleCommand(request));
        Ok(match verb {
            Verb::Wgi => Self::Wgi,
            Verb::IsReady => Self::IsReady,
            Verb::SetOption => read_option(arguments)?,
            Verb::NewGame if arguments.skip("boggle") => Self::NewBoggle(NewBoggle::read(arguments)?),
            Verb::NewGame => Self::NewScramble(NewScramble::read(arguments)?),
            Verb::Position => Self::Position(Setup::read(arguments)?),
            Verb::Play => Self::Play(Attempt::read(arguments)?),
            Verb::Try => Self::Try(Attempt::read(arguments)?),
            Verb::Pass => read_player(arguments, boggle::Player::read)?.map_or(Self::Pass, Self::PassBy),
            Verb::Undo => Self::Undo,
            Verb::GoTo => Self::GoTo((!arguments.skip("end")).then(|| arguments.count()).transpose()?),
            Verb::GenMove => Self::GenMove(SearchRequest::read(arguments)?),
            Verb::Go => Self::Go(SearchRequest::read(arguments)?),
            Verb::Review => Self::Review(Limits::default().read_keys(arguments)?),
            Verb::Stop => Self::Stop,
            Verb::Moves => Self::Moves((!arguments.is_empty()).then(|| arguments.number()).transpose()?),
            Verb::Perft => Self::Perft(arguments.number()?),
            Verb::Divide => Self::Divide(arguments.number()?),
            Verb::State => {
                Self::State(read_player(arguments, boggle::Player::read)?.map(boggle::Player::number))
            }
            Verb::Tiles => Self::Tiles(read_player(arguments, Arguments::keyword)?),
            Verb::Show => Self::Show,
            Verb::Record => Self::Record,
            Verb::Check => Self::Check(arguments.word("a word")?.into()),
            Verb::Lexicon => Self::Lexicon,
            Verb::Words => Self::Words(WordsRequest::read(arguments)?),
            Verb::BogglePath => {
                on_tray(TrayRequest::Path(arguments.word("a word")?.into(), Query::read(arguments)?))
            }
            Verb::BoggleDraw => {
                on_tray(TrayRequest::Draw(arguments.word("a word")?.into(), Query::read(arguments)?))
            }
            Verb::BoggleSolve => on_tray(TrayRequest::Solve(Query::read(arguments)?)),
            Verb::BoggleScore => on_tray(TrayRequest::Score(Query::read(arguments)?)),
            Verb::BoggleOptimize => on_tray(TrayRequest::Optimize(Optimize::read(arguments)?)),
            Verb::Help => Self::Help(arguments.optional(token).map(String::from)),
            Verb::Quit => Self::Quit,
        })
    }

    /// Refuses what the type can hold but the protocol cannot mean.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self {
            Self::GenMove(request) if request.limits.is_infinite() => {
                Err(ErrorCode::Syntax
                    .because("genmove cannot be infinite; use go infinite, then play its move"))
            }
            Self::Review(limits) if limits.is_infinite() => {
                Err(ErrorCode::Syntax
                    .because("review cannot be infinite, since its limits are for each move"))
            }
            Self::State(Some(viewer)) if boggle::Player::new(*viewer).is_none() => {
                Err(ErrorCode::BadValue.because(format!("no game has a player {viewer}")))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn verb(&self) -> Verb {
        match self {
            Self::Wgi => Verb::Wgi,
            Self::IsReady => Verb::IsReady,
            Self::SetOption { .. } => Verb::SetOption,
            Self::NewScramble(_) | Self::NewBoggle(_) => Verb::NewGame,
            Self::Position(_) => Verb::Position,
            Self::Play(_) => Verb::Play,
            Self::Try(_) => Verb::Try,
            Self::Pass | Self::PassBy(_) => Verb::Pass,
            Self::Undo => Verb::Undo,
            Self::GoTo(_) => Verb::GoTo,
            Self::GenMove(_) => Verb::GenMove,
            Self::Go(_) => Verb::Go,
            Self::Review(_) => Verb::Review,
            Self::Stop => Verb::Stop,
            Self::Moves(_) => Verb::Moves,
            Self::Perft(_) => Verb::Perft,
            Self::Divide(_) => Verb::Divide,
            Self::State(_) => Verb::State,
            Self::Tiles(_) => Verb::Tiles,
            Self::Show => Verb::Show,
            Self::Record => Verb::Record,
            Self::Check(_) => Verb::Check,
            Self::Lexicon => Verb::Lexicon,
            Self::Words(_) => Verb::Words,
            Self::Boggle(BoggleCommand(request)) => match request {
                TrayRequest::Path(..) => Verb::BogglePath,
                TrayRequest::Draw(..) => Verb::BoggleDraw,
                TrayRequest::Solve(_) => Verb::BoggleSolve,
                TrayRequest::Score(_) => Verb::BoggleScore,
                TrayRequest::Optimize(_) => Verb::BoggleOptimize,
            },
            Self::Help(_) => Verb::Help,
            Self::Quit => Verb::Quit,
        }
    }
}

/// The `play` or `pass` that makes a Scramble move.
impl From<Move> for Command {
    fn from(mv: Move) -> Self {
        if mv == Move::Pass { Self::Pass } else { Self::Play(Attempt::Scramble(mv)) }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb().name())?;
        match self {
            Self::SetOption { name, value } => {
                write!(f, " name {} value {}", OneWord(name), value.replace(['\n', '\r'], "?"))
            }
            Self::NewScramble(keys) => write!(f, " scramble {keys}"),
            Self::NewBoggle(keys) => f.write_str(" boggle").and_then(|()| keys.write(f)),
            Self::Position(setup) => write!(f, " {setup}"),
            Self::Play(attempt) | Self::Try(attempt) => write!(f, " {attempt}"),
            Self::GoTo(Some(ply)) => write!(f, " {ply}"),
            Self::GoTo(None) => f.write_str(" end"),
            Self::GenMove(request) | Self::Go(request) => request.write(f),
            Self::Review(limits) => limits.write_keys(f),
            Self::Moves(Some(count)) => write!(f, " {count}"),
            Self::Perft(depth) | Self::Divide(depth) => write!(f, " {depth}"),
            Self::PassBy(player) => write!(f, " player {player}"),
            Self::State(viewer) => write_key(f, "player", *viewer),
            Self::Tiles(viewer) => write_key(f, "player", *viewer),
            Self::Check(word) | Self::Help(Some(word)) => write!(f, " {}", OneWord(word)),
            Self::Words(request) => request.write(f),
            Self::Boggle(command) => command.write(f),
            Self::Wgi | Self::IsReady | Self::Pass | Self::Undo | Self::Stop | Self::Moves(None) => Ok(()),
            Self::Show | Self::Record | Self::Lexicon | Self::Help(None) | Self::Quit => Ok(()),
        }
    }
}

fn read_option(arguments: &mut Arguments<'_>) -> Result<Command, ParseError> {
    arguments.literal("name")?;
    let name = arguments.word("an option's name")?;
    arguments.literal("value")?;
    match arguments.take_rest() {
        "" => Err(arguments.expected("the option's value")),
        value => Ok(Command::set_option(name, value)),
    }
}

/// Reads the one key, `player`, if it is there.
fn read_player<'a, P>(
    arguments: &mut Arguments<'a>,
    read: fn(&mut Arguments<'a>) -> Result<P, ParseError>,
) -> Result<Option<P>, ParseError> {
    let mut player = None;
    arguments.each_key(|key, arguments| {
        if key == "player" {
            player = Some(read(arguments)?);
        }
        Ok(key == "player")
    })?;
    Ok(player)
}

impl Attempt {
    /// A Boggle word, by any path.
    pub fn word(word: impl Into<String>) -> Self {
        Self::Word { word: word.into(), path: None, player: None }
    }

    /// A Boggle word of one of several players.
    pub fn word_by(word: impl Into<String>, player: boggle::Player) -> Self {
        Self::Word { word: word.into(), path: None, player: Some(player) }
    }

    /// The move that this is in a game of Scramble.
    pub(crate) fn scramble_move(&self) -> Result<&Move, Error> {
        match self {
            Self::Scramble(mv) => Ok(mv),
            Self::Word { word, path: None, player: None } if word.eq_ignore_ascii_case("pass") => {
                Ok(&Move::Pass)
            }
            Self::Word { .. } => Err(ErrorCode::Syntax
                .because("expected a square, a direction (a or d) and a word, as in E3 d rap")),
        }
    }

    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut attempt = match Move::read_placement(arguments)? {
            Some(mv) => Self::Scramble(mv),
            None => Self::word(arguments.word("a move")?),
        };
        arguments.each_key(|key, arguments| {
            match (key, &mut attempt) {
                // Ignored, so that a `bestmove` can be forwarded.
                ("points", _) => drop(arguments.number::<u32>()?),
                ("path", Self::Word { path, .. }) => *path = Some(Path::read(arguments)?),
                ("player", Self::Word { player, .. }) => *player = Some(boggle::Player::read(arguments)?),
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        Ok(attempt)
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scramble(mv) => mv.fmt(f),
            Self::Word { word, path, player } => {
                OneWord(word).fmt(f)?;
                write_key(f, "path", path.as_ref())?;
                write_key(f, "player", *player)
            }
        }
    }
}
