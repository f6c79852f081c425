//! Boggle's commands as text. Each displays with a space before every key.

use std::fmt;

use nom::Parser;
use nom::character::complete::{self as character, char, space0};
use nom::combinator::rest;
use nom::multi::many1;
use nom::sequence::{delimited, preceded, separated_pair};

use super::{Error, ErrorCode, Seed, Verb};
use crate::boggle::{Cell, Dice, DiceError, Order, OrderError, Path, Refusal, Rules, Scoring, Size};
use crate::boggle::{TooManyPrefixes, TooManySteps, TrayError};
use crate::lexicon::{MAX_WORD_LENGTH, Obscurity};
use crate::search::Limits;
use crate::syntax::{Arguments, Keys, OneWord, ParseError, Parsed, dimensions, write_key};

/// The `boggle-*` commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoggleCommand {
    Path(Trace),
    Draw(Trace),
    Solve(Query),
    Score(Query),
    Optimize(Optimize),
}

impl BoggleCommand {
    pub(super) fn verb(&self) -> Verb {
        match self {
            Self::Path(_) => Verb::BogglePath,
            Self::Draw(_) => Verb::BoggleDraw,
            Self::Solve(_) => Verb::BoggleSolve,
            Self::Score(_) => Verb::BoggleScore,
            Self::Optimize(_) => Verb::BoggleOptimize,
        }
    }
}

impl fmt::Display for BoggleCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(Trace { word, tray }) | Self::Draw(Trace { word, tray }) => {
                write!(f, " {}", OneWord(word))?;
                write_key(f, "tray", tray.as_deref().map(OneWord))
            }
            Self::Solve(query) | Self::Score(query) => query.fmt(f),
            Self::Optimize(Optimize { size, seed, rules, limits }) => {
                write_key(f, "size", *size)?;
                write_key(f, "seed", *seed)?;
                rules.fmt(f)?;
                limits.write_keys(f)
            }
        }
    }
}

/// The rules that a command names, to be laid over the game's or the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleKeys {
    pub min_length: Option<usize>,
    pub scoring: Option<Scoring>,
    pub common: Option<Obscurity>,
}

impl RuleKeys {
    pub fn over(self, base: Rules) -> Rules {
        Rules {
            min_length: self.min_length.unwrap_or(base.min_length),
            scoring: self.scoring.unwrap_or(base.scoring),
            common: self.common.or(base.common),
        }
    }

    pub(super) fn read(&mut self, key: &str, arguments: &mut Arguments<'_>) -> Result<bool, ParseError> {
        match key {
            "minlength" => {
                let length = character::usize
                    .map_opt(|length| (1..=MAX_WORD_LENGTH).contains(&length).then_some(length));
                self.min_length = Some(arguments.value("a length from 1 to 64", length)?);
            }
            "scoring" => {
                self.scoring = Some(arguments.value("standard or superbig", rest.map_opt(Scoring::named))?)
            }
            "common" => self.common = Some(Obscurity(arguments.number()?)),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl From<Rules> for RuleKeys {
    fn from(Rules { min_length, scoring, common }: Rules) -> Self {
        Self { min_length: Some(min_length), scoring: Some(scoring), common }
    }
}

impl fmt::Display for RuleKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, "minlength", self.min_length)?;
        write_key(f, "scoring", self.scoring)?;
        write_key(f, "common", self.common.map(|Obscurity(size)| size))
    }
}

/// A word to look for, on the given tray or the game's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub word: String,
    pub tray: Option<String>,
}

impl Trace {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let word = arguments.word("a word")?.into();
        Ok(Self {
            word,
            tray: arguments.skip("tray").then(|| arguments.word("a tray").map(String::from)).transpose()?,
        })
    }
}

/// A tray, or the game's, and rules to solve it by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub tray: Option<String>,
    pub rules: RuleKeys,
}

impl Query {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut query = Self::default();
        arguments.each_key(|key, arguments| query.read_key(key, arguments))?;
        Ok(query)
    }

    fn read_key(&mut self, key: &str, arguments: &mut Arguments<'_>) -> Result<bool, ParseError> {
        if key != "tray" {
            return self.rules.read(key, arguments);
        }
        self.tray = Some(arguments.word("a tray")?.into());
        Ok(true)
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_key(f, "tray", self.tray.as_deref().map(OneWord))?;
        self.rules.fmt(f)
    }
}

/// What follows `boggle-optimize`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Optimize {
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub rules: RuleKeys,
    pub limits: Limits,
}

impl Optimize {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            match key {
                "size" => keys.size = Some(read_size(arguments)?),
                "seed" => keys.seed = Some(Seed::read(arguments)?),
                _ => {
                    return Ok(keys.rules.read(key, arguments)? || keys.limits.read_key(key, arguments)?);
                }
            }
            Ok(true)
        })?;
        Ok(keys)
    }
}

/// What follows `newgame boggle`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewBoggle {
    /// The tray, unless it is to be rolled, and the rules.
    pub query: Query,
    pub dice: Option<Dice>,
    pub size: Option<Size>,
    pub seed: Option<Seed>,
    pub order: Order,
}

impl NewBoggle {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            match key {
                "dice" => {
                    keys.dice = Some(
                        arguments.value("new, classic, big, superbig or tiles", rest.map_opt(Dice::named))?,
                    );
                }
                "size" => keys.size = Some(read_size(arguments)?),
                "seed" => keys.seed = Some(Seed::read(arguments)?),
                "minwords" => keys.order.min_words = Some(arguments.number()?),
                "maxwords" => keys.order.max_words = Some(arguments.number()?),
                "contains" => keys.order.contains = Some(arguments.word("a word")?.into()),
                _ => return keys.query.read_key(key, arguments),
            }
            Ok(true)
        })?;
        Ok(keys)
    }
}

impl fmt::Display for NewBoggle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.query.fmt(f)?;
        write_key(f, "dice", self.dice.map(Dice::name))?;
        write_key(f, "size", self.size)?;
        write_key(f, "seed", self.seed)?;
        write_key(f, "minwords", self.order.min_words)?;
        write_key(f, "maxwords", self.order.max_words)?;
        write_key(f, "contains", self.order.contains.as_deref().map(OneWord))
    }
}

fn read_size(arguments: &mut Arguments<'_>) -> Result<Size, ParseError> {
    match arguments.value("rows and columns, as in 4x4", dimensions)? {
        (0, _) | (_, 0) => Err(ParseError::Unusable("a tray needs at least one row and one column".into())),
        (rows, columns) => {
            Size::new(rows, columns).ok_or_else(|| ParseError::TooLarge(TrayError::TooManyCells.to_string()))
        }
    }
}

fn cell(input: &str) -> Parsed<'_, Cell> {
    let from_one =
        || delimited(space0, character::usize, space0).map_opt(|number: usize| number.checked_sub(1));
    let pair = delimited(char('<'), separated_pair(from_one(), char(','), from_one()), char('>'));
    preceded(space0, pair).map(|(row, column)| Cell { row, column }).parse(input)
}

pub(super) fn read_path(arguments: &mut Arguments<'_>) -> Result<Path, ParseError> {
    arguments.expect("cells such as <1,2>, counted from 1", many1(cell).map(Path))
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::RoundOver => ErrorCode::GameOver,
            Refusal::TooShort { .. } => ErrorCode::TooShort,
            Refusal::TooLong | Refusal::TooManySteps(_) => ErrorCode::Limit,
            Refusal::NotOnTray(_) | Refusal::WrongPath(_) => ErrorCode::NotOnTray,
            Refusal::NotAWord(_) | Refusal::TooObscure(_) => ErrorCode::NotAWord,
            Refusal::AlreadyFound(_) => ErrorCode::AlreadyFound,
        };
        code.because(refusal)
    }
}

impl From<TrayError> for Error {
    fn from(error: TrayError) -> Self {
        let is_limit = matches!(error, TrayError::TooManyCells | TrayError::FaceTooLong);
        (if is_limit { ErrorCode::Limit } else { ErrorCode::BadValue }).because(error)
    }
}

impl From<TooManySteps> for Error {
    fn from(error: TooManySteps) -> Self {
        ErrorCode::Limit.because(error)
    }
}

impl From<TooManyPrefixes> for Error {
    fn from(error: TooManyPrefixes) -> Self {
        ErrorCode::Limit.because(error)
    }
}

impl From<OrderError> for Error {
    fn from(error: OrderError) -> Self {
        ErrorCode::Limit.because(error)
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        ErrorCode::BadValue.because(error)
    }
}
