//! Tables of keys. One row is all that a key needs to be parsed, printed, and offered as a flag and in help.

use std::fmt;

use super::{Arguments, ParseError};

/// The [`Key::values`] of a key that is read by [`Arguments::switch`]. As a flag, it may stand alone for `on`.
pub const SWITCH: &str = "off|on";

/// How a switch is written.
pub fn switch(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.into()
}

/// One key of a `T`.
pub struct Key<T> {
    pub name: &'static str,
    /// As a usage line shows them: `RxC`, `length|values`; or empty, for a key that stands alone.
    pub values: &'static str,
    pub meaning: &'static str,
    /// Whether it is printed even at its default. No new key is, so that older engines can read our lines.
    pub is_always_shown: bool,
    pub read: fn(&mut T, &mut Arguments<'_>) -> Result<(), ParseError>,
    /// The value as text; `None` if there is none to write.
    pub show: fn(&T) -> Option<String>,
}

impl<T: Default> Key<T> {
    pub fn default_text(&self) -> Option<String> {
        (self.show)(&T::default())
    }
}

/// What help says of a [`Key`]. It displays as in a usage line: `[size RxC]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub name: &'static str,
    pub values: &'static str,
    pub meaning: &'static str,
}

impl KeyHelp {
    pub fn without(mut keys: Vec<Self>, names: &[&str]) -> Vec<Self> {
        keys.retain(|key| !names.contains(&key.name));
        keys
    }
}

impl fmt::Display for KeyHelp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}]", pair(self.name, self.values))
    }
}

/// A value that is written as `key value` pairs, in any order.
pub trait Keys: Default + 'static {
    /// In the order in which they are printed.
    const KEYS: &[Key<Self>];

    /// Reads the value of `key` if that is one of ours, and says whether it is.
    fn read_key(&mut self, key: &str, arguments: &mut Arguments<'_>) -> Result<bool, ParseError> {
        let known = Self::KEYS.iter().find(|known| known.name == key);
        known.map_or(Ok(false), |known| (known.read)(self, arguments).map(|()| true))
    }

    /// Reads our keys to the end of the line, over these values.
    fn read_keys(mut self, arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        arguments.each_key(|key, arguments| self.read_key(key, arguments)).map(|()| self)
    }

    /// Each `key value` that is to be printed.
    fn pairs(&self) -> impl Iterator<Item = String> {
        Self::KEYS.iter().filter_map(|key| {
            let value = (key.show)(self)?;
            (key.is_always_shown || key.default_text().as_ref() != Some(&value))
                .then(|| pair(key.name, &value))
        })
    }

    /// Writes the pairs, with a space before each.
    fn write_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pairs().try_for_each(|pair| write!(f, " {pair}"))
    }

    /// The pairs with spaces between them.
    fn keys_text(&self) -> String {
        Vec::from_iter(self.pairs()).join(" ")
    }

    /// What help says of each key.
    fn help() -> Vec<KeyHelp> {
        Self::KEYS
            .iter()
            .map(|&Key { name, values, meaning, .. }| KeyHelp { name, values, meaning })
            .collect()
    }
}

impl ParseError {
    /// For text that is only a `T`'s keys, each of which is a `noun`: an unknown one is answered with the list.
    pub(crate) fn listing_keys<T: Keys>(self, noun: &str) -> Self {
        let Self::UnknownKey(key) = self else { return self };
        let names = Vec::from_iter(T::KEYS.iter().map(|key| key.name)).join(", ");
        Self::Expected { wanted: format!("a {noun} ({names})"), found: Some(key) }
    }
}

fn pair(name: &str, value: &str) -> String {
    if value.is_empty() { name.into() } else { format!("{name} {value}") }
}
