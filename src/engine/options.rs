//! The options that `wgi` lists and `setoption` changes.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::client::Client;
use super::library::{BUILT_IN, Library};
use crate::search::scramble::{Level, Network, Settings};
use crate::search::{MAX_THREADS, Workers};
use crate::text::{Quoted, is_disruptive};
use crate::wgi::{Done, Error, ErrorCode, Keyword, OptionKind};

const THREADS: RangeInclusive<u64> = 1..=MAX_THREADS as u64;
const LINES: RangeInclusive<u64> = 1..=100;
const SEEDS: RangeInclusive<u64> = 0..=u64::MAX;
const BUILT_IN_WEIGHTS: &str = "default";
const MOVE_OVERHEAD_MS: RangeInclusive<u64> = 0..=60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OptionName {
    Lexicon,
    Tiles,
    Level,
    Weights,
    Threads,
    MultiPv,
    MoveOverhead,
    SearchSeed,
    Shutout,
}

impl Keyword for OptionName {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("Lexicon", Self::Lexicon),
        ("Tiles", Self::Tiles),
        ("Level", Self::Level),
        ("Weights", Self::Weights),
        ("Threads", Self::Threads),
        ("MultiPV", Self::MultiPv),
        ("MoveOverhead", Self::MoveOverhead),
        ("SearchSeed", Self::SearchSeed),
        ("Shutout", Self::Shutout),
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
            Self::Level => {
                OptionKind::Combo { default: defaults.search.level.name(), choices: Level::names() }
            }
            Self::Weights => OptionKind::String { default: BUILT_IN_WEIGHTS },
            Self::MultiPv => spin(defaults.search.lines as u64, LINES),
            Self::SearchSeed => spin(defaults.search.seed, SEEDS),
            Self::Shutout => OptionKind::Check { default: defaults.search.shutout },
            Self::Threads => spin(defaults.workers.count() as u64, THREADS),
            Self::MoveOverhead => spin(defaults.search.overhead.as_millis() as u64, MOVE_OVERHEAD_MS),
        }
    }
}

/// The options that steer search. `Lexicon` and `Tiles` live in the [`Library`].
#[derive(Debug, Default)]
pub(super) struct Options {
    pub search: Settings,
    /// `None` for the built-in ones.
    weights: Option<Network>,
    pub workers: Workers,
}

impl Options {
    pub fn weights(&self) -> &Network {
        self.weights.as_ref().unwrap_or_else(|| Network::built_in())
    }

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
            OptionName::Level => self.search.level = Level::value_of(option.name(), value)?,
            OptionName::Weights if value.eq_ignore_ascii_case(BUILT_IN_WEIGHTS) => self.weights = None,
            OptionName::Weights => {
                client.flush();
                self.weights = Some(read_weights(value)?);
            }
            OptionName::MultiPv => self.search.lines = number(LINES)? as usize,
            OptionName::SearchSeed => self.search.seed = number(SEEDS)?,
            OptionName::Shutout => {
                self.search.shutout =
                    value.to_ascii_lowercase().parse().map_err(|_| refusal("true or false"))?;
            }
            OptionName::Threads => {
                let refused =
                    |cause| ErrorCode::Limit.because(format!("cannot start so many threads: {cause}"));
                self.workers = Workers::new(number(THREADS)? as usize).map_err(refused)?;
            }
            OptionName::MoveOverhead => {
                self.search.overhead = Duration::from_millis(number(MOVE_OVERHEAD_MS)?)
            }
        }
        Ok(Done::Plain)
    }
}

fn read_weights(path: &str) -> Result<Network, Error> {
    let refusal = |fault: String| ErrorCode::File.because(format!("{} {fault}", Quoted(path)));
    let unreadable = |cause| refusal(format!("cannot be read: {cause}"));
    // Opening a pipe or a device could wait for ever.
    if !std::fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(refusal("is not a plain file".into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Network::MAX_FILE_BYTES).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Network::from_bytes(&bytes).map_err(|fault| refusal(fault.to_string()))
}
