//! The keys of `newgame boggle`.

use std::fmt;

use crate::game::{NewGame, Seed, TimeControl};
use crate::games::boggle::{Order, RuleKeys, Rules, Tray, TrayKeys};
use crate::syntax::{Arguments, Key, KeyHelp, Keys, ParseError};

/// What follows `newgame boggle`. For keys that roll a tray, parse a [`Command`](crate::wgi::Command).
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
    /// Without one, the game is not timed.
    pub clock: Option<TimeControl>,
}

/// The keys beside the tray's and the rules'.
impl Keys for NewBoggle {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "seed",
            values: "N|random",
            meaning: "The same seed rolls the same tray",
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

impl NewBoggle {
    /// A round on this tray.
    pub fn new(tray: &Tray, rules: &Rules) -> Self {
        let tray = TrayKeys { tray: Some(tray.to_string()), ..TrayKeys::default() };
        Self { tray, rules: rules.into(), ..Self::default() }
    }
}

impl NewGame for NewBoggle {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        arguments.each_key(|key, arguments| {
            Ok(keys.tray.read_key(key, arguments)?
                || keys.rules.read_key(key, arguments)?
                || keys.read_key(key, arguments)?)
        })?;
        Ok(keys)
    }

    fn all_keys() -> Vec<KeyHelp> {
        [TrayKeys::help(), Self::help(), RuleKeys::help()].concat()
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

    fn is_stable(&self) -> bool {
        self.tray.order == Order::default()
    }
}

impl fmt::Display for NewBoggle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &Vec::from_iter(self.tray.pairs().chain(self.rules.pairs()).chain(self.pairs())).join(" "),
        )
    }
}
