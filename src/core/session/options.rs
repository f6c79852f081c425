//! The options: one table lists them for `wgi` and `help`, and sets them for `setoption`.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Client;
use super::dice_option::{self, FITTING_DICE};
use super::lexicon_loader::LexiconLoader;
use crate::games::boggle::DiceSource;
use crate::games::scramble::search::Weights;
use crate::host::Host;
use crate::lexicon::DEFAULT_NAME;
use crate::search::{Level, MAX_THREADS, Opponent, Searcher};
use crate::syntax::{Keyword, nearest};
use crate::text::{Quoted, is_disruptive};
use crate::tile_play::search::endgame::BoundsTable;
use crate::wgi::{Done, Error, ErrorCode, OptionKind, Seed};

/// All that a session keeps from one game to the next.
#[derive(Debug)]
pub(super) struct Options {
    pub host: Host,
    pub words: LexiconLoader,
    pub dice: DiceSource,
    pub searcher: Searcher,
}

pub(super) struct OptionRow {
    pub name: &'static str,
    pub meaning: &'static str,
    setter: Setter,
}

/// An option's type and default, and what it does with a value of that type.
enum Setter {
    Text(&'static str, fn(&mut Options, &str, &mut dyn Client) -> Result<Done, Error>),
    Check(bool, fn(&mut Searcher, bool)),
    Spin(u64, RangeInclusive<u64>, fn(&mut Searcher, u64)),
    /// A spin that the system may refuse.
    Resource(u64, RangeInclusive<u64>, fn(&mut Searcher, usize) -> Result<(), Error>),
    Level,
    Opponent,
}

pub(super) const OPTIONS: &[OptionRow] = &[
    OptionRow {
        name: "Lexicon",
        meaning: "The word list: a built-in name, or a file",
        setter: Setter::Text(DEFAULT_NAME, |options, name, client| {
            options.searcher.caches.clear();
            options.words.load_list(name, &*options.host.files, client)
        }),
    },
    OptionRow {
        name: "Tiles",
        meaning: "The tile set: a built-in name, or a file",
        setter: Setter::Text(DEFAULT_NAME, |options, name, client| {
            options.searcher.caches.clear();
            options.words.load_tiles(name, &*options.host.files, client)
        }),
    },
    OptionRow { name: "Level", meaning: "How well to play", setter: Setter::Level },
    OptionRow {
        name: "Weights",
        meaning: "The evaluation: default, or a file from tilewright train",
        setter: Setter::Text(Weights::BUILT_IN, |options, name, client| {
            client.flush();
            let weights = Weights::open(name, &*options.host.files);
            options.searcher.set_weights(weights.map_err(|fault| ErrorCode::File.because(fault))?);
            Ok(Done::Plain)
        }),
    },
    OptionRow {
        name: "Threads",
        meaning: "How many threads search, and score piped trays",
        setter: Setter::Resource(1, 1..=MAX_THREADS as u64, |searcher, threads| {
            searcher.set_threads(threads).map_err(|refusal| ErrorCode::Limit.because(refusal))
        }),
    },
    OptionRow {
        name: "MultiPV",
        meaning: "How many moves go reports",
        setter: Setter::Spin(1, 1..=100, |searcher, lines| searcher.set_lines(lines as usize)),
    },
    OptionRow {
        name: "MoveOverhead",
        meaning: "Milliseconds kept back from each time limit",
        setter: Setter::Spin(10, 0..=60_000, |searcher, time| {
            searcher.set_move_overhead(Duration::from_millis(time))
        }),
    },
    OptionRow {
        name: "SearchSeed",
        meaning: "Varies the samples of best and the oversights of the easy levels",
        setter: Setter::Spin(0, 0..=u64::MAX, Searcher::set_seed),
    },
    OptionRow {
        name: "Shutout",
        meaning: "Lets best take the forced win under start any",
        setter: Setter::Check(false, Searcher::set_shutout),
    },
    OptionRow {
        name: "Dice",
        meaning: "The dice of a Boggle round that names none: default, a value of dice, or a file",
        setter: Setter::Text(FITTING_DICE, |options, name, client| {
            let (dice, done) = dice_option::open(name, options.words.tiles(), &*options.host.files, client)?;
            options.dice = dice;
            Ok(done)
        }),
    },
    OptionRow {
        name: "Hash",
        meaning: "MiB for the table that solves endgames",
        setter: Setter::Resource(
            BoundsTable::DEFAULT_MIB as u64,
            1..=BoundsTable::MAX_MIB as u64,
            |searcher, mib| searcher.set_hash(mib).map_err(|refusal| ErrorCode::Limit.because(refusal)),
        ),
    },
    OptionRow {
        name: "Opponent",
        meaning: "How best expects the other player to move",
        setter: Setter::Opponent,
    },
];

impl OptionRow {
    fn find(typed: &str) -> Result<&'static Self, Error> {
        OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(typed)).ok_or_else(|| {
            let meant = nearest(typed, OPTIONS.iter().map(|option| option.name));
            let cure = meant.map_or("wgi lists them".into(), |name| format!("did you mean {name}?"));
            ErrorCode::BadValue.because(format!("{} is not an option; {cure}", Quoted(typed)))
        })
    }

    pub fn kind(&self) -> OptionKind {
        match &self.setter {
            &Setter::Text(default, _) => OptionKind::String { default: default.into() },
            &Setter::Check(default, _) => OptionKind::Check { default },
            Setter::Spin(default, range, _) | Setter::Resource(default, range, _) => {
                OptionKind::Spin { default: *default, min: *range.start(), max: *range.end() }
            }
            Setter::Level => combo::<Level>(),
            Setter::Opponent => combo::<Opponent>(),
        }
    }
}

fn combo<Choice: Keyword + Default + ToString>() -> OptionKind {
    let choices = Choice::names().into_iter().map(String::from).collect();
    OptionKind::Combo { default: Choice::default().to_string(), choices }
}

impl Options {
    pub fn new(host: Host) -> Self {
        let mut searcher = Searcher::new();
        searcher.timekeeper.clock = host.clock;
        Self { host, words: LexiconLoader::default(), dice: DiceSource::Fitting, searcher }
    }

    pub fn set(&mut self, name: &str, value: &str, client: &mut dyn Client) -> Result<Done, Error> {
        let option = OptionRow::find(name)?;
        let refusal = |wanted: &str| {
            ErrorCode::BadValue.because(format!("{} takes {wanted}, not {}", option.name, Quoted(value)))
        };
        let number = |range: &RangeInclusive<u64>| {
            let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| refusal(&wanted()))
        };
        // `record` repeats a path whole, so it must be fit to print.
        if value.chars().any(is_disruptive) {
            return Err(refusal("a value without control characters"));
        }
        match &option.setter {
            Setter::Text(_, set) => return set(self, value, client),
            Setter::Check(_, set) => {
                set(
                    &mut self.searcher,
                    value.to_ascii_lowercase().parse().map_err(|_| refusal("true or false"))?,
                );
            }
            Setter::Spin(_, range, set) => set(&mut self.searcher, number(range)?),
            Setter::Resource(_, range, set) => set(&mut self.searcher, number(range)? as usize)?,
            Setter::Level => self.searcher.set_level(Level::value_of(option.name, value)?),
            Setter::Opponent => self.searcher.set_opponent(Opponent::value_of(option.name, value)?),
        }
        Ok(Done::Plain)
    }

    /// The number to deal by.
    pub fn draw(&self, seed: Seed) -> Result<u64, Error> {
        match (seed, self.host.seeds) {
            (Seed::Fixed(seed), _) => Ok(seed),
            (Seed::Random, Some(draw)) => Ok(draw()),
            (Seed::Random, None) => {
                Err(ErrorCode::BadValue.because("this engine has no random seeds; give a number"))
            }
        }
    }
}
