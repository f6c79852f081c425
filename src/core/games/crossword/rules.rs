//! The rule keys of a game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tilewright_tables::MAX_RACK;

use super::{Layout, Player};
use crate::syntax::{Arguments, Key, Keys, ParseError, SWITCH, keyword_from_str, switch};

const RACK_SIZES: RangeInclusive<usize> = 2..=MAX_RACK;
const PLAYERS: RangeInclusive<usize> = 2..=4;
const BINGOS: RangeInclusive<usize> = 0..=10_000;
const EXCHANGE_MINIMUMS: RangeInclusive<usize> = 1..=255;
const ZERO_LIMITS: RangeInclusive<usize> = 1..=255;

/// What becomes of a phony, which is a play with a word that the list lacks. Under every rule but `void` it stands
/// unless the next player challenges it, and the rules differ in what a wrong challenge costs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ChallengeRule {
    /// A phony is refused, so there are no challenges.
    Void,
    /// A wrong challenge costs nothing.
    Single,
    /// A wrong challenge costs the turn.
    Double,
    /// A wrong challenge gives the play's owner 5 points.
    #[strum(serialize = "5pt")]
    FivePoints,
    /// A wrong challenge gives the play's owner 10 points.
    #[strum(serialize = "10pt")]
    TenPoints,
}

keyword_from_str!(ChallengeRule, "challenge");

impl ChallengeRule {
    /// What a wrong challenge gives the play's owner.
    pub fn bonus(self) -> u32 {
        match self {
            Self::FivePoints => 5,
            Self::TenPoints => 10,
            Self::Void | Self::Single | Self::Double => 0,
        }
    }
}

/// How the last rack counts when one of two players goes out. The spread is the same either way.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GoingOut {
    /// The player who is out gains twice its value.
    Double,
    /// Its owner loses its value, and the player who is out gains that. Three or four players always count so.
    Transfer,
}

keyword_from_str!(GoingOut, "goingout");

/// Rules that can be played. They are read and written as the keys of `newgame crossword`.
///
/// ```
/// use tilewright::crossword::{ChallengeRule, Rules};
///
/// let rules: Rules = "players 3 challenge 5pt".parse()?;
/// assert_eq!(rules, Rules::default().with_players(3)?.with_challenge(ChallengeRule::FivePoints));
/// assert_eq!(rules.to_string(), "layout standard racksize 7 bingo 50 players 3 challenge 5pt openracks off");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    layout: Layout,
    rack_size: usize,
    bingo: usize,
    players: usize,
    challenge: ChallengeRule,
    open_racks: bool,
    exchange_minimum: usize,
    /// Unless it is three for each player.
    max_zeros: Option<usize>,
    going_out: GoingOut,
}

/// The standard board, two players with racks of 7, 50 for a bingo, and no phonies.
impl Default for Rules {
    fn default() -> Self {
        Self {
            layout: Layout::standard(),
            rack_size: 7,
            bingo: 50,
            players: 2,
            challenge: ChallengeRule::Void,
            open_racks: false,
            exchange_minimum: 7,
            max_zeros: None,
            going_out: GoingOut::Double,
        }
    }
}

/// Keys are read unchecked. [`Rules::checked`] must follow.
impl Keys for Rules {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "layout",
            values: "standard|super|ROWS",
            meaning: "The board: 15x15, 21x21, or rows of the marks . 2 3 4 D T Q",
            is_always_shown: true,
            read: |rules, arguments| Layout::read(arguments).map(|layout| rules.layout = layout),
            show: |rules| Some(rules.layout.to_string()),
        },
        Key {
            name: "racksize",
            values: "N",
            meaning: "How many tiles a rack holds, 2 to 8",
            is_always_shown: true,
            read: |rules, arguments| arguments.count().map(|tiles| rules.rack_size = tiles),
            show: |rules| Some(rules.rack_size.to_string()),
        },
        Key {
            name: "bingo",
            values: "N",
            meaning: "Points for playing a whole rack",
            is_always_shown: true,
            read: |rules, arguments| arguments.count().map(|points| rules.bingo = points),
            show: |rules| Some(rules.bingo.to_string()),
        },
        Key {
            name: "players",
            values: "N",
            meaning: "How many play, 2 to 4",
            is_always_shown: true,
            read: |rules, arguments| arguments.count().map(|players| rules.players = players),
            show: |rules| Some(rules.players.to_string()),
        },
        Key {
            name: "challenge",
            values: "void|single|double|5pt|10pt",
            meaning: "Refuse phonies, or else what a wrong challenge costs: nothing, the turn, or points",
            is_always_shown: true,
            read: |rules, arguments| arguments.keyword().map(|rule| rules.challenge = rule),
            show: |rules| Some(rules.challenge.to_string()),
        },
        Key {
            name: "openracks",
            values: SWITCH,
            meaning: "Let each player know every rack",
            is_always_shown: true,
            read: |rules, arguments| arguments.switch().map(|is_on| rules.open_racks = is_on),
            show: |rules| Some(switch(rules.open_racks)),
        },
        Key {
            name: "exchangemin",
            values: "N",
            meaning: "The fewest tiles in the bag that allow an exchange",
            is_always_shown: false,
            read: |rules, arguments| arguments.count().map(|tiles| rules.exchange_minimum = tiles),
            show: |rules| Some(rules.exchange_minimum.to_string()),
        },
        Key {
            name: "maxzeros",
            values: "N",
            meaning: "So many scoreless turns in a row end the game; by default three for each player",
            is_always_shown: false,
            read: |rules, arguments| arguments.count().map(|turns| rules.max_zeros = Some(turns)),
            show: |rules| rules.max_zeros.map(|turns| turns.to_string()),
        },
        Key {
            name: "goingout",
            values: "double|transfer",
            meaning: "Going out gains twice the other rack, or takes its value from its owner",
            is_always_shown: false,
            read: |rules, arguments| arguments.keyword().map(|rule| rules.going_out = rule),
            show: |rules| Some(rules.going_out.to_string()),
        },
    ];
}

/// A rule whose number is out of range.
///
/// ```
/// let error = tilewright::crossword::Rules::default().with_players(5).unwrap_err();
/// assert_eq!(error.to_string(), "players 5 is out of range: it goes from 2 to 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} {value} is out of range: it goes from {} to {}", .range.start(), .range.end())]
#[non_exhaustive]
pub struct RulesError {
    /// The rule's key.
    pub key: &'static str,
    /// What it was given.
    pub value: usize,
    /// What it takes.
    pub range: RangeInclusive<usize>,
}

impl From<RulesError> for ParseError {
    fn from(error: RulesError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl Rules {
    /// The board.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many tiles a full rack holds.
    pub fn rack_size(&self) -> usize {
        self.rack_size
    }

    /// What a play of [`Rules::rack_size`] tiles scores beyond its words.
    pub fn bingo(&self) -> u32 {
        self.bingo as u32
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The players, in the order of their turns.
    pub fn seats(&self) -> impl Iterator<Item = Player> + use<> {
        (1..=self.players).filter_map(Player::new)
    }

    /// What becomes of a phony.
    pub fn challenge(&self) -> ChallengeRule {
        self.challenge
    }

    /// Whether each player may know every rack.
    pub fn open_racks(&self) -> bool {
        self.open_racks
    }

    /// The fewest tiles in the bag that allow an exchange.
    pub fn exchange_minimum(&self) -> usize {
        self.exchange_minimum
    }

    /// So many scoreless turns in a row end the game.
    pub fn max_zeros(&self) -> usize {
        self.max_zeros.unwrap_or(3 * self.players)
    }

    /// How the last racks count when a player goes out.
    pub fn going_out(&self) -> GoingOut {
        if self.players == 2 { self.going_out } else { GoingOut::Transfer }
    }

    /// Changes [`Rules::layout`].
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Changes [`Rules::rack_size`], to 2 to 8.
    pub fn with_rack_size(self, tiles: usize) -> Result<Self, RulesError> {
        Self { rack_size: tiles, ..self }.checked()
    }

    /// Changes [`Rules::bingo`], to at most 10,000.
    pub fn with_bingo(self, points: u32) -> Result<Self, RulesError> {
        Self { bingo: points as usize, ..self }.checked()
    }

    /// Changes [`Rules::players`], to 2 to 4.
    pub fn with_players(self, players: usize) -> Result<Self, RulesError> {
        Self { players, ..self }.checked()
    }

    /// Changes [`Rules::challenge`].
    pub fn with_challenge(self, challenge: ChallengeRule) -> Self {
        Self { challenge, ..self }
    }

    /// Changes [`Rules::open_racks`].
    pub fn with_open_racks(self, are_open: bool) -> Self {
        Self { open_racks: are_open, ..self }
    }

    /// Changes [`Rules::exchange_minimum`], to 1 to 255.
    pub fn with_exchange_minimum(self, tiles: usize) -> Result<Self, RulesError> {
        Self { exchange_minimum: tiles, ..self }.checked()
    }

    /// Changes [`Rules::max_zeros`], to 1 to 255.
    pub fn with_max_zeros(self, turns: usize) -> Result<Self, RulesError> {
        Self { max_zeros: Some(turns), ..self }.checked()
    }

    /// Changes [`Rules::going_out`] for two players.
    pub fn with_going_out(self, going_out: GoingOut) -> Self {
        Self { going_out, ..self }
    }

    /// Reads rule keys, such as `layout super bingo 35`, over these rules.
    #[doc(hidden)]
    pub fn with_keys(self, text: &str) -> Result<Self, ParseError> {
        let arguments = &mut Arguments::new("the rules", text);
        arguments.skip("crossword");
        Ok(self.read_keys(arguments).map_err(|error| error.listing_keys::<Self>("rule"))?.checked()?)
    }

    pub(crate) fn checked(self) -> Result<Self, RulesError> {
        let check = |key, value, range: RangeInclusive<usize>| match range.contains(&value) {
            true => Ok(()),
            false => Err(RulesError { key, value, range }),
        };
        check("racksize", self.rack_size, RACK_SIZES)?;
        check("bingo", self.bingo, BINGOS)?;
        check("players", self.players, PLAYERS)?;
        check("exchangemin", self.exchange_minimum, EXCHANGE_MINIMUMS)?;
        check("maxzeros", self.max_zeros(), ZERO_LIMITS)?;
        Ok(Self { max_zeros: self.max_zeros.filter(|&turns| turns != 3 * self.players), ..self })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keys_text())
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::default().with_keys(text)
    }
}
