//! The final line of a command that succeeded.

use std::fmt;

use crate::game::{Score, Success, WordGame};
use crate::games;
use crate::syntax::yes_or_no;

macro_rules! done {
    ($($name:ident $folder:ident $new:ident;)*) => {
        /// What follows `ok`.
        ///
        /// ```
        /// use tilewright::Session;
        /// use tilewright::wgi::{Command, Done, Reply};
        ///
        /// let replies = Session::new().execute(&Command::Check("zebra".into()))?;
        /// assert_eq!(replies, [Reply::Ok(Done::Valid(true))]);
        /// # Ok::<(), tilewright::wgi::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Done {
            /// Nothing.
            #[default]
            Plain,
            /// `words N skipped M`, for the `Lexicon` option.
            #[non_exhaustive]
            Loaded {
                /// How many words the list has.
                words: usize,
                /// How many of its entries were left out.
                skipped: usize,
            },
            /// `words N skipped M commonness known|guessed`, for `lexicon`.
            #[non_exhaustive]
            Lexicon {
                /// How many words the list has.
                words: usize,
                /// How many of its entries were left out.
                skipped: usize,
                /// Whether the list says how common its words are.
                knows_commonness: bool,
            },
            /// `tiles N`, for the `Tiles` option.
            Tiles(usize),
            /// `seed N`, for `newgame`.
            #[non_exhaustive]
            Dealt {
                /// The deal's seed.
                seed: u64,
            },
            /// `points N`, for a move.
            Points(u32),
            /// `ply N plies M`, for `goto`.
            #[non_exhaustive]
            Ply {
                /// The moves that are on the board.
                ply: usize,
                /// The moves of the whole game.
                plies: usize,
            },
            /// `count N`.
            Count(usize),
            /// `nodes N`.
            Nodes(u64),
            /// `valid yes` or `valid no`.
            Valid(bool),
            /// `words N points M`.
            Score(Score),
            $(
                #[doc = concat!("What only ", stringify!($name), " says.")]
                $name(<games::$folder::Game as WordGame>::Done),
            )*
        }

        impl Done {
            fn write_own(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name(own) => write!(f, "ok {own}"),)*
                    _ => Ok(()),
                }
            }
        }
    };
}
crate::with_games!(done);

impl Done {
    pub(super) fn of<Own>(success: Success<Own>, variant: fn(Own) -> Self) -> Self {
        match success {
            Success::Plain => Self::Plain,
            Success::Dealt { seed } => Self::Dealt { seed },
            Success::Points(points) => Self::Points(points),
            Success::Score(score) => Self::Score(score),
            Success::Own(own) => variant(own),
        }
    }
}

impl fmt::Display for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("ok"),
            Self::Loaded { words, skipped } => write!(f, "ok words {words} skipped {skipped}"),
            Self::Lexicon { words, skipped, knows_commonness } => {
                let commonness = if *knows_commonness { "known" } else { "guessed" };
                write!(f, "ok words {words} skipped {skipped} commonness {commonness}")
            }
            Self::Tiles(count) => write!(f, "ok tiles {count}"),
            Self::Dealt { seed } => write!(f, "ok seed {seed}"),
            Self::Points(points) => write!(f, "ok points {points}"),
            Self::Ply { ply, plies } => write!(f, "ok ply {ply} plies {plies}"),
            Self::Count(count) => write!(f, "ok count {count}"),
            Self::Nodes(nodes) => write!(f, "ok nodes {nodes}"),
            Self::Valid(is_valid) => write!(f, "ok valid {}", yes_or_no(*is_valid)),
            Self::Score(score) => write!(f, "ok {score}"),
            _ => self.write_own(f),
        }
    }
}
