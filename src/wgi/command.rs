//! What a client sends.

use std::fmt;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete as character;

use super::arguments::{Arguments, token, write_key};
use super::{BoggleCommand, Error, ErrorCode, Keyword, NewBoggle, NewScramble, SearchRequest, Verb, Wire};
use super::{boggle, scramble};
use crate::boggle::Path;
use crate::scramble::{Notation, Player, Setup};

/// The longest line that is run, without its line end.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// One line from a client. Words and trays stay text, since only the engine knows the alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Wgi,
    IsReady,
    SetOption { name: &'a str, value: &'a str },
    NewScramble(NewScramble),
    NewBoggle(NewBoggle<'a>),
    Position(Setup),
    Play(Attempt<'a>),
    Try(Attempt<'a>),
    Pass,
    Undo,
    GenMove(SearchRequest),
    Go(SearchRequest),
    Stop,
    Moves(Option<u64>),
    Perft(u32),
    State(Option<Player>),
    Tiles(Option<Player>),
    Show,
    Record,
    Check(&'a str),
    Boggle(BoggleCommand<'a>),
    Help(Option<Verb>),
    Quit,
}

/// What follows `play` or `try`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt<'a> {
    Scramble(Notation),
    /// A Boggle word. In Scramble, the word PASS is a pass.
    Word {
        word: &'a str,
        path: Option<Path>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    Fixed(u64),
    Random,
}

/// The command on a line as it came in; `None` for a blank line or a comment, which get no reply.
pub fn command_text(line: &[u8]) -> Option<Result<&str, Error>> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    match text {
        [b'#', ..] => None,
        _ if line.len() > MAX_LINE_BYTES => {
            Some(Err(ErrorCode::Limit.because(format!("a line has at most {MAX_LINE_BYTES} bytes"))))
        }
        [] => None,
        _ => Some(str::from_utf8(text).map_err(|_| ErrorCode::Syntax.because("the line is not UTF-8"))),
    }
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Result<Self, Error> {
        let (rest, name) = token(line).unwrap_or_default();
        let verb = Verb::parse(name)?;
        let arguments = &mut Arguments::new(verb, rest);
        let command = match verb {
            Verb::Wgi => Self::Wgi,
            Verb::IsReady => Self::IsReady,
            Verb::SetOption => set_option(arguments)?,
            Verb::NewGame if arguments.skip("boggle") => Self::NewBoggle(NewBoggle::read(arguments)?),
            Verb::NewGame => Self::NewScramble(NewScramble::read(arguments)?),
            Verb::Position => Self::Position(scramble::read_setup(arguments)?),
            Verb::Play => Self::Play(Attempt::read(arguments)?),
            Verb::Try => Self::Try(Attempt::read(arguments)?),
            Verb::Pass => Self::Pass,
            Verb::Undo => Self::Undo,
            Verb::GenMove => Self::GenMove(SearchRequest::read_finite(arguments)?),
            Verb::Go => Self::Go(SearchRequest::read(arguments)?),
            Verb::Stop => Self::Stop,
            Verb::Moves => Self::Moves((!arguments.is_empty()).then(|| arguments.number()).transpose()?),
            Verb::Perft => Self::Perft(arguments.number()?),
            Verb::State => Self::State(viewer(arguments)?),
            Verb::Tiles => Self::Tiles(viewer(arguments)?),
            Verb::Show => Self::Show,
            Verb::Record => Self::Record,
            Verb::Check => Self::Check(arguments.word("a word")?),
            Verb::BogglePath => Self::Boggle(BoggleCommand::Path(boggle::Trace::read(arguments)?)),
            Verb::BoggleDraw => Self::Boggle(BoggleCommand::Draw(boggle::Trace::read(arguments)?)),
            Verb::BoggleSolve => Self::Boggle(BoggleCommand::Solve(boggle::Query::read(arguments)?)),
            Verb::BoggleScore => Self::Boggle(BoggleCommand::Score(boggle::Query::read(arguments)?)),
            Verb::BoggleOptimize => Self::Boggle(BoggleCommand::Optimize(boggle::Optimize::read(arguments)?)),
            Verb::Help => Self::Help(arguments.optional(token).map(Verb::parse).transpose()?),
            Verb::Quit => Self::Quit,
        };
        arguments.finish().map(|()| command)
    }

    pub fn verb(&self) -> Verb {
        match self {
            Self::Wgi => Verb::Wgi,
            Self::IsReady => Verb::IsReady,
            Self::SetOption { .. } => Verb::SetOption,
            Self::NewScramble(_) | Self::NewBoggle(_) => Verb::NewGame,
            Self::Position(_) => Verb::Position,
            Self::Play(_) => Verb::Play,
            Self::Try(_) => Verb::Try,
            Self::Pass => Verb::Pass,
            Self::Undo => Verb::Undo,
            Self::GenMove(_) => Verb::GenMove,
            Self::Go(_) => Verb::Go,
            Self::Stop => Verb::Stop,
            Self::Moves(_) => Verb::Moves,
            Self::Perft(_) => Verb::Perft,
            Self::State(_) => Verb::State,
            Self::Tiles(_) => Verb::Tiles,
            Self::Show => Verb::Show,
            Self::Record => Verb::Record,
            Self::Check(_) => Verb::Check,
            Self::Boggle(command) => command.verb(),
            Self::Help(_) => Verb::Help,
            Self::Quit => Verb::Quit,
        }
    }

    /// The command that makes a Scramble move.
    pub fn for_move(notation: Notation) -> Self {
        if notation == Notation::Pass { Self::Pass } else { Self::Play(Attempt::Scramble(notation)) }
    }
}

impl fmt::Display for Command<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb().name())?;
        match self {
            Self::SetOption { name, value } => write!(f, " name {name} value {value}"),
            Self::NewScramble(keys) => write!(f, " scramble {keys}"),
            Self::NewBoggle(keys) => write!(f, " boggle{keys}"),
            Self::Position(setup) => write!(f, " {}", Wire(setup)),
            Self::Play(attempt) | Self::Try(attempt) => write!(f, " {attempt}"),
            Self::GenMove(request) | Self::Go(request) => request.fmt(f),
            Self::Moves(Some(count)) => write!(f, " {count}"),
            Self::Perft(depth) => write!(f, " {depth}"),
            Self::State(viewer) | Self::Tiles(viewer) => write_key(f, "player", viewer.map(Player::name)),
            Self::Check(word) => write!(f, " {word}"),
            Self::Boggle(command) => command.fmt(f),
            Self::Help(Some(verb)) => write!(f, " {}", verb.name()),
            Self::Wgi | Self::IsReady | Self::Pass | Self::Undo | Self::Stop | Self::Moves(None) => Ok(()),
            Self::Show | Self::Record | Self::Help(None) | Self::Quit => Ok(()),
        }
    }
}

fn set_option<'a>(arguments: &mut Arguments<'a>) -> Result<Command<'a>, Error> {
    arguments.literal("name")?;
    let name = arguments.word("an option's name")?;
    arguments.literal("value")?;
    match arguments.take_rest() {
        "" => Err(arguments.expected("the option's value")),
        value => Ok(Command::SetOption { name, value }),
    }
}

fn viewer(arguments: &mut Arguments<'_>) -> Result<Option<Player>, Error> {
    let mut viewer = None;
    arguments.each_key(|key, arguments| {
        if key == "player" {
            viewer = Some(arguments.keyword()?);
        }
        Ok(key == "player")
    })?;
    Ok(viewer)
}

impl<'a> Attempt<'a> {
    fn read(arguments: &mut Arguments<'a>) -> Result<Self, Error> {
        let mut attempt = match scramble::read_placement(arguments)? {
            Some(notation) => Self::Scramble(notation),
            None => Self::Word { word: arguments.word("a move")?, path: None },
        };
        arguments.each_key(|key, arguments| {
            match (key, &mut attempt) {
                // Ignored, so that a `bestmove` can be forwarded.
                ("points", _) => drop(arguments.number::<u32>()?),
                ("path", Self::Word { path, .. }) => *path = Some(boggle::read_path(arguments)?),
                _ => return Ok(false),
            }
            Ok(true)
        })?;
        Ok(attempt)
    }
}

impl fmt::Display for Attempt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scramble(notation) => notation.fmt(f),
            Self::Word { word, path } => f.write_str(word).and_then(|()| write_key(f, "path", path.as_ref())),
        }
    }
}

impl Seed {
    /// The number to deal by; a random one is new each time.
    pub fn draw(self) -> u64 {
        match self {
            Self::Fixed(seed) => seed,
            Self::Random => rand::random(),
        }
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, Error> {
        let seed = character::u64.map(Self::Fixed).or(tag_no_case("random").map(|_| Self::Random));
        arguments.value("random or a whole number that fits 64 bits", seed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(seed) => seed.fmt(f),
            Self::Random => f.write_str("random"),
        }
    }
}
