//! Reading what follows a command's name.

use arrayvec::{ArrayString, ArrayVec};
use nom::bytes::complete::{tag_no_case, take_till1};
use nom::character::complete::{self as character, space0};
use nom::combinator::{all_consuming, verify};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser};

use super::{Error, ErrorCode, Keyword, Verb};
use crate::text::Quoted;

const LONGEST_KEY: usize = 16;
const MOST_KEYS: usize = 16;

/// A piece of grammar. [`Arguments`] words the errors, so these carry none.
pub(super) type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

pub(super) fn token(input: &str) -> Parsed<'_, &str> {
    preceded(space0, take_till1(is_space)).parse(input)
}

/// `10x10`, as rows and columns.
pub(super) fn dimensions(input: &str) -> Parsed<'_, (usize, usize)> {
    separated_pair(character::usize, tag_no_case("x"), character::usize).parse(input)
}

/// The unread part of a command. A missing piece is a `syntax` error, and a malformed value a `bad-value`.
pub(super) struct Arguments<'a> {
    verb: Verb,
    rest: &'a str,
    keys: ArrayVec<&'a str, MOST_KEYS>,
}

impl<'a> Arguments<'a> {
    pub fn new(verb: Verb, rest: &'a str) -> Self {
        Self { verb, rest, keys: ArrayVec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.chars().all(is_space)
    }

    /// Reads `piece` if it comes next.
    pub fn optional<T>(&mut self, piece: impl Parser<&'a str, Output = T, Error = ()>) -> Option<T> {
        let (rest, value) = preceded(space0, piece).parse(self.rest).ok()?;
        self.rest = rest;
        Some(value)
    }

    /// Reads `piece`, or says that `what` was expected.
    pub fn expect<T>(
        &mut self,
        what: &str,
        piece: impl Parser<&'a str, Output = T, Error = ()>,
    ) -> Result<T, Error> {
        self.optional(piece).ok_or_else(|| self.expected(what))
    }

    /// Reads `literal` if it is the next word.
    pub fn skip(&mut self, literal: &str) -> bool {
        // Not `tag_no_case`, which takes the Kelvin sign for a K and then cuts it in two.
        self.optional(verify(token, |word: &str| word.eq_ignore_ascii_case(literal))).is_some()
    }

    pub fn literal(&mut self, literal: &str) -> Result<(), Error> {
        if self.skip(literal) { Ok(()) } else { Err(self.expected(literal)) }
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str, Error> {
        self.expect(what, token)
    }

    /// Reads one word, all of which must be `what`.
    pub fn value<T>(
        &mut self,
        what: &str,
        piece: impl Parser<&'a str, Output = T, Error = ()>,
    ) -> Result<T, Error> {
        let word = self.word(what)?;
        let refusal =
            |_| ErrorCode::BadValue.because(format!("{} takes {what}, not {}", self.subject(), Quoted(word)));
        all_consuming(piece).parse(word).map(|(_, value)| value).map_err(refusal)
    }

    /// Reads a whole number that fits `N`.
    pub fn number<N: TryFrom<u64>>(&mut self) -> Result<N, Error> {
        let what = match size_of::<N>() {
            1 => "a whole number from 0 to 255",
            4 => "a whole number that fits 32 bits",
            _ => "a whole number that fits 64 bits",
        };
        self.value(what, character::u64.map_res(N::try_from))
    }

    pub fn keyword<K: Keyword>(&mut self) -> Result<K, Error> {
        match self.optional(token) {
            Some(name) => K::value_of(&self.subject(), name),
            None => Err(self.expected(&format!("one of {}", K::names().join(", ")))),
        }
    }

    /// Reads keys to the end of the line. `read` gets each in lower case, reads its value, and says
    /// whether it knew the key.
    pub fn each_key(
        &mut self,
        mut read: impl FnMut(&str, &mut Self) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        while let Some(key) = self.optional(token) {
            if self.keys.iter().any(|seen| seen.eq_ignore_ascii_case(key)) {
                return Err(ErrorCode::Syntax.because(format!("{} is given twice", Quoted(key))));
            }
            let mut lower = ArrayString::<LONGEST_KEY>::from(key).unwrap_or_default();
            lower.make_ascii_lowercase();
            if self.keys.try_push(key).is_err() || !read(&lower, self)? {
                return Err(self.misuse(&format!("{} is not a key here", Quoted(key))));
            }
        }
        Ok(())
    }

    /// All that is left, without the spaces around it.
    pub fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest).trim_matches(is_space)
    }

    pub fn finish(&self) -> Result<(), Error> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> Error {
        let found =
            token(self.rest).map_or("the end of the line".into(), |(_, word)| Quoted(word).to_string());
        self.misuse(&format!("expected {what}, found {found}"))
    }

    pub fn misuse(&self, fault: &str) -> Error {
        ErrorCode::Syntax.because(format!("{fault}; usage: {}", self.verb.usage()))
    }

    /// The key whose value is being read, or else the command.
    fn subject(&self) -> String {
        self.keys.last().map_or(self.verb.name(), |key| key).to_ascii_lowercase()
    }
}

/// Writes ` key value` if there is a value.
pub(super) fn write_key(
    f: &mut std::fmt::Formatter<'_>,
    key: &str,
    value: Option<impl std::fmt::Display>,
) -> std::fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {key} {value}"))
}
