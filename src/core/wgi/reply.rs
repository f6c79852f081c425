//! What the engine sends.

use std::fmt;
use std::time::Duration;

use strum::VariantArray;

use super::{Command, Error};
use crate::games::boggle::{self, Path, Score};
use crate::games::scramble::search::{Line, MoveReview, PlayerSummary};
use crate::games::scramble::{Move, Outcome, Player, Rules, ScoredMove, Setup};
use crate::search::Verdict;
use crate::syntax::{Keyword, write_key};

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
    /// `rules scramble …`.
    ScrambleRules(Rules),
    /// `position …`.
    Position(Setup),
    /// `bag COUNT`.
    Bag(usize),
    /// `tile A count 9 value 1 unseen N`.
    #[non_exhaustive]
    Tile {
        /// The tile, as it is written in a rack.
        letter: String,
        /// How many the set has.
        count: u8,
        /// What it scores under `scoring values`.
        value: u8,
        /// How many the player cannot see.
        unseen: usize,
    },
    /// `move MOVE points N`, from `moves`.
    Move(ScoredMove),
    /// `move MOVE points N nodes N`, from `divide`.
    #[non_exhaustive]
    Branch {
        /// The first move.
        scored: ScoredMove,
        /// How many of the sequences begin with it.
        nodes: u64,
    },
    /// `info multipv …`: what search thinks of one move.
    #[non_exhaustive]
    Info {
        /// 1 for the best move, which begins a new report.
        rank: usize,
        /// The move and its prospects.
        line: Line,
        /// The nodes searched so far.
        nodes: u64,
        /// Only under a time limit or `infinite`.
        timing: Option<Timing>,
    },
    /// `review ply …`. Its lines have no variations.
    Review(Box<MoveReview>),
    /// `summary player …`, after a review of Scramble.
    Summary(PlayerSummary),
    /// `gameover winner …`, in Scramble.
    GameOver(Outcome),
    /// `rules boggle …`.
    #[non_exhaustive]
    BoggleRules {
        /// The tray.
        tray: String,
        /// The rules.
        rules: boggle::Rules,
    },
    /// `found WORD points N [player P] [shared yes]`.
    #[non_exhaustive]
    Found {
        /// The word.
        word: String,
        /// What it scored, before any cancelling.
        points: u32,
        /// Who found it, if several play.
        player: Option<boggle::Player>,
        /// Whether the round is over, and another player found it too.
        is_shared: bool,
    },
    /// `score N [player P]`.
    #[non_exhaustive]
    Score {
        /// The points so far.
        points: u32,
        /// Whose they are, if several play.
        player: Option<boggle::Player>,
    },
    /// `passed player P`.
    Passed(boggle::Player),
    /// `missed WORD points N path … common yes|no player P`, from a review of Boggle.
    #[non_exhaustive]
    Missed {
        /// The word.
        word: String,
        /// What it would have scored.
        points: u32,
        /// Where it is.
        path: Path,
        /// Whether a pocket dictionary would have it.
        is_common: bool,
        /// Who did not find it.
        player: boggle::Player,
    },
    /// `summary player P words N points M missed K maximum X`, after a review of Boggle.
    #[non_exhaustive]
    RoundSummary {
        /// Whom it is about.
        player: boggle::Player,
        /// That player's words that count.
        score: Score,
        /// How many words the player did not find.
        missed: usize,
        /// What all the tray's words score.
        maximum: u32,
    },
    /// `word WORD points N path …`, from `boggle-solve`.
    #[non_exhaustive]
    Word {
        /// The word.
        word: String,
        /// What it scores.
        points: u32,
        /// Where it is.
        path: Path,
    },
    /// `info tray …`: a better tray.
    #[non_exhaustive]
    TrayInfo {
        /// The tray.
        tray: String,
        /// Its words and points.
        score: Score,
        /// The trays scored so far.
        nodes: u64,
        /// Only under a time limit or `infinite`.
        timing: Option<Timing>,
    },
    /// `gameover winner P|none scores S1/S2/…`, in Boggle for several players.
    RoundOutcome(boggle::Outcome),
    /// `gameover points N maximum M`, in Boggle for one.
    #[non_exhaustive]
    RoundOver {
        /// What the player scored.
        points: u32,
        /// What all the tray's words score.
        maximum: u32,
    },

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
}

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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Done {
    /// Nothing.
    Plain,
    /// `words N skipped M`, for the `Lexicon` option and the `lexicon` command.
    #[non_exhaustive]
    Lexicon {
        /// How many words the list has.
        words: usize,
        /// How many of its entries were left out.
        skipped: usize,
        /// `commonness known|guessed`, which only the command gives.
        knows_commonness: Option<bool>,
    },
    /// `tiles N`, for the `Tiles` option.
    Tiles(usize),
    /// `dice N`, for a file given to the `Dice` option.
    Dice(usize),
    /// `seed N`, for `newgame scramble`.
    #[non_exhaustive]
    Dealt {
        /// The deal's seed.
        seed: u64,
    },
    /// `seed N tray TRAY`, for `newgame boggle`.
    #[non_exhaustive]
    Rolled {
        /// The round's seed.
        seed: u64,
        /// Its tray.
        tray: String,
    },
    /// `points N`, for a Scramble word.
    Points(u32),
    /// `points N path …`, for a Boggle word.
    #[non_exhaustive]
    Found {
        /// What it scores.
        points: u32,
        /// Where it is.
        path: Path,
    },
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
    /// `path …`.
    Path(Path),
    /// `words N points M`.
    Score(Score),
    /// `tray TRAY words N points M`, for `boggle-optimize`.
    #[non_exhaustive]
    BestTray {
        /// The best tray found.
        tray: String,
        /// Its words and points.
        score: Score,
    },
}

/// What follows `bestmove`.
///
/// ```
/// use tilewright::wgi::{BestMove, Command, Reply};
///
/// let Reply::BestMove(BestMove::Scramble(scored)) = "bestmove C2 a ANTICAR points 7".parse()? else { panic!() };
/// assert_eq!(Command::from(scored.mv).to_string(), "play C2 a ANTICAR");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BestMove {
    /// A Scramble move, or a pass in either game. Where another engine gives no points, they are 0.
    Scramble(ScoredMove),
    /// A Boggle word.
    #[non_exhaustive]
    Boggle {
        /// The word.
        word: String,
        /// What it scores.
        points: u32,
    },
}

/// An option's type, default and range, as UCI announces them.
///
/// ```
/// use tilewright::wgi::{OptionKind, Reply};
///
/// let reply = "option name Threads type spin default 1 min 1 max 256".parse()?;
/// assert!(matches!(reply, Reply::Option { kind: OptionKind::Spin { max: 256, .. }, .. }));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// Any text.
    String {
        /// Its first value.
        default: String,
    },
    /// `true` or `false`.
    Check {
        /// Its first value.
        default: bool,
    },
    /// A whole number.
    Spin {
        /// Its first value.
        default: u64,
        /// The least.
        min: u64,
        /// The most.
        max: u64,
    },
    /// One of some words.
    Combo {
        /// Its first value.
        default: String,
        /// The words.
        choices: Vec<String>,
    },
}

/// How long a search has run, and how fast: `time MS nps N`.
///
/// ```
/// use tilewright::wgi::Reply;
///
/// let line = "info multipv 1 move pass spread 0 win 500 nodes 80 time 2 nps 40000";
/// let Reply::Info { timing: Some(timing), .. } = line.parse()? else { panic!() };
/// assert_eq!((timing.elapsed.as_millis(), timing.nodes_per_second), (2, 40_000));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The time since the search began.
    pub elapsed: Duration,
    /// Its speed over that time.
    pub nodes_per_second: u64,
}

impl Timing {
    pub(crate) fn new(elapsed: Duration, nodes: u64) -> Self {
        Self {
            elapsed,
            nodes_per_second: (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)) as u64,
        }
    }
}

impl Reply {
    /// Whether this line ends its command's reply.
    pub fn is_final(&self) -> bool {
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
            Self::ScrambleRules(rules) => write!(f, "rules scramble {rules}"),
            Self::Position(setup) => write!(f, "position {setup}"),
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
                write_key(f, "pv", Move::list_text(variation))
            }
            Self::Review(judged) => write_review(judged, f),
            Self::Summary(summary @ PlayerSummary { player, moves, mean_loss, .. }) => {
                write!(f, "summary player {player} moves {moves} loss {mean_loss}")?;
                Verdict::VARIANTS
                    .iter()
                    .try_for_each(|&verdict| write!(f, " {verdict} {}", summary.count(verdict)))
            }
            Self::GameOver(outcome @ Outcome { scores: [first, second], ending }) => {
                let winner = outcome.winner().map_or("none", Player::name);
                write!(f, "gameover winner {winner} scores {first}/{second} reason {ending}")
            }
            Self::BoggleRules { tray, rules } => write!(f, "rules boggle tray {tray} {rules}"),
            Self::Found { word, points, player, is_shared } => {
                write!(f, "found {word} points {points}")?;
                write_key(f, "player", *player)?;
                write_key(f, "shared", is_shared.then_some("yes"))
            }
            Self::Score { points, player } => {
                write!(f, "score {points}").and_then(|()| write_key(f, "player", *player))
            }
            Self::Passed(player) => write!(f, "passed player {player}"),
            Self::Missed { word, points, path, is_common, player } => {
                let common = if *is_common { "yes" } else { "no" };
                write!(f, "missed {word} points {points} path {path} common {common} player {player}")
            }
            Self::RoundSummary { player, score: Score { words, points }, missed, maximum } => {
                write!(
                    f,
                    "summary player {player} words {words} points {points} missed {missed} maximum {maximum}"
                )
            }
            Self::RoundOutcome(outcome) => {
                let winner = outcome.winner().map_or("none".into(), |player| player.to_string());
                let scores = Vec::from_iter(outcome.scores().iter().map(u32::to_string));
                write!(f, "gameover winner {winner} scores {}", scores.join("/"))
            }
            Self::Word { word, points, path } => write!(f, "word {word} points {points} path {path}"),
            Self::TrayInfo { tray, score: Score { words, points }, nodes, timing } => {
                write!(f, "info tray {tray} words {words} points {points} nodes {nodes}")?;
                write_key(f, "time", *timing)
            }
            Self::RoundOver { points, maximum } => write!(f, "gameover points {points} maximum {maximum}"),
            Self::Ok(done) => done.fmt(f),
            Self::Error(Error { code, message }) => write!(f, "error {code} {message}"),
            Self::BestMove(BestMove::Scramble(scored)) => write!(f, "bestmove {scored}"),
            Self::BestMove(BestMove::Boggle { word, points }) => write!(f, "bestmove {word} points {points}"),
            Self::WgiOk => f.write_str("wgiok"),
            Self::ReadyOk => f.write_str("readyok"),
        }
    }
}

fn write_review(
    MoveReview { ply, player, played, best, verdict }: &MoveReview,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(
        f,
        "review ply {ply} player {player} move {} spread {} win {}",
        played.scored, played.spread, played.win
    )?;
    write!(f, " best {}", best.scored.mv)?;
    write_key(f, "bestpoints", (best.scored.mv != Move::Pass).then_some(best.scored.points))?;
    write!(f, " bestspread {} bestwin {} verdict {verdict}", best.spread, best.win)?;
    write_key(f, "exact", (played.is_exact && best.is_exact).then_some("yes"))
}

impl fmt::Display for Done {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("ok"),
            Self::Lexicon { words, skipped, knows_commonness } => {
                write!(f, "ok words {words} skipped {skipped}")?;
                knows_commonness.map_or(Ok(()), |knows| {
                    write!(f, " commonness {}", if knows { "known" } else { "guessed" })
                })
            }
            Self::Tiles(count) => write!(f, "ok tiles {count}"),
            Self::Dice(count) => write!(f, "ok dice {count}"),
            Self::Dealt { seed } => write!(f, "ok seed {seed}"),
            Self::Rolled { seed, tray } => write!(f, "ok seed {seed} tray {tray}"),
            Self::Points(points) => write!(f, "ok points {points}"),
            Self::Found { points, path } => write!(f, "ok points {points} path {path}"),
            Self::Ply { ply, plies } => write!(f, "ok ply {ply} plies {plies}"),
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

/// What follows `time`.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nps {}", self.elapsed.as_millis(), self.nodes_per_second)
    }
}
