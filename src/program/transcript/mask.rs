//! Writing a reply down without its unstable parts.

use std::slice;

use super::pattern::Pattern;
use super::request::{Request, is_final};

/// The data lines that may change in any reply.
const REMARKS: [&str; 2] = ["info", "warning"];

/// What may change in one reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    pub data: Data,
    pub last: Last,
}

/// Which data lines may come in any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// Remarks, and those with these first words.
    Kinds(&'static [&'static str]),
    All,
}

/// How much of a final line stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Last {
    Whole,
    Words(usize),
    /// Not even whether it is an error.
    Nothing,
}

impl Mask {
    pub const STABLE: Self = Self { data: Data::Kinds(&[]), last: Last::Whole };
    pub const ALL: Self = Self { data: Data::All, last: Last::Nothing };

    /// For a stable reply that can have these kinds of data line.
    pub fn stable_but_for_remarks(kinds: &'static [&'static str]) -> Self {
        let remark = kinds.iter().find(|kind| REMARKS.contains(kind));
        Self { data: Data::Kinds(remark.map_or(&[], slice::from_ref)), last: Last::Whole }
    }

    /// The stable part of one of the reply's lines.
    pub fn apply(self, line: &str) -> Pattern {
        let line = Request(line);
        line.prefix()
            .map_or_else(|| self.apply_bare(line.0), |it| self.apply_bare(line.unaddressed()).after(Some(it)))
    }

    fn apply_bare(self, line: &str) -> Pattern {
        if is_final(line) {
            return match self.last {
                Last::Nothing => Pattern::first_words(line, 0),
                _ if Request(line).is("error") => Pattern::first_words(line, 2),
                Last::Words(count) => Pattern::first_words(line, count),
                Last::Whole => Pattern::Exact(line.into()),
            };
        }
        let Data::Kinds(kinds) = self.data else { return Pattern::Lines(String::new()) };
        if line.starts_with("clock ") {
            // Of `clock CONTROL left TIMES`.
            return Pattern::first_words(line, 3);
        }
        let kind = kinds.iter().chain(&REMARKS).find(|&&kind| line.split(' ').next() == Some(kind));
        kind.map_or_else(|| Pattern::Exact(line.into()), |kind| Pattern::Lines(format!("{kind} ")))
    }

    /// The mark for data lines that may come another time, even if none came now.
    pub fn mark(self) -> Option<Pattern> {
        match self.data {
            Data::Kinds(kinds) => kinds.first().map(|kind| Pattern::Lines(format!("{kind} "))),
            Data::All => Some(Pattern::Lines(String::new())),
        }
    }
}
