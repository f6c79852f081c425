//! One prefix or suffix rule.

use std::ops::Range;

use super::flags::Flags;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Prefix,
    Suffix,
}

#[derive(Debug)]
pub(super) struct Affix {
    pub side: Side,
    pub strip: String,
    pub append: String,
    pub condition: Condition,
    /// The affixes that may follow this one, and the special flags that it has.
    pub continuation: Flags,
    /// Whether it may go with an affix on the other side.
    pub crosses: bool,
}

impl Affix {
    /// Replaces the contents of `form` with `word` and this affix, if it fits. Some of the word must remain, unless
    /// `may_strip_all`.
    pub fn apply(&self, word: &str, may_strip_all: bool, form: &mut String) -> bool {
        let rest = match self.side {
            Side::Prefix => word.strip_prefix(&self.strip).filter(|_| self.condition.matches(word.chars())),
            Side::Suffix => {
                word.strip_suffix(&self.strip).filter(|_| self.condition.matches(word.chars().rev()))
            }
        };
        let Some(rest) = rest.filter(|rest| may_strip_all || !rest.is_empty()) else { return false };
        form.clear();
        form.extend(if self.side == Side::Prefix { [&self.append, rest] } else { [rest, &self.append] });
        true
    }

    /// The [`edge_bit`] of each character that a word may have on this side. Most rules fail on that alone.
    pub fn edges(&self) -> u64 {
        match self.condition.classes().next() {
            Some((false, characters)) => characters.chars().fold(0, |bits, c| bits | edge_bit(c)),
            _ => self.side.edge(&self.strip).map_or(u64::MAX, edge_bit),
        }
    }
}

impl Side {
    pub fn edge(self, word: &str) -> Option<char> {
        if self == Self::Prefix { word.chars().next() } else { word.chars().next_back() }
    }
}

pub(super) fn edge_bit(character: char) -> u64 {
    1 << (u32::from(character) % u64::BITS)
}

/// What a word's characters must be, from the affix's side inwards.
#[derive(Debug)]
pub(super) struct Condition {
    pattern: String,
    /// For each character: whether its class is negated, and where the pattern lists it.
    classes: Vec<(bool, Range<u16>)>,
}

impl Condition {
    /// Reads characters, `.`, `[abc]` and `[^abc]`, from a pattern of under 64 KiB.
    pub fn parse(pattern: &str, side: Side) -> Self {
        let (mut classes, mut characters) = (Vec::new(), pattern.char_indices());
        while let Some((at, character)) = characters.next() {
            let (is_negated, start, end) = match character {
                '.' => (true, at, at),
                '[' => {
                    let end =
                        characters.find(|&(_, inner)| inner == ']').map_or(pattern.len(), |(end, _)| end);
                    let is_negated = pattern[at..].starts_with("[^");
                    (is_negated, at + 1 + usize::from(is_negated), end)
                }
                _ => (false, at, at + character.len_utf8()),
            };
            classes.push((is_negated, start as u16..end as u16));
        }
        if side == Side::Suffix {
            classes.reverse();
        }
        Self { pattern: pattern.to_owned(), classes }
    }

    /// A bound on the work of matching.
    pub fn size(&self) -> usize {
        self.pattern.len()
    }

    fn classes(&self) -> impl Iterator<Item = (bool, &str)> {
        self.classes
            .iter()
            .map(|(is_negated, at)| (*is_negated, &self.pattern[at.start.into()..at.end.into()]))
    }

    fn matches(&self, mut inwards: impl Iterator<Item = char>) -> bool {
        self.classes()
            .all(|(is_negated, listed)| inwards.next().is_some_and(|c| listed.contains(c) != is_negated))
    }
}
