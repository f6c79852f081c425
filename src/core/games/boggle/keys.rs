//! The rules as text. This table drives the protocol's keys, the flags and their help.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete as character;

use super::{Bonus, Player, Rules, Scoring};
use crate::lexicon::MAX_WORD_LENGTH;
use crate::syntax::{Arguments, Key, Keys, ParseError, SWITCH, switch};

/// The rules that were named, to be laid over a round's, the dice's or the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct RuleKeys {
    min_length: Option<usize>,
    scoring: Option<Scoring>,
    common: Option<u8>,
    bonus: Option<Bonus>,
    wrap: Option<bool>,
    players: Option<usize>,
    cancel: Option<bool>,
}

impl Keys for RuleKeys {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "minlength",
            values: "N",
            meaning: "The fewest letters that count: 3, or 4 with the bigger dice",
            is_always_shown: false,
            read: |keys, arguments| {
                let length = character::usize.map_opt(|it| (1..=MAX_WORD_LENGTH).contains(&it).then_some(it));
                arguments.value("a length from 1 to 64", length).map(|it| keys.min_length = Some(it))
            },
            show: |keys| keys.min_length.map(|length| length.to_string()),
        },
        Key {
            name: "scoring",
            values: "standard|superbig|wordhunt|values|TABLE",
            meaning: "What a word is worth; a table such as 3:1,5:2,8:11 gives the points from each length up",
            is_always_shown: false,
            read: |keys, arguments| Scoring::read(arguments).map(|it| keys.scoring = Some(it)),
            show: |keys| keys.scoring.as_ref().map(Scoring::to_string),
        },
        Key {
            name: "common",
            values: "N",
            meaning: "Count only words this common: 10 is everyday, 35 a pocket dictionary, 80 everything",
            is_always_shown: false,
            read: |keys, arguments| arguments.number().map(|it| keys.common = Some(it)),
            show: |keys| keys.common.map(|size| size.to_string()),
        },
        Key {
            name: "bonus",
            values: "ROWS",
            meaning: "A mark for each cell, as in ../3D: 2 and 3 multiply a letter's value, D and T the word",
            is_always_shown: false,
            read: |keys, arguments| Bonus::read(arguments).map(|it| keys.bonus = Some(it)),
            show: |keys| keys.bonus.as_ref().map(Bonus::to_string),
        },
        Key {
            name: "wrap",
            values: SWITCH,
            meaning: "Join the tray's opposite edges",
            is_always_shown: false,
            read: |keys, arguments| arguments.switch().map(|it| keys.wrap = Some(it)),
            show: |keys| keys.wrap.map(switch),
        },
        Key {
            name: "players",
            values: "N",
            meaning: "How many play, from 1 to 8",
            is_always_shown: false,
            read: |keys, arguments| Player::read(arguments).map(|last| keys.players = Some(last.number())),
            show: |keys| keys.players.map(|count| count.to_string()),
        },
        Key {
            name: "cancel",
            values: SWITCH,
            meaning: "A word that two players find counts for neither, unless this is off",
            is_always_shown: false,
            read: |keys, arguments| arguments.switch().map(|it| keys.cancel = Some(it)),
            show: |keys| keys.cancel.map(switch),
        },
    ];
}

impl RuleKeys {
    pub fn over(&self, base: Rules) -> Rules {
        Rules {
            min_length: self.min_length.unwrap_or(base.min_length),
            scoring: self.scoring.clone().unwrap_or(base.scoring),
            common: self.common.or(base.common),
            bonus: self.bonus.clone().or(base.bonus),
            wrap: self.wrap.unwrap_or(base.wrap),
            players: self.players.unwrap_or(base.players),
            cancel: self.cancel.unwrap_or(base.cancel),
        }
    }
}

/// Names `minlength` and `scoring`, and any other rule that is not at its default.
impl From<&Rules> for RuleKeys {
    fn from(rules: &Rules) -> Self {
        let (Rules { min_length, scoring, common, bonus, wrap, players, cancel }, usual) =
            (rules.clone(), Rules::default());
        Self {
            min_length: Some(min_length),
            scoring: Some(scoring),
            common,
            bonus,
            wrap: (wrap != usual.wrap).then_some(wrap),
            players: (players != usual.players).then_some(players),
            cancel: (cancel != usual.cancel).then_some(cancel),
        }
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let keys = Arguments::whole("rules", text, |arguments| RuleKeys::default().read_keys(arguments))?;
        Ok(keys.over(Self::default()))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&RuleKeys::from(self).keys_text())
    }
}
