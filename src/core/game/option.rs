//! A row of a table of options. It lists the option for `wgi` and `help`, and sets it for `setoption`.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Context, Error, ErrorCode, Output};
use crate::search::Searcher;
use crate::text::{Quoted, is_disruptive};

/// `Done` is what the engine says once the option is set.
pub struct OptionRow<Done> {
    pub name: &'static str,
    pub meaning: &'static str,
    pub setter: Setter<Done>,
}

/// An option's type and default, and what it does with a value of that type.
pub enum Setter<Done> {
    /// The value is a file's name, unless it is built in.
    File {
        default: &'static str,
        is_built_in: fn(&str) -> bool,
        open: fn(&mut Context, &str, &mut dyn Output) -> Result<Done, Error>,
    },
    Check(bool, fn(&mut Searcher, bool)),
    Spin(u64, RangeInclusive<u64>, fn(&mut Searcher, u64)),
    /// A spin that the system may refuse.
    Resource(u64, RangeInclusive<u64>, fn(&mut Searcher, usize) -> Result<(), Error>),
    /// The choices, of which the first is the default. The setter gets the place of one.
    Combo(fn() -> Vec<&'static str>, fn(&mut Searcher, usize)),
}

/// What is known of an option without setting it.
#[derive(Clone, Debug)]
pub struct OptionInfo {
    pub name: &'static str,
    pub meaning: &'static str,
    pub kind: OptionKind,
    /// Whether it sizes what the whole process shares, so that a table cannot set it.
    pub is_resource: bool,
    is_built_in: Option<fn(&str) -> bool>,
}

impl OptionInfo {
    /// Whether setting the option to this value reads a file.
    pub fn opens_file(&self, value: &str) -> bool {
        self.is_built_in.is_some_and(|is_built_in| !is_built_in(value))
    }
}

impl<Done: Default> OptionRow<Done> {
    pub fn info(&self) -> OptionInfo {
        let kind = match &self.setter {
            &Setter::File { default, .. } => OptionKind::String { default: default.into() },
            &Setter::Check(default, _) => OptionKind::Check { default },
            Setter::Spin(default, range, _) | Setter::Resource(default, range, _) => {
                OptionKind::Spin { default: *default, min: *range.start(), max: *range.end() }
            }
            Setter::Combo(choices, _) => {
                let choices = Vec::from_iter(choices().into_iter().map(String::from));
                OptionKind::Combo { default: choices[0].clone(), choices }
            }
        };
        let is_built_in =
            if let Setter::File { is_built_in, .. } = self.setter { Some(is_built_in) } else { None };
        OptionInfo {
            name: self.name,
            meaning: self.meaning,
            kind,
            is_resource: matches!(self.setter, Setter::Resource(..)),
            is_built_in,
        }
    }

    pub fn set(&self, value: &str, context: &mut Context, output: &mut dyn Output) -> Result<Done, Error> {
        let refusal = |wanted: &str| {
            ErrorCode::BadValue.because(format!("{} takes {wanted}, not {}", self.name, Quoted(value)))
        };
        let number = |range: &RangeInclusive<u64>| {
            let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| refusal(&wanted()))
        };
        // `record` repeats a path whole, so it must be fit to print.
        if value.chars().any(is_disruptive) {
            return Err(refusal("a value without control characters"));
        }
        let searcher = &mut context.searcher;
        match &self.setter {
            Setter::File { open, .. } => return open(context, value, output),
            Setter::Check(_, set) => {
                set(searcher, value.to_ascii_lowercase().parse().map_err(|_| refusal("true or false"))?);
            }
            Setter::Spin(_, range, set) => set(searcher, number(range)?),
            Setter::Resource(_, range, set) => set(searcher, number(range)? as usize)?,
            Setter::Combo(choices, set) => {
                let place = choices().iter().position(|choice| choice.eq_ignore_ascii_case(value));
                set(searcher, place.ok_or_else(|| refusal(&format!("one of {}", choices().join(", "))))?);
            }
        }
        Ok(Done::default())
    }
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
