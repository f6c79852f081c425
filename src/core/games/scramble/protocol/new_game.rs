//! The keys of `newgame scramble`.

use std::fmt;

use crate::game::{NewGame, Seed, TimeControl};
use crate::games::scramble::{Deal, Rules};
use crate::syntax::{Arguments, Key, KeyHelp, Keys, ParseError};

/// What follows `newgame scramble`.
///
/// ```
/// use tilewright::Session;
/// use tilewright::scramble::Rules;
/// use tilewright::wgi::{Command, NewScramble};
///
/// let (mut engine, mut keys) = (Session::new(), NewScramble::default());
/// keys.rules = Rules::tournament();
/// engine.execute(&Command::NewScramble(keys))?;
/// assert_eq!(engine.scramble().unwrap().rules(), Rules::tournament());
/// # Ok::<(), tilewright::wgi::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewScramble {
    /// The rules.
    pub rules: Rules,
    /// How the seed orders the bag.
    pub deal: Deal,
    /// Without one, a session counts up from 0.
    pub seed: Option<Seed>,
    /// Without one, the game is not timed.
    pub clock: Option<TimeControl>,
}

/// The keys of the deal. Those of the rules have a table of their own.
impl Keys for NewScramble {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "deal",
            values: "shuffle|classic",
            meaning: "How the bag is mixed",
            is_always_shown: false,
            read: |keys, arguments| keys.deal.read_kind(arguments),
            show: |keys| Some(keys.deal.kind_text()),
        },
        Key {
            name: "bag",
            values: "LETTERS",
            meaning: "The tiles to draw first",
            is_always_shown: false,
            read: |keys, arguments| keys.deal.read_stack(arguments),
            show: |keys| keys.deal.stack_text(),
        },
        Key {
            name: "seed",
            values: "N|random",
            meaning: "The same seed gives the same deal",
            is_always_shown: false,
            read: |keys, arguments| Seed::read(arguments).map(|seed| keys.seed = Some(seed)),
            show: |keys| keys.seed.map(|seed| seed.to_string()),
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

impl NewGame for NewScramble {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            Ok(keys.read_key(key, arguments)? || keys.rules.read_key(key, arguments)?)
        })?;
        Ok(Self { rules: keys.rules.checked()?, ..keys })
    }

    fn all_keys() -> Vec<KeyHelp> {
        [Rules::help(), Self::help()].concat()
    }

    fn seed(&self) -> Option<Seed> {
        self.seed
    }

    fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    fn with_seed(self, seed: Seed) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

impl fmt::Display for NewScramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules.fmt(f).and_then(|()| self.write_keys(f))
    }
}
