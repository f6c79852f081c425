//! The keys of `newgame crossword`.

use std::fmt;

use crate::game::{NewGame, Seed, TimeControl};
use crate::games::crossword::{Deal, Rules};
use crate::syntax::{Arguments, Key, KeyHelp, Keys, ParseError};

/// What follows `newgame crossword`.
///
/// ```
/// use tilewright::Session;
/// use tilewright::wgi::{Command, NewCrossword};
///
/// let (mut engine, mut keys) = (Session::new(), NewCrossword::default());
/// keys.rules = keys.rules.with_players(3)?;
/// engine.execute(&Command::NewCrossword(keys))?;
/// assert_eq!(engine.crossword().unwrap().bag_count(), 79);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewCrossword {
    /// The rules.
    pub rules: Rules,
    /// How the seed orders the bag.
    pub deal: Deal,
    /// Without one, a session counts up from 0.
    pub seed: Option<Seed>,
    /// Without one, the game is not timed.
    pub clock: Option<TimeControl>,
}

impl Keys for NewCrossword {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "deal",
            values: "shuffle|classic",
            meaning: "How the seed mixes the tiles",
            is_always_shown: false,
            read: |keys, arguments| keys.deal.read_kind(arguments),
            show: |keys| Some(keys.deal.kind_text()),
        },
        Key {
            name: "bag",
            values: "TILES",
            meaning: "The tiles to draw first, with ? for a blank",
            is_always_shown: false,
            read: |keys, arguments| keys.deal.read_stack(arguments),
            show: |keys| keys.deal.stack_text(),
        },
        Key {
            name: "seed",
            values: "N|random",
            meaning: "The same seed gives the same tiles",
            is_always_shown: false,
            read: |keys, arguments| Seed::read(arguments).map(|seed| keys.seed = Some(seed)),
            show: |keys| keys.seed.as_ref().map(Seed::to_string),
        },
        Key {
            name: "clock",
            values: TimeControl::VALUES,
            meaning: TimeControl::MEANING,
            is_always_shown: false,
            read: |keys, arguments| TimeControl::read(arguments).map(|clock| keys.clock = Some(clock)),
            show: |keys| keys.clock.map(|clock| clock.to_string()),
        },
    ];
}

impl NewGame for NewCrossword {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let (mut keys, mut rules) = (Self::default(), Rules::default());
        arguments.each_key(|key, rest| Ok(rules.read_key(key, rest)? || keys.read_key(key, rest)?))?;
        Ok(Self { rules: rules.checked()?, ..keys })
    }

    fn all_keys() -> Vec<KeyHelp> {
        Rules::help().into_iter().chain(Self::help()).collect()
    }

    fn seed(&self) -> Option<Seed> {
        self.seed
    }

    fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    fn with_seed(mut self, seed: Seed) -> Self {
        self.seed = Some(seed);
        self
    }
}

impl fmt::Display for NewCrossword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rules)?;
        self.write_keys(f)
    }
}
