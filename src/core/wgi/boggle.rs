//! Boggle's commands as text. Each displays with a space before every key.

use std::fmt;

use super::{Error, ErrorCode, Seed};
use crate::games::boggle::{DiceError, OrderError, Refusal, RuleKeys, Rules, SetupError, Size, SolveError};
use crate::games::boggle::{Tray, TrayError, TrayKeys};
use crate::search::Limits;
use crate::syntax::{Arguments, Key, Keys, OneWord, ParseError, write_key};

/// What follows `newgame boggle`. For keys that roll a tray, parse a [`Command`](super::Command).
///
/// ```
/// use tilewright::boggle::Rules;
/// use tilewright::wgi::{Command, NewBoggle};
///
/// let start = NewBoggle::new(&"TE/AR".parse()?, &Rules::default().with_players(2)?);
/// assert_eq!(
///     Command::NewBoggle(start).to_string(),
///     "newgame boggle tray TE/AR minlength 3 scoring standard players 2"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewBoggle {
    #[doc(hidden)]
    pub tray: TrayKeys,
    #[doc(hidden)]
    pub rules: RuleKeys,
    /// Without one, the engine takes the next of 0, 1, 2 and so on.
    pub seed: Option<Seed>,
}

/// The key beside the tray's and the rules'.
impl Keys for NewBoggle {
    const KEYS: &[Key<Self>] = &[Key {
        name: "seed",
        values: "N|random",
        meaning: "The same seed rolls the same tray",
        is_always_shown: false,
        read: |keys, arguments| Seed::read(arguments).map(|seed| keys.seed = Some(seed)),
        show: |keys| keys.seed.map(|seed| seed.to_string()),
    }];
}

impl NewBoggle {
    /// A round on this tray.
    pub fn new(tray: &Tray, rules: &Rules) -> Self {
        let tray = TrayKeys { tray: Some(tray.to_string()), ..TrayKeys::default() };
        Self { tray, rules: rules.into(), seed: None }
    }

    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            Ok(keys.tray.read_key(key, arguments)?
                || keys.rules.read_key(key, arguments)?
                || keys.read_key(key, arguments)?)
        })?;
        Ok(keys)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tray.write_keys(f)?;
        self.rules.write_keys(f)?;
        self.write_keys(f)
    }
}

/// One of the `boggle-…` commands. For those that have no constructor, parse a [`Command`](super::Command).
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
pub struct BoggleCommand(pub(crate) TrayRequest);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrayRequest {
    /// With the word to trace.
    Path(String, Query),
    Draw(String, Query),
    Solve(Query),
    Score(Query),
    Optimize(Optimize),
}

impl BoggleCommand {
    /// `boggle-solve`.
    pub fn solve(tray: &Tray, rules: &Rules) -> Self {
        Self(TrayRequest::Solve(Query { tray: Some(tray.to_string()), rules: rules.into() }))
    }

    /// `boggle-score`.
    pub fn score(tray: &Tray, rules: &Rules) -> Self {
        Self(TrayRequest::Score(Query { tray: Some(tray.to_string()), rules: rules.into() }))
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            TrayRequest::Path(word, query) | TrayRequest::Draw(word, query) => {
                write!(f, " {}", OneWord(word)).and_then(|()| query.write(f))
            }
            TrayRequest::Solve(query) | TrayRequest::Score(query) => query.write(f),
            TrayRequest::Optimize(Optimize { size, seed, rules, limits }) => {
                write_key(f, "size", *size)?;
                write_key(f, "seed", *seed)?;
                rules.write_keys(f)?;
                limits.write_keys(f)
            }
        }
    }
}

/// A tray, or the round's, and rules to solve it by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub tray: Option<String>,
    pub rules: RuleKeys,
}

impl Query {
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
                "size" => keys.size = Some(Size::read(arguments)?),
                "seed" => keys.seed = Some(Seed::read(arguments)?),
                _ => return Ok(keys.rules.read_key(key, arguments)? || keys.limits.read_key(key, arguments)?),
            }
            Ok(true)
        })?;
        Ok(keys)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NoSuchPlayer(_) => ErrorCode::BadValue,
            Refusal::RoundOver | Refusal::HasPassed(_) => ErrorCode::GameOver,
            Refusal::TooShort(_) => ErrorCode::TooShort,
            Refusal::NotOnTray(_) | Refusal::WrongPath(_) => ErrorCode::NotOnTray,
            Refusal::NotAWord(_) | Refusal::TooRare(_) => ErrorCode::NotAWord,
            Refusal::AlreadyFound(_) => ErrorCode::AlreadyFound,
            Refusal::Limit(_) => ErrorCode::Limit,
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

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooManySteps | SolveError::TooManyPrefixes | SolveError::WordTooLong => {
                ErrorCode::Limit.because(error)
            }
            SolveError::BonusSize { .. } => ErrorCode::BadValue.because(error),
            SolveError::Tray(fault) => fault.into(),
        }
    }
}

impl From<DiceError> for Error {
    fn from(error: DiceError) -> Self {
        use DiceError::*;
        let code = match error {
            WrongSize { .. } | MissingLetter { .. } | TooFewDice { .. } => ErrorCode::BadValue,
            ForeignFace { .. } | NotAFace { .. } | NoDice => ErrorCode::File,
            TooManyFaces { .. } | TooManyDice { .. } => ErrorCode::Limit,
        };
        code.because(error)
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::OrderForGivenTray | SetupError::WrongSize(_) => ErrorCode::BadValue.because(error),
            SetupError::Tray(fault) => fault.into(),
            SetupError::Dice(fault) => fault.into(),
            SetupError::Solve(fault) | SetupError::Order(OrderError::Solve(fault)) => fault.into(),
            SetupError::Order(_) => ErrorCode::Limit.because(error),
        }
    }
}
