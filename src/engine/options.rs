//! The options that `wgi` lists and `setoption` changes.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::client::Client;
use super::library::{BUILT_IN, Library};
use crate::search::scramble::Level;
use crate::search::{MAX_THREADS, Workers};
use crate::text::{Quoted, is_disruptive};
use crate::wgi::{Done, Error, ErrorCode, Keyword, OptionKind};

const THREADS: RangeInclusive<u64> = 1..=MAX_THREADS as u64;
const MOVE_OVERHEAD_MS: RangeInclusive<u64> = 0..=60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OptionName {
    Lexicon,
    Tiles,
    Level,
    Threads,
    MoveOverhead,
}

impl Keyword for OptionName {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("Lexicon", Self::Lexicon),
        ("Tiles", Self::Tiles),
        ("Level", Self::Level),
        ("Threads", Self::Threads),
        ("MoveOverhead", Self::MoveOverhead),
    ];
}

impl OptionName {
    fn parse(typed: &str) -> Result<Self, Error> {
        Self::named(typed).ok_or_else(|| {
            let cure =
                Self::nearest(typed).map_or("wgi lists them".into(), |name| format!("did you mean {name}?"));
            ErrorCode::BadValue.because(format!("{} is not an option; {cure}", Quoted(typed)))
        })
    }

    pub fn kind(self) -> OptionKind {
        let defaults = Options::default();
        let spin = |default, range: RangeInclusive<u64>| OptionKind::Spin {
            default,
            min: *range.start(),
            max: *range.end(),
        };
        match self {
            Self::Lexicon | Self::Tiles => OptionKind::String { default: BUILT_IN },
            Self::Level => OptionKind::Combo { default: defaults.level.name(), choices: Level::names() },
            Self::Threads => spin(defaults.workers.count() as u64, THREADS),
            Self::MoveOverhead => spin(defaults.move_overhead.as_millis() as u64, MOVE_OVERHEAD_MS),
        }
    }
}

/// The options that steer search. `Lexicon` and `Tiles` live in the [`Library`].
#[derive(Debug)]
pub(super) struct Options {
    pub level: Level,
    pub workers: Workers,
    pub move_overhead: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            workers: Workers::default(),
            move_overhead: Duration::from_millis(10),
        }
    }
}

impl Options {
    pub fn set(
        &mut self,
        name: &str,
        value: &str,
        library: &mut Library,
        client: &mut dyn Client,
    ) -> Result<Done, Error> {
        let option = OptionName::parse(name)?;
        let refusal = |wanted: &str| {
            ErrorCode::BadValue.because(format!("{} takes {wanted}, not {}", option.name(), Quoted(value)))
        };
        let number = |range: RangeInclusive<u64>| {
            let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| refusal(&wanted()))
        };
        // `record` repeats a path whole, so it must be fit to print.
        if value.chars().any(is_disruptive) {
            return Err(refusal("a value without control characters"));
        }
        match option {
            OptionName::Lexicon => return library.load_list(value, client),
            OptionName::Tiles => return library.load_tiles(value, client),
            OptionName::Level => self.level = Level::value_of(option.name(), value)?,
            OptionName::Threads => {
                let refused =
                    |cause| ErrorCode::Limit.because(format!("cannot start so many threads: {cause}"));
                self.workers = Workers::new(number(THREADS)? as usize).map_err(refused)?;
            }
            OptionName::MoveOverhead => self.move_overhead = Duration::from_millis(number(MOVE_OVERHEAD_MS)?),
        }
        Ok(Done::Plain)
    }
}
