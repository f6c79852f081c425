//! What a client sends.

use std::fmt;

use super::{Attempt, Clocks, SearchRequest, WordsRequest};
use crate::game::{Error, ErrorCode, NewGame, OwnCommand, Seed, WordGame};
use crate::games;
use crate::search::{Limits, Notation, Player};
use crate::syntax::{Keys, OneWord, write_key};

macro_rules! commands {
    ($($name:ident $folder:ident $new:ident;)*) => {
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
            /// `play …`.
            Play(Attempt),
            /// `try …`: answer as `play` would, and change nothing.
            Try(Attempt),
            /// `pass [player P]`.
            Pass(Option<Player>),
            /// `resign [player P]`.
            Resign(Option<Player>),
            /// `clock …`: set the game's clocks, and start them.
            Clock(Clocks),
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
            /// `moves [N]`: list the legal moves, or the first so many.
            Moves(Option<u64>),
            /// `perft DEPTH`.
            Perft(u32),
            /// `divide DEPTH`.
            Divide(u32),
            /// `state [player P]`.
            State(Option<Player>),
            /// `tiles [player P]`.
            Tiles(Option<Player>),
            /// `show`.
            Show,
            /// `record`.
            Record,
            /// `check WORD`.
            Check(String),
            /// `define WORD`.
            Define(String),
            /// `lexicon`.
            Lexicon,
            /// `words …`.
            Words(WordsRequest),
            /// `help [COMMAND]`.
            Help(Option<String>),
            /// `tables`.
            Tables,
            /// `close`, at a table.
            Close,
            /// `quit`.
            Quit,
            $(
                #[doc = concat!("`newgame ", stringify!($folder), " …`.")]
                $new(<games::$folder::Game as WordGame>::NewGame),
                #[doc = concat!("A command that only ", stringify!($name), " has.")]
                $name(<games::$folder::Game as WordGame>::Command),
            )*
        }

        impl Command {
            /// The line's first word.
            pub fn name(&self) -> &'static str {
                match self {
                    Self::Wgi => "wgi",
                    Self::IsReady => "isready",
                    Self::SetOption { .. } => "setoption",
                    Self::Play(_) => "play",
                    Self::Try(_) => "try",
                    Self::Pass(_) => "pass",
                    Self::Resign(_) => "resign",
                    Self::Clock(_) => "clock",
                    Self::Undo => "undo",
                    Self::GoTo(_) => "goto",
                    Self::GenMove(_) => "genmove",
                    Self::Go(_) => "go",
                    Self::Review(_) => "review",
                    Self::Stop => "stop",
                    Self::Moves(_) => "moves",
                    Self::Perft(_) => "perft",
                    Self::Divide(_) => "divide",
                    Self::State(_) => "state",
                    Self::Tiles(_) => "tiles",
                    Self::Show => "show",
                    Self::Record => "record",
                    Self::Check(_) => "check",
                    Self::Define(_) => "define",
                    Self::Lexicon => "lexicon",
                    Self::Words(_) => "words",
                    Self::Help(_) => "help",
                    Self::Tables => "tables",
                    Self::Close => "close",
                    Self::Quit => "quit",
                    $(
                        Self::$new(_) => "newgame",
                        Self::$name(own) => own.name(),
                    )*
                }
            }

            /// What any game's `newgame` says.
            #[doc(hidden)]
            pub fn start(&self) -> Option<Start> {
                match self {
                    $(Self::$new(keys) => {
                        Some(Start { game: games::$folder::Game::NAME, seed: keys.seed(), is_stable: keys.is_stable() })
                    })*
                    _ => None,
                }
            }

            /// Whether it brings all that it works on, whatever its row says that it reads.
            #[doc(hidden)]
            pub fn is_self_contained(&self) -> bool {
                match self {
                    $(Self::$name(own) => own.is_self_contained(),)*
                    _ => false,
                }
            }

            /// What follows the name, in a command of one game.
            fn write_own(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(
                        Self::$new(keys) => f.write_str(format!(" {} {keys}", games::$folder::Game::NAME).trim_end()),
                        Self::$name(own) => write!(f, "{own}"),
                    )*
                    _ => Ok(()),
                }
            }
        }

        $(
            /// The `play` or `pass` that makes the move.
            impl From<games::$folder::Move> for Command {
                fn from(mv: games::$folder::Move) -> Self {
                    Attempt::from(mv).into()
                }
            }
        )*
    };
}
crate::with_games!(commands);

/// What a `newgame` says in any game.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Start {
    pub game: &'static str,
    pub seed: Option<Seed>,
    /// Whether a seed gives the same game in every release.
    pub is_stable: bool,
}

impl Command {
    #[doc(hidden)]
    pub fn set_option(name: &str, value: &str) -> Self {
        Self::SetOption { name: name.into(), value: value.into() }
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
            _ => Ok(()),
        }
    }
}

/// The `play` or `pass` that makes the move.
impl From<Attempt> for Command {
    fn from(attempt: Attempt) -> Self {
        if attempt.is_pass() { Self::Pass(None) } else { Self::Play(attempt) }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        match self {
            Self::SetOption { name, value } => f.write_str(
                format!(" name {name} value {value}").replace(['\n', '\r'], "?").trim_end_matches(' '),
            ),
            Self::Play(attempt) | Self::Try(attempt) => write!(f, " {attempt}"),
            Self::GoTo(Some(ply)) => write!(f, " {ply}"),
            Self::Clock(clocks) => write!(f, " {clocks}"),
            Self::GoTo(None) => f.write_str(" end"),
            Self::GenMove(request) | Self::Go(request) => request.write(f),
            Self::Review(limits) => limits.write_keys(f),
            Self::Moves(Some(count)) => write!(f, " {count}"),
            Self::Perft(depth) | Self::Divide(depth) => write!(f, " {depth}"),
            Self::Pass(player) | Self::Resign(player) | Self::State(player) | Self::Tiles(player) => {
                write_key(f, "player", *player)
            }
            Self::Check(word) | Self::Define(word) | Self::Help(Some(word)) => {
                write!(f, " {}", OneWord(word))
            }
            Self::Words(request) => request.write(f),
            _ => self.write_own(f),
        }
    }
}
