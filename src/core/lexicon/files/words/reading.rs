//! The suffixes that make a list read as an earlier release read it. Games and matches that it stored may need one.

use std::path::Path;

use crate::lexicon::WordList;

/// What a suffix after a list's name asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OlderReading {
    /// A `.dic` with the symbols and abbreviations that it marks with `KEEPCASE`.
    AnyCase,
    /// A `.dic` without its affixes.
    Stems,
    /// Any other file without its frequencies.
    Unranked,
}

impl OlderReading {
    /// The latest first.
    pub const ALL: [Self; 3] = [Self::AnyCase, Self::Stems, Self::Unranked];
    /// Those that change which words there are.
    pub const OF_WORDS: [Self; 2] = [Self::AnyCase, Self::Stems];

    fn suffix(self) -> &'static str {
        match self {
            Self::AnyCase => "#anycase",
            Self::Stems => "#stems",
            Self::Unranked => "#unranked",
        }
    }

    /// The name that reads a list in this way, if it is a file of the right kind and its name has no suffix yet.
    pub fn name(self, list: &str) -> Option<String> {
        let is_plain_file = !WordList::is_built_in(list) && Self::split(list).1.is_none();
        (is_plain_file && has_extension(list, "dic") != (self == Self::Unranked))
            .then(|| format!("{list}{}", self.suffix()))
    }

    /// A name's path, and what its suffix asks for.
    pub(super) fn split(name: &str) -> (&str, Option<Self>) {
        let parts = Self::ALL
            .into_iter()
            .find_map(|reading| Some((name.strip_suffix(reading.suffix())?, Some(reading))));
        parts.unwrap_or((name, None))
    }
}

pub(super) fn has_extension(path: &str, extension: &str) -> bool {
    Path::new(path).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
