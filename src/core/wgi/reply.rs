//! What the engine sends.

use std::fmt;

use strum::VariantArray;

use super::{Attempt, BestMove, Clocks, Command, Done};
use crate::game::{Error, GameOver, OptionKind, Timing, WordGame};
use crate::games;
use crate::search::{Line, MoveReview, Notation, PlayerSummary, ScoredMove, Verdict};
use crate::syntax::{list_text, write_key};

macro_rules! replies {
    ($($name:ident $folder:ident $new:ident;)*) => {
        /// One line to a client. Every command gets any number of data lines and then one final line.
        ///
        /// Reading one skips the pairs at its end that this release does not know, as the protocol asks.
        ///
        /// ```
        /// use tilewright::wgi::{Done, Reply};
        ///
        /// let Reply::Move(scored) = "move E3 d RAP points 3".parse()? else { panic!() };
        /// assert_eq!(scored.points, 3);
        ///
        /// let last: Reply = "ok count 12 colour blue".parse()?;
        /// assert!(last.is_final() && last == Reply::Ok(Done::Count(12)));
        /// # Ok::<(), tilewright::ParseError>(())
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Reply {
            /// `id KEY VALUE`.
            #[non_exhaustive]
            Id {
                /// `name`, `author` or `protocol`.
                key: String,
                /// The rest of the line.
                value: String,
            },
            /// `option name NAME type …`.
            #[non_exhaustive]
            Option {
                /// What `setoption` calls it.
                name: String,
                /// The values that it takes.
                kind: OptionKind,
            },
            /// `warning …`, for people.
            Warning(String),
            /// `text …`: a line of a picture or of help.
            Text(String),
            /// `record COMMAND`.
            Record(Box<Command>),
            /// `word WORD`, from `words`.
            Match(String),
            /// `definition TEXT`, from `define`.
            Definition(String),
            /// `@NAME LINE`: one of a table's replies.
            #[non_exhaustive]
            At {
                /// The first word of the line that it answers.
                prefix: String,
                /// The rest.
                reply: Box<Reply>,
            },
            /// `table NAME`, from `tables`.
            Table(String),
            /// `clock …`, from `state`.
            Clock(Clocks),
            /// `bag COUNT`.
            Bag(usize),
            /// `tile A count 9 value 1 unseen N`.
            #[non_exhaustive]
            Tile {
                /// The tile, as it is written in a rack.
                letter: String,
                /// How many the set has.
                count: u8,
                /// Its face value.
                value: u8,
                /// How many the player cannot see.
                unseen: usize,
            },
            /// `move MOVE points N`, from `moves`.
            Move(ScoredMove<Attempt>),
            /// `move MOVE points N nodes N`, from `divide`.
            #[non_exhaustive]
            Branch {
                /// The first move.
                scored: ScoredMove<Attempt>,
                /// How many of the sequences begin with it.
                nodes: u64,
            },
            /// `info multipv …`: what search thinks of one move.
            #[non_exhaustive]
            Info {
                /// 1 for the best move, which begins a new report.
                rank: usize,
                /// The move, and what is expected of it.
                line: Line<Attempt>,
                /// The nodes searched so far.
                nodes: u64,
                /// Only under a time limit or `infinite`.
                timing: Option<Timing>,
            },
            /// `review ply …`. Its lines have no variations.
            Review(Box<MoveReview<Attempt>>),
            /// `summary player …`, after the `review` lines.
            Summary(PlayerSummary),
            /// `gameover winner …`.
            GameOver(GameOver),

            /// `ok …`, a final line.
            Ok(Done),
            /// `error CODE message`, a final line.
            Error(Error),
            /// `bestmove …`, a final line.
            BestMove(BestMove),
            /// `wgiok`, a final line.
            WgiOk,
            /// `readyok`, a final line.
            ReadyOk,
            $(
                #[doc = concat!("A data line that only ", stringify!($name), " has.")]
                $name(<games::$folder::Game as WordGame>::Reply),
            )*
        }

        impl Reply {
            fn write_own(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name(own) => write!(f, "{own}"),)*
                    _ => Ok(()),
                }
            }
        }
    };
}
crate::with_games!(replies);

impl Reply {
    /// Whether this line ends its command's reply.
    pub fn is_final(&self) -> bool {
        if let Self::At { reply, .. } = self {
            return reply.is_final();
        }
        matches!(self, Self::Ok(_) | Self::Error(_) | Self::BestMove(_) | Self::WgiOk | Self::ReadyOk)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id { key, value } => write!(f, "id {key} {value}"),
            Self::Option { name, kind } => write!(f, "option name {name} type {kind}"),
            Self::Warning(warning) => write!(f, "warning {warning}"),
            Self::Text(line) => write!(f, "text {line}"),
            Self::Record(command) => write!(f, "record {command}"),
            Self::Match(word) => write!(f, "word {word}"),
            Self::Definition(text) => write!(f, "definition {text}"),
            Self::At { prefix, reply } => write!(f, "{prefix} {reply}"),
            Self::Table(name) => write!(f, "table {name}"),
            Self::Clock(clocks) => write!(f, "clock {clocks}"),
            Self::Bag(count) => write!(f, "bag {count}"),
            Self::Tile { letter, count, value, unseen } => {
                write!(f, "tile {letter} count {count} value {value} unseen {unseen}")
            }
            Self::Move(scored) => write!(f, "move {scored}"),
            Self::Branch { scored, nodes } => write!(f, "move {scored} nodes {nodes}"),
            Self::Info { rank, line: Line { scored, spread, win, is_exact, variation }, nodes, timing } => {
                write!(f, "info multipv {rank} move {scored} spread {spread} win {win} nodes {nodes}")?;
                write_key(f, "exact", is_exact.then_some("yes"))?;
                write_key(f, "time", *timing)?;
                write_key(f, "pv", list_text(variation))
            }
            Self::Review(judged) => write_review(judged, f),
            Self::Summary(summary @ PlayerSummary { player, moves, mean_loss, .. }) => {
                write!(f, "summary player {player} moves {moves} loss {mean_loss}")?;
                Verdict::VARIANTS
                    .iter()
                    .try_for_each(|&verdict| write!(f, " {verdict} {}", summary.count(verdict)))
            }
            Self::GameOver(end) => write!(f, "gameover {end}"),
            Self::Ok(done) => done.fmt(f),
            Self::Error(error) => write!(f, "{}", error.line()),
            Self::BestMove(best) => write!(f, "bestmove {}", best.scored()),
            Self::WgiOk => f.write_str("wgiok"),
            Self::ReadyOk => f.write_str("readyok"),
            _ => self.write_own(f),
        }
    }
}

fn write_review(
    MoveReview { ply, player, played, best, verdict }: &MoveReview<Attempt>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(
        f,
        "review ply {ply} player {player} move {} spread {} win {}",
        played.scored, played.spread, played.win
    )?;
    write!(f, " best {}", best.scored.mv)?;
    write_key(f, "bestpoints", (!best.scored.mv.is_pass()).then_some(best.scored.points))?;
    write!(f, " bestspread {} bestwin {} verdict {verdict}", best.spread, best.win)?;
    write_key(f, "exact", (played.is_exact && best.is_exact).then_some("yes"))
}
