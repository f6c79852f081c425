//! One prefix or suffix rule.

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
        match self.condition.0.first() {
            Some(Class { is_negated: false, characters }) => {
                characters.chars().fold(0, |bits, c| bits | edge_bit(c))
            }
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
pub(super) struct Condition(Vec<Class>);

#[derive(Debug)]
struct Class {
    is_negated: bool,
    characters: String,
}

impl Condition {
    /// Reads characters, `.`, `[abc]` and `[^abc]`.
    pub fn parse(pattern: &str, side: Side) -> Self {
        let (mut classes, mut characters) = (Vec::new(), pattern.chars());
        while let Some(character) = characters.next() {
            classes.push(match character {
                '.' => Class { is_negated: true, characters: String::new() },
                '[' => {
                    let inside: String = characters.by_ref().take_while(|&inner| inner != ']').collect();
                    let negated = inside.strip_prefix('^');
                    Class { is_negated: negated.is_some(), characters: negated.unwrap_or(&inside).to_owned() }
                }
                _ => Class { is_negated: false, characters: character.into() },
            });
        }
        if side == Side::Suffix {
            classes.reverse();
        }
        Self(classes)
    }

    fn matches(&self, mut inwards: impl Iterator<Item = char>) -> bool {
        self.0
            .iter()
            .all(|class| inwards.next().is_some_and(|c| class.characters.contains(c) != class.is_negated))
    }
}
