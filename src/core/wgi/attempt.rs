//! The moves of all games as one type.

use std::fmt;
use std::str::FromStr;

use crate::game::WordGame;
use crate::games;
use crate::search::{Notation, Player, ScoredMove};
use crate::syntax::{Arguments, ParseError};

macro_rules! moves {
    ($($name:ident $folder:ident $new:ident;)*) => {
        /// A move of any game, as it follows `play` or `try`, or comes in a reply.
        ///
        /// Text that several games can read, such as `pass`, parses as the first one's. That does no harm: a game
        /// that is given another's move reads its text again.
        ///
        /// ```
        /// use tilewright::wgi::{Attempt, Command};
        ///
        /// assert!(matches!("E3 d rap".parse(), Ok(Attempt::Scramble(_))));
        /// assert_eq!(Command::Try(Attempt::word("tear")).to_string(), "try tear");
        /// assert_eq!(Command::Try(Attempt::word("tear\nquit")).to_string(), "try tear?quit");
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Attempt {
            $(
                #[doc = concat!("A move of ", stringify!($name), ".")]
                $name(<games::$folder::Game as WordGame>::Move),
            )*
        }

        /// What follows `bestmove`. Where another engine gives no points, they are 0.
        ///
        /// ```
        /// use tilewright::wgi::{BestMove, Command, Reply};
        ///
        /// let line = "bestmove C2 a ANTICAR points 7";
        /// let Reply::BestMove(BestMove::Scramble(scored)) = line.parse()? else { panic!() };
        /// assert_eq!(Command::from(scored.mv).to_string(), "play C2 a ANTICAR");
        /// # Ok::<(), tilewright::ParseError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum BestMove {
            $(
                #[doc = concat!("A move or a pass of ", stringify!($name), ".")]
                $name(ScoredMove<<games::$folder::Game as WordGame>::Move>),
            )*
        }

        impl BestMove {
            /// The same, for a caller who plays any game.
            pub fn scored(&self) -> ScoredMove<Attempt> {
                match self {
                    $(Self::$name(scored) => scored.clone().map(Attempt::$name),)*
                }
            }
        }

        impl From<ScoredMove<Attempt>> for BestMove {
            fn from(ScoredMove { mv, points }: ScoredMove<Attempt>) -> Self {
                match mv {
                    $(Attempt::$name(mv) => Self::$name(ScoredMove { mv, points }),)*
                }
            }
        }

        $(impl From<games::$folder::Move> for Attempt {
            fn from(mv: games::$folder::Move) -> Self {
                Self::$name(mv)
            }
        })*

        impl Notation for Attempt {
            const PASS: Self = first_pass!($($name)*);

            fn is_pass(&self) -> bool {
                match self {
                    $(Self::$name(mv) => mv.is_pass(),)*
                }
            }

            fn has_points(&self) -> bool {
                match self {
                    $(Self::$name(mv) => mv.has_points(),)*
                }
            }

            fn of_word(word: &str, player: Option<Player>) -> Option<Self> {
                None$(.or_else(|| Notation::of_word(word, player).map(Self::$name)))*
            }

            fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
                arguments.first_of([$(read_before_key::<games::$folder::Move> as MoveReader),*], |read, rest| read(rest))
            }
        }

        impl fmt::Display for Attempt {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name(mv) => mv.fmt(f),)*
                }
            }
        }
    };
}

macro_rules! first_pass {
    ($first:ident $($rest:ident)*) => {
        Self::$first(Notation::PASS)
    };
}

crate::with_games!(moves);

impl Attempt {
    /// A move that is just a word, by any path.
    pub fn word(word: impl Into<String>) -> Self {
        Self::of_word(&word.into(), None).expect("a listed game has such moves")
    }

    /// The word of one of several players.
    pub fn word_by(word: impl Into<String>, player: Player) -> Self {
        Self::of_word(&word.into(), Some(player)).expect("a listed game has such moves")
    }
}

type MoveReader = fn(&mut Arguments<'_>) -> Result<Attempt, ParseError>;

/// One game's move may begin as another's does, so what follows must be a key or nothing.
fn read_before_key<M: Notation + Into<Attempt>>(
    arguments: &mut Arguments<'_>,
) -> Result<Attempt, ParseError> {
    let mv = M::read(arguments)?;
    match arguments.peek() {
        Some(next) if !next.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            Err(arguments.expected("a key"))
        }
        // Such a move has no points, so this is a word that is spelled the same.
        Some("points") if !mv.has_points() && !mv.to_string().contains(' ') => {
            Err(arguments.expected("a move"))
        }
        _ => Ok(mv.into()),
    }
}

impl FromStr for Attempt {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Arguments::whole("a move", text, Self::read)
    }
}
