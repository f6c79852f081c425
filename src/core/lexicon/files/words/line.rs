//! One line of a list that has no header.

use super::tokens::{SEPARATORS, bare_tiles, continues_phrase, has_letters, is_in_capitals, is_word};
use crate::lexicon::files::table::is_comment;
use crate::lexicon::files::text::after;

/// How many of a line's words say what kind of line it is.
pub(super) const SAMPLE_WORDS: usize = 32;

/// A line that has a word.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub word: &'a str,
    /// The word after a space, if the two could be a phrase.
    pub next: Option<&'a str>,
    pub rest: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str, separators: &[char]) -> Option<Self> {
        let text = text.split(" # ").next().filter(|text| !is_comment(text))?;
        text.split(separators).find_map(|field| {
            let mut tokens = field.split_whitespace().skip_while(|token| !is_word(token));
            let first = tokens.next()?;
            let next = tokens.next().filter(|next| continues_phrase(next) && !first.ends_with(':'));
            // Hunspell's flags follow a slash.
            let word = bare_tiles(first.split('/').next().unwrap_or(first));
            Some(Self { text, word, next, rest: after(first, text) })
        })
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        tokens(self.text).filter(|token| is_word(token)).take(SAMPLE_WORDS)
    }

    pub fn has_number(self) -> bool {
        tokens(self.text).take(SAMPLE_WORDS).any(|token| token.contains(char::is_numeric) && !is_word(token))
    }

    /// As in `FIG a sweet fruit`.
    pub fn is_defined_by_case(self) -> bool {
        is_in_capitals(self.word) && self.rest.contains(char::is_lowercase)
    }

    pub fn definition(self) -> &'a str {
        let start = self.rest.find(|it: char| it.is_alphabetic() || "([{<\"“".contains(it));
        let text = &self.rest[start.unwrap_or(self.rest.len())..];
        let text = text.split('\t').next().unwrap_or(text).trim_end_matches(SEPARATORS);
        if has_letters(text) { text } else { "" }
    }
}

pub(super) fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it) || it == ':')
        .filter(|token| !token.is_empty())
}

/// Whether more than so many tenths of the items pass.
pub(super) fn over<T: Copy>(tenths: usize, items: &[T], test: impl Fn(T) -> bool) -> bool {
    items.iter().filter(|&&item| test(item)).count() * 10 > items.len() * tenths
}
