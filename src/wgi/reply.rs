//! What the engine sends.

use std::fmt;
use std::time::Duration;

use super::arguments::write_key;
use super::{Error, Keyword, RuleKeys, Wire};
use crate::boggle::{self, Path, Score};
use crate::scramble::{Notation, Outcome, Player, Rules, Setup};

/// One line to a client. Every command gets any number of data lines and then one final line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Id { key: &'static str, value: String },
    Option { name: &'static str, kind: OptionKind },
    Warning(String),
    Text(String),
    Record(String),
    ScrambleRules(Rules),
    Position(Setup),
    Bag(usize),
    Tile { letter: String, count: u8, value: u8, unseen: usize },
    Move { notation: Notation, points: u32 },
    Info(Info),
    GameOver(Outcome),
    BoggleRules { tray: String, rules: boggle::Rules },
    Found { word: String, points: u32 },
    Score(u32),
    Word { word: String, points: u32, path: Path },
    TrayInfo { tray: String, score: Score, nodes: u64, timing: Option<Timing> },
    RoundOver { points: u32, maximum: u32 },

    // The final lines.
    Ok(Done),
    Error(Error),
    BestMove(BestMove),
    WgiOk,
    ReadyOk,
}

/// What follows `ok`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Plain,
    Lexicon { words: usize, skipped: usize },
    Tiles(usize),
    Dealt { seed: u64 },
    Rolled { seed: u64, tray: String },
    Points(u32),
    Found { points: u32, path: Path },
    Count(usize),
    Nodes(u64),
    Valid(bool),
    Path(Path),
    Score(Score),
    BestTray { tray: String, score: Score },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BestMove {
    /// A pass has no points. Boggle's pass is this one too.
    Scramble {
        notation: Notation,
        points: Option<u32>,
    },
    Boggle {
        word: String,
        points: u32,
    },
}

/// An option's type, default and range, as UCI announces them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    String { default: &'static str },
    Check { default: bool },
    Spin { default: u64, min: u64, max: u64 },
    Combo { default: &'static str, choices: Vec<&'static str> },
}

/// What search thinks of one move, for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    /// 1 for the best move.
    pub rank: usize,
    pub notation: Notation,
    pub points: Option<u32>,
    /// The expected final lead, in hundredths of a point.
    pub spread: i32,
    /// The chance of winning, in thousandths.
    pub win: u32,
    pub nodes: u64,
    pub is_exact: bool,
    pub timing: Option<Timing>,
    /// The expected line of play, from this move on.
    pub line: Vec<Notation>,
}

/// How long a search has run, and over how many nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub elapsed: Duration,
    pub nodes: u64,
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id { key, value } => write!(f, "id {key} {value}"),
            Self::Option { name, kind } => write!(f, "option name {name} type {kind}"),
            Self::Warning(warning) => write!(f, "warning {warning}"),
            Self::Text(line) => write!(f, "text {line}"),
            Self::Record(command) => write!(f, "record {command}"),
            Self::ScrambleRules(rules) => write!(f, "rules scramble {}", Wire(rules)),
            Self::Position(setup) => write!(f, "position {}", Wire(setup)),
            Self::Bag(count) => write!(f, "bag {count}"),
            Self::Tile { letter, count, value, unseen } => {
                write!(f, "tile {letter} count {count} value {value} unseen {unseen}")
            }
            Self::Move { notation, points } => write!(f, "move {notation} points {points}"),
            Self::Info(info) => write!(f, "info {info}"),
            Self::GameOver(outcome @ Outcome { scores: [first, second], ending }) => {
                let winner = outcome.winner().map_or("none", Player::name);
                write!(f, "gameover winner {winner} scores {first}/{second} reason {}", ending.name())
            }
            Self::BoggleRules { tray, rules } => {
                write!(f, "rules boggle tray {tray}{}", RuleKeys::from(*rules))
            }
            Self::Found { word, points } => write!(f, "found {word} points {points}"),
            Self::Score(points) => write!(f, "score {points}"),
            Self::Word { word, points, path } => write!(f, "word {word} points {points} path {path}"),
            Self::TrayInfo { tray, score: Score { words, points }, nodes, timing } => {
                write!(f, "info tray {tray} words {words} points {points} nodes {nodes}")?;
                write_key(f, "time", *timing)
            }
            Self::RoundOver { points, maximum } => write!(f, "gameover points {points} maximum {maximum}"),
            Self::Ok(done) => done.fmt(f),
            Self::Error(Error { code, message }) => write!(f, "error {} {message}", code.name()),
            Self::BestMove(BestMove::Scramble { notation, points }) => {
                write!(f, "bestmove {notation}")?;
                write_key(f, "points", *points)
            }
            Self::BestMove(BestMove::Boggle { word, points }) => write!(f, "bestmove {word} points {points}"),
            Self::WgiOk => f.write_str("wgiok"),
            Self::ReadyOk => f.write_str("readyok"),
        }
    }
}

impl fmt::Display for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("ok"),
            Self::Lexicon { words, skipped } => write!(f, "ok words {words} skipped {skipped}"),
            Self::Tiles(count) => write!(f, "ok tiles {count}"),
            Self::Dealt { seed } => write!(f, "ok seed {seed}"),
            Self::Rolled { seed, tray } => write!(f, "ok seed {seed} tray {tray}"),
            Self::Points(points) => write!(f, "ok points {points}"),
            Self::Found { points, path } => write!(f, "ok points {points} path {path}"),
            Self::Count(count) => write!(f, "ok count {count}"),
            Self::Nodes(nodes) => write!(f, "ok nodes {nodes}"),
            Self::Valid(is_valid) => write!(f, "ok valid {}", if *is_valid { "yes" } else { "no" }),
            Self::Path(path) => write!(f, "ok path {path}"),
            Self::Score(Score { words, points }) => write!(f, "ok words {words} points {points}"),
            Self::BestTray { tray, score: Score { words, points } } => {
                write!(f, "ok tray {tray} words {words} points {points}")
            }
        }
    }
}

impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::String { default } => write!(f, "string default {default}"),
            Self::Check { default } => write!(f, "check default {default}"),
            Self::Spin { default, min, max } => write!(f, "spin default {default} min {min} max {max}"),
            Self::Combo { default, choices } => {
                write!(f, "combo default {default} var {}", choices.join(" var "))
            }
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "multipv {} move {}", self.rank, self.notation)?;
        write_key(f, "points", self.points)?;
        write!(f, " spread {} win {} nodes {}", self.spread, self.win, self.nodes)?;
        write_key(f, "exact", self.is_exact.then_some("yes"))?;
        write_key(f, "time", self.timing)?;
        let line: Vec<_> = self.line.iter().map(Notation::to_string).collect();
        write_key(f, "pv", (!line.is_empty()).then(|| line.join(", ")))
    }
}

/// What follows `time`.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let per_second = u128::from(self.nodes) * 1_000_000 / self.elapsed.as_micros().max(1);
        write!(f, "{} nps {per_second}", self.elapsed.as_millis())
    }
}
