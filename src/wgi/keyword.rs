//! Values that the protocol writes as one of a few words.

use super::{Error, ErrorCode};
use crate::scramble::{Ending, Player, Scoring};
use crate::search::scramble::Level;
use crate::text::Quoted;

/// A type whose every value has a name.
pub trait Keyword: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    /// The value with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|&&(_, value)| value == self).map_or("", |&(name, _)| name)
    }

    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }

    /// Like [`Keyword::named`], with an error that lists what `key` takes.
    fn value_of(key: &str, name: &str) -> Result<Self, Error> {
        let choices = || Self::names().join(", ");
        Self::named(name).ok_or_else(|| {
            ErrorCode::BadValue.because(format!("{key} is one of {}, not {}", choices(), Quoted(name)))
        })
    }

    /// The name that `typed` is most likely a slip for.
    fn nearest(typed: &str) -> Option<&'static str> {
        let typed: String = typed.chars().take(32).flat_map(char::to_lowercase).collect();
        let distances =
            Self::NAMES.iter().map(|&(name, _)| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
        let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
        (distance <= 1 + name.len() / 4).then_some(name)
    }
}

impl Keyword for bool {
    const NAMES: &'static [(&'static str, Self)] = &[("off", false), ("on", true)];
}

impl Keyword for Player {
    const NAMES: &'static [(&'static str, Self)] = &[("1", Self::One), ("2", Self::Two)];
}

impl Keyword for Scoring {
    const NAMES: &'static [(&'static str, Self)] = &[("length", Self::Length), ("values", Self::Values)];
}

impl Keyword for Ending {
    const NAMES: &'static [(&'static str, Self)] = &[("passes", Self::Passes), ("tiles", Self::Tiles)];
}

impl Keyword for Level {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("best", Self::Best),
        ("static", Self::Static),
        ("greedy", Self::Greedy),
        ("club", Self::Club),
        ("casual", Self::Casual),
        ("beginner", Self::Beginner),
    ];
}
