//! The `boggle-…` commands as text.

use std::fmt;

use crate::game::{CommandRow, OwnCommand, Reads, Seed, Sender, Stability, Verb};
use crate::games::boggle::{RuleKeys, Rules, Size, Tray};
use crate::search::Limits;
use crate::syntax::{Arguments, KeyHelp, Keys, OneWord, ParseError, write_key};

pub(super) const SCORE: Verb =
    on_tray("boggle-score", "Count a tray's words and points").takes("[tray TRAY]");

pub(super) const COMMANDS: &[CommandRow<BoggleCommand>] = &[
    CommandRow {
        verb: on_tray("boggle-path", "Trace a word on a tray")
            .takes("WORD [tray TRAY]")
            .reads(Reads::Legality),
        read: |arguments| {
            Ok(BoggleCommand::Path(arguments.word("a word")?.into(), TrayQuery::read(arguments)?))
        },
    },
    CommandRow {
        verb: on_tray("boggle-draw", "Draw a word's path over a tray")
            .takes("WORD [tray TRAY]")
            .replies(&["text", "ok"])
            .reads(Reads::Legality),
        read: |arguments| {
            Ok(BoggleCommand::Draw(arguments.word("a word")?.into(), TrayQuery::read(arguments)?))
        },
    },
    CommandRow {
        verb: on_tray("boggle-solve", "List a tray's words").takes("[tray TRAY]").replies(&["word", "ok"]),
        read: |arguments| TrayQuery::read(arguments).map(BoggleCommand::Solve),
    },
    CommandRow { verb: SCORE, read: |arguments| TrayQuery::read(arguments).map(BoggleCommand::Score) },
    CommandRow {
        verb: Verb::new("boggle-optimize", "Search for the highest-scoring tray")
            .takes("[size RxC] [seed N|random]")
            .keys(|| [tray_rules(), KeyHelp::without(Limits::help(), &["time", "inc"])].concat())
            .replies(&["info", "ok"])
            .searches()
            .sent_by(Sender::Page)
            .stability(Stability::FirstWords(2)),
        read: |arguments| TraySearch::read(arguments).map(BoggleCommand::Optimize),
    },
];

const fn on_tray(name: &'static str, purpose: &'static str) -> Verb {
    Verb::new(name, purpose).keys(tray_rules).reads(Reads::Game).sent_by(Sender::Page)
}

/// The rules that matter with no round. The others are read too, so that a `rules` line can be passed on.
fn tray_rules() -> Vec<KeyHelp> {
    KeyHelp::without(RuleKeys::help(), &["players", "cancel"])
}

/// One of the `boggle-…` commands.
///
/// ```
/// use tilewright::Session;
/// use tilewright::boggle::{Rules, Score};
/// use tilewright::wgi::{BoggleCommand, Command, Done, Reply};
///
/// let command = Command::Boggle(BoggleCommand::score(&"TE/AR".parse()?, &Rules::default()));
/// assert_eq!(Session::new().execute(&command)?, [Reply::Ok(Done::Score(Score { words: 16, points: 16 }))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoggleCommand {
    /// `boggle-path`, with the word to trace.
    Path(String, TrayQuery),
    /// `boggle-draw`, with the word to trace.
    Draw(String, TrayQuery),
    /// `boggle-solve`.
    Solve(TrayQuery),
    /// `boggle-score`.
    Score(TrayQuery),
    /// `boggle-optimize`.
    Optimize(TraySearch),
}

impl BoggleCommand {
    /// `boggle-solve` on this tray.
    pub fn solve(tray: &Tray, rules: &Rules) -> Self {
        Self::Solve(TrayQuery::new(tray, rules))
    }

    /// `boggle-score` on this tray.
    pub fn score(tray: &Tray, rules: &Rules) -> Self {
        Self::Score(TrayQuery::new(tray, rules))
    }
}

impl OwnCommand for BoggleCommand {
    fn name(&self) -> &'static str {
        match self {
            Self::Path(..) => "boggle-path",
            Self::Draw(..) => "boggle-draw",
            Self::Solve(_) => "boggle-solve",
            Self::Score(_) => SCORE.name,
            Self::Optimize(_) => "boggle-optimize",
        }
    }

    fn is_self_contained(&self) -> bool {
        match self {
            Self::Path(_, query) | Self::Draw(_, query) | Self::Solve(query) | Self::Score(query) => {
                query.tray.is_some()
            }
            Self::Optimize(_) => true,
        }
    }
}

/// What follows the command's name.
impl fmt::Display for BoggleCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(word, query) | Self::Draw(word, query) => {
                write!(f, " {}", OneWord(word)).and_then(|()| query.write(f))
            }
            Self::Solve(query) | Self::Score(query) => query.write(f),
            Self::Optimize(TraySearch { size, seed, rules, limits }) => {
                write_key(f, "size", *size)?;
                write_key(f, "seed", *seed)?;
                rules.write_keys(f)?;
                limits.write_keys(f)
            }
        }
    }
}

/// A tray and the rules to solve it by. The default is the round's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrayQuery {
    pub(super) tray: Option<String>,
    pub(super) rules: RuleKeys,
}

impl TrayQuery {
    /// This tray, whatever game is in play.
    pub fn new(tray: &Tray, rules: &Rules) -> Self {
        Self { tray: Some(tray.to_string()), rules: rules.into() }
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut query = Self::default();
        arguments.each_key(|key, arguments| {
            if key != "tray" {
                return query.rules.read_key(key, arguments);
            }
            query.tray = Some(arguments.word("a tray")?.into());
            Ok(true)
        })?;
        Ok(query)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, "tray", self.tray.as_ref()).and_then(|()| self.rules.write_keys(f))
    }
}

/// What follows `boggle-optimize`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TraySearch {
    /// 4x4 by default.
    pub size: Option<Size>,
    /// 0 by default.
    pub seed: Option<Seed>,
    pub(super) rules: RuleKeys,
    /// How long to search.
    pub limits: Limits,
}

impl TraySearch {
    /// A search for the best tray under these rules.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.into(), ..Self::default() }
    }

    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            match key {
                "size" => keys.size = Some(Size::read(arguments)?),
                "seed" => keys.seed = Some(Seed::read(arguments)?),
                _ => return Ok(keys.rules.read_key(key, arguments)? || keys.limits.read_key(key, arguments)?),
            }
            Ok(true)
        })?;
        Ok(keys)
    }
}
