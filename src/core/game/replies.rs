//! The parts of replies that games have in common.

use std::convert::Infallible;
use std::fmt;
use std::time::Duration;

use nom::character::complete as character;
use nom::multi::separated_list1;

use crate::search::Player;
use crate::syntax::{Arguments, ParseError, write_key};

/// A game's own data lines, or its own forms of what follows `ok`. A game with none uses [`Infallible`].
pub trait OwnLine: Clone + fmt::Debug + Eq + fmt::Display {
    /// Reads what it displays as, and leaves any pairs after that. `None` for a line that is not the game's.
    fn read(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError>;
}

impl OwnLine for Infallible {
    fn read(_: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        Ok(None)
    }
}

/// What a game says after `ok`.
#[derive(Debug, Default)]
pub enum Success<Own> {
    #[default]
    Plain,
    Dealt {
        seed: u64,
    },
    Points(u32),
    Score(Score),
    Own(Own),
}

/// How much input was answered in bulk, and its replies as they are sent.
#[derive(Debug)]
pub struct Answered {
    pub lines: usize,
    pub bytes: usize,
    pub replies: Vec<u8>,
}

/// One kind of tile, as `tiles` lists it.
#[derive(Debug)]
pub struct TileCount {
    pub letter: String,
    pub count: u8,
    pub value: u8,
    pub unseen: usize,
}

/// How a game between several players ended: `winner P|none scores S1/S2/… [reason R]`.
///
/// ```
/// use tilewright::wgi::Reply;
///
/// let Reply::GameOver(end) = "gameover winner 2 scores 3/7 reason passes".parse()? else { panic!() };
/// assert_eq!((end.winner.map(|player| player.number()), end.scores), (Some(2), vec![3, 7]));
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOver {
    /// `None` if the lead is shared.
    pub winner: Option<Player>,
    /// By seat.
    pub scores: Vec<i64>,
    /// The protocol's word for why it ended, in a game that can end in several ways.
    pub reason: Option<String>,
}

impl GameOver {
    /// The highest score wins.
    pub(crate) fn new(scores: impl IntoIterator<Item = impl Into<i64>>, reason: Option<&str>) -> Self {
        let scores = Vec::from_iter(scores.into_iter().map(Into::into));
        let mut leaders =
            Player::first(scores.len()).filter(|it| scores.iter().max() == scores.get(it.index()));
        let winner = leaders.next().filter(|_| leaders.next().is_none());
        drop(leaders);
        Self { winner, scores, reason: reason.map(String::from) }
    }

    /// One player has lost whatever the scores, so the highest of the others wins.
    pub(crate) fn lost_by(loser: Player, scores: Vec<i64>, reason: &str) -> Self {
        let others =
            (0..).zip(&scores).map(|(at, &score)| if at == loser.index() { i64::MIN } else { score });
        let winner = Self::new(others, None).winner.filter(|&winner| winner != loser);
        Self { winner, scores, reason: Some(reason.into()) }
    }

    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        arguments.literal("winner")?;
        let winner = (!arguments.skip("none")).then(|| Player::read(arguments)).transpose()?;
        arguments.literal("scores")?;
        let scores =
            arguments.value("scores, as in 3/7", separated_list1(character::char('/'), character::i64))?;
        let reason = arguments.skip("reason").then(|| arguments.word("a reason")).transpose()?;
        Ok(Self { winner, scores, reason: reason.map(String::from) })
    }
}

impl fmt::Display for GameOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let winner = self.winner.map_or("none".into(), |player| player.to_string());
        write!(
            f,
            "winner {winner} scores {}",
            Vec::from_iter(self.scores.iter().map(i64::to_string)).join("/")
        )?;
        write_key(f, "reason", self.reason.as_ref())
    }
}

/// How many words a tray or a player has, and their points together.
///
/// ```
/// use tilewright::boggle::{Rules, Score, Solver};
/// use tilewright::{Lexicon, TileSet};
///
/// let mut solver = Solver::new(&Lexicon::from_words(&TileSet::english(), ["tea", "tease", "zebra"]))?;
/// assert_eq!(solver.score(&"TEA/.ES".parse()?, &Rules::default())?, Score { words: 2, points: 3 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// Distinct words.
    pub words: u32,
    /// Their points, which stop at `u32::MAX`.
    pub points: u32,
}

impl Score {
    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        Ok(Self { words: arguments.field("words")?, points: arguments.field("points")? })
    }
}

/// `words N points M`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "words {} points {}", self.words, self.points)
    }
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
    /// Reads `time MS nps N`, if that comes next.
    pub(crate) fn read(arguments: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        let Some(time) = arguments.optional_field("time")? else { return Ok(None) };
        Ok(Some(Self { elapsed: Duration::from_millis(time), nodes_per_second: arguments.field("nps")? }))
    }

    pub(crate) fn new(elapsed: Duration, nodes: u64) -> Self {
        Self {
            elapsed,
            nodes_per_second: (u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1)) as u64,
        }
    }
}

/// What follows `time`.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nps {}", self.elapsed.as_millis(), self.nodes_per_second)
    }
}
