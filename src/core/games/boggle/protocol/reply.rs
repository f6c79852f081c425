//! The replies that only Boggle has.

use std::fmt;

use crate::game::{OwnLine, Timing};
use crate::games::boggle::{Path, Player, RuleKeys, Rules, Score};
use crate::syntax::{Arguments, Keys, ParseError, token, write_key, yes_or_no};

/// A data line that only Boggle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoggleReply {
    /// `rules boggle …`.
    #[non_exhaustive]
    Rules {
        /// The tray.
        tray: String,
        /// The rules.
        rules: Rules,
    },
    /// `found WORD points N [player P] [shared yes]`.
    #[non_exhaustive]
    Found {
        /// The word.
        word: String,
        /// What it scored, before any cancelling.
        points: u32,
        /// Who found it, if several play.
        player: Option<Player>,
        /// Whether the round is over, and another player found it too.
        is_shared: bool,
    },
    /// `score N [player P]`.
    #[non_exhaustive]
    Score {
        /// The points so far.
        points: u32,
        /// Whose they are, if several play.
        player: Option<Player>,
    },
    /// `passed player P`.
    Passed(Player),
    /// `missed WORD points N path … common yes|no player P`, from `review`.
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
        player: Player,
    },
    /// `summary player P words N points M missed K maximum X`, from `review`.
    #[non_exhaustive]
    Summary {
        /// Whom it is about.
        player: Player,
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
    Info {
        /// The tray.
        tray: String,
        /// Its words and points.
        score: Score,
        /// The trays scored so far.
        nodes: u64,
        /// Only under a time limit or `infinite`.
        timing: Option<Timing>,
    },
    /// `gameover points N maximum M`, in a round for one.
    #[non_exhaustive]
    GameOver {
        /// What the player scored.
        points: u32,
        /// What all the tray's words score.
        maximum: u32,
    },
}

/// What follows `ok` only in Boggle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoggleDone {
    /// `dice N`, for a file given to the `Dice` option.
    Dice(usize),
    /// `seed N tray TRAY`, for `newgame boggle`.
    #[non_exhaustive]
    Rolled {
        /// The round's seed.
        seed: u64,
        /// Its tray.
        tray: String,
    },
    /// `points N path …`, for a word.
    #[non_exhaustive]
    Found {
        /// What it scores.
        points: u32,
        /// Where it is.
        path: Path,
    },
    /// `path …`.
    Path(Path),
    /// `tray TRAY words N points M`, for `boggle-optimize`.
    #[non_exhaustive]
    BestTray {
        /// The best tray found.
        tray: String,
        /// Its words and points.
        score: Score,
    },
}

impl fmt::Display for BoggleReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules { tray, rules } => write!(f, "rules boggle tray {tray} {rules}"),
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
                let common = yes_or_no(*is_common);
                write!(f, "missed {word} points {points} path {path} common {common} player {player}")
            }
            Self::Summary { player, score, missed, maximum } => {
                write!(f, "summary player {player} {score} missed {missed} maximum {maximum}")
            }
            Self::Word { word, points, path } => write!(f, "word {word} points {points} path {path}"),
            Self::Info { tray, score, nodes, timing } => write!(f, "info tray {tray} {score} nodes {nodes}")
                .and_then(|()| write_key(f, "time", *timing)),
            Self::GameOver { points, maximum } => write!(f, "gameover points {points} maximum {maximum}"),
        }
    }
}

impl OwnLine for BoggleReply {
    fn read(words: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        let first = words.optional(token).unwrap_or_default().to_ascii_lowercase();
        Ok(Some(match first.as_str() {
            "rules" if words.skip("boggle") => Self::Rules {
                tray: words.literal("tray").and_then(|()| text(words))?,
                rules: RuleKeys::default().read_keys(words)?.over(Rules::default()),
            },
            "found" => Self::Found {
                word: text(words)?,
                points: words.field("points")?,
                player: any_player(words)?,
                is_shared: words.skip("shared") && words.yes_or_no()?,
            },
            "score" => Self::Score { points: words.number()?, player: any_player(words)? },
            "passed" => Self::Passed(player(words)?),
            "missed" => Self::Missed {
                word: text(words)?,
                points: words.field("points")?,
                path: path(words)?,
                is_common: words.literal("common").and_then(|()| words.yes_or_no())?,
                player: player(words)?,
            },
            "summary" => match player(words)? {
                _ if words.peek() != Some("words") => return Ok(None),
                player => Self::Summary {
                    player,
                    score: Score::read(words)?,
                    missed: words.field("missed")?,
                    maximum: words.field("maximum")?,
                },
            },
            "word" => match (text(words)?, words.optional_field("points")?) {
                (word, Some(points)) => Self::Word { word, points, path: path(words)? },
                (_, None) => return Ok(None),
            },
            "info" if words.skip("tray") => Self::Info {
                tray: text(words)?,
                score: Score::read(words)?,
                nodes: words.field("nodes")?,
                timing: Timing::read(words)?,
            },
            "gameover" if words.skip("points") => {
                Self::GameOver { points: words.number()?, maximum: words.field("maximum")? }
            }
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for BoggleDone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice(count) => write!(f, "dice {count}"),
            Self::Rolled { seed, tray } => write!(f, "seed {seed} tray {tray}"),
            Self::Found { points, path } => write!(f, "points {points} path {path}"),
            Self::Path(path) => write!(f, "path {path}"),
            Self::BestTray { tray, score } => write!(f, "tray {tray} {score}"),
        }
    }
}

impl OwnLine for BoggleDone {
    fn read(words: &mut Arguments<'_>) -> Result<Option<Self>, ParseError> {
        let first = words.optional(token).unwrap_or_default().to_ascii_lowercase();
        Ok(Some(match first.as_str() {
            "dice" => Self::Dice(words.number()?),
            "seed" => match (words.number()?, words.skip("tray")) {
                (seed, true) => Self::Rolled { seed, tray: text(words)? },
                (_, false) => return Ok(None),
            },
            "points" => match (words.number()?, words.skip("path")) {
                (points, true) => Self::Found { points, path: Path::read(words)? },
                (_, false) => return Ok(None),
            },
            "path" => Self::Path(Path::read(words)?),
            "tray" => Self::BestTray { tray: text(words)?, score: Score::read(words)? },
            _ => return Ok(None),
        }))
    }
}

fn text(words: &mut Arguments<'_>) -> Result<String, ParseError> {
    words.word("a word").map(String::from)
}

fn path(words: &mut Arguments<'_>) -> Result<Path, ParseError> {
    words.literal("path").and_then(|()| Path::read(words))
}

fn player(words: &mut Arguments<'_>) -> Result<Player, ParseError> {
    words.literal("player").and_then(|()| Player::read(words))
}

fn any_player(words: &mut Arguments<'_>) -> Result<Option<Player>, ParseError> {
    words.skip("player").then(|| Player::read(words)).transpose()
}
