//! Reading a line word by word.

use std::fmt::{self, Write};

use arrayvec::{ArrayString, ArrayVec};
use nom::bytes::complete::{tag_no_case, take_till1};
use nom::character::complete::{self as character, space0};
use nom::combinator::{all_consuming, verify};
use nom::sequence::{preceded, separated_pair};
use nom::{IResult, Parser};

use super::{Keyword, ParseError};

const LONGEST_KEY: usize = 16;
const MOST_KEYS: usize = 32;

/// A piece of grammar. [`Arguments`] words the errors, so these carry none.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

pub fn token(input: &str) -> Parsed<'_, &str> {
    preceded(space0, take_till1(is_space)).parse(input)
}

/// `10x10`, as rows and columns.
pub fn dimensions(input: &str) -> Parsed<'_, (usize, usize)> {
    separated_pair(character::usize, tag_no_case("x"), character::usize).parse(input)
}

/// The unread part of a line.
#[derive(Clone)]
pub struct Arguments<'a> {
    /// What errors call the value, where no key comes before it.
    subject: &'static str,
    rest: &'a str,
    keys: ArrayVec<&'a str, MOST_KEYS>,
}

impl<'a> Arguments<'a> {
    pub fn new(subject: &'static str, rest: &'a str) -> Self {
        Self { subject, rest, keys: ArrayVec::new() }
    }

    /// Other text, whose errors name the same subject.
    pub fn with_rest<'b>(&self, rest: &'b str) -> Arguments<'b> {
        Arguments::new(self.subject, rest)
    }

    /// Reads all of `text` with `read`.
    pub fn whole<T>(
        subject: &'static str,
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let mut arguments = Self::new(subject, text);
        let value = read(&mut arguments)?;
        arguments.finish().map(|()| value)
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
    ) -> Result<T, ParseError> {
        self.optional(piece).ok_or_else(|| self.expected(what))
    }

    /// Reads `literal` if it is the next word.
    pub fn skip(&mut self, literal: &str) -> bool {
        // Not `tag_no_case`, which takes the Kelvin sign for a K and then cuts it in two.
        self.optional(verify(token, |word: &str| word.eq_ignore_ascii_case(literal))).is_some()
    }

    pub fn literal(&mut self, literal: &str) -> Result<(), ParseError> {
        if self.skip(literal) { Ok(()) } else { Err(self.expected(literal)) }
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str, ParseError> {
        self.expect(what, token)
    }

    /// Reads one word, all of which must be `what`.
    pub fn value<T>(
        &mut self,
        what: &str,
        piece: impl Parser<&'a str, Output = T, Error = ()>,
    ) -> Result<T, ParseError> {
        let word = self.word(what)?;
        let refusal =
            |_| ParseError::BadValue { key: self.subject(), wanted: what.into(), found: word.into() };
        all_consuming(piece).parse(word).map(|(_, value)| value).map_err(refusal)
    }

    /// Reads a whole number that fits `N`.
    pub fn number<N: TryFrom<u64>>(&mut self) -> Result<N, ParseError> {
        let what = match size_of::<N>() {
            1 => "a whole number from 0 to 255",
            4 => "a whole number that fits 32 bits",
            _ => "a whole number that fits 64 bits",
        };
        self.value(what, character::u64.map_res(N::try_from))
    }

    /// Reads a length or a place, by the same rule where `usize` has only 32 bits. Nothing is as long as the largest.
    pub fn count(&mut self) -> Result<usize, ParseError> {
        self.number::<u64>().map(|count| count.try_into().unwrap_or(usize::MAX))
    }

    /// Reads `key` and its number.
    pub fn field<N: TryFrom<u64>>(&mut self, key: &str) -> Result<N, ParseError> {
        self.literal(key).and_then(|()| self.number())
    }

    /// Reads `key` and its number, if they come next.
    pub fn optional_field<N: TryFrom<u64>>(&mut self, key: &str) -> Result<Option<N>, ParseError> {
        self.skip(key).then(|| self.number()).transpose()
    }

    pub fn keyword<K: Keyword>(&mut self) -> Result<K, ParseError> {
        match self.optional(token) {
            Some(name) => K::value_of(&self.subject(), name),
            None => Err(self.expected(&format!("one of {}", K::names().join(", ")))),
        }
    }

    /// Reads `off` or `on`.
    pub fn switch(&mut self) -> Result<bool, ParseError> {
        #[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "lowercase")]
        enum Switch {
            Off,
            On,
        }
        self.keyword().map(|switch| matches!(switch, Switch::On))
    }

    /// Reads keys to the end of the line. `read` gets each in lower case, reads its value, and says
    /// whether it knew the key.
    pub fn each_key(
        &mut self,
        mut read: impl FnMut(&str, &mut Self) -> Result<bool, ParseError>,
    ) -> Result<(), ParseError> {
        while let Some(key) = self.optional(token) {
            if self.keys.iter().any(|seen| seen.eq_ignore_ascii_case(key)) {
                return Err(ParseError::RepeatedKey(key.into()));
            }
            let mut lower = ArrayString::<LONGEST_KEY>::from(key).unwrap_or_default();
            lower.make_ascii_lowercase();
            if self.keys.try_push(key).is_err() || !read(&lower, self)? {
                return Err(ParseError::UnknownKey(key.into()));
            }
        }
        Ok(())
    }

    /// Reads in the first of some ways that succeeds. If none does, the error is the first one's.
    pub fn first_of<Way, T>(
        &mut self,
        ways: impl IntoIterator<Item = Way>,
        mut read: impl FnMut(Way, &mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let (rest, keys, mut first_fault) = (self.rest, self.keys.len(), None);
        for way in ways {
            match read(way, self) {
                Ok(value) => return Ok(value),
                Err(fault) => first_fault.get_or_insert(fault),
            };
            self.rest = rest;
            self.keys.truncate(keys);
        }
        Err(first_fault.unwrap_or_else(|| self.expected("something else")))
    }

    /// Reads one item or more, with commas between them.
    pub fn list<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, ParseError> {
        let mut items = Vec::new();
        loop {
            let (whole, end) = (self.rest, self.rest.find(',').unwrap_or(self.rest.len()));
            self.rest = &whole[..end];
            items.push(read(self)?);
            self.rest = &whole[end - self.rest.len()..];
            if self.optional(character::char(',')).is_none() {
                return Ok(items);
            }
        }
    }

    /// Reads `yes` or `no`.
    pub fn yes_or_no(&mut self) -> Result<bool, ParseError> {
        self.value("yes or no", tag_no_case("yes").map(|_| true).or(tag_no_case("no").map(|_| false)))
    }

    /// The next word, which stays unread.
    pub fn peek(&self) -> Option<&'a str> {
        token(self.rest).ok().map(|(_, word)| word)
    }

    /// All that is left, without the spaces around it.
    pub fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.rest).trim_matches(is_space)
    }

    pub fn finish(&self) -> Result<(), ParseError> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    pub fn expected(&self, what: &str) -> ParseError {
        ParseError::Expected { wanted: what.into(), found: self.peek().map(String::from) }
    }

    /// The key whose value is being read, or else the command.
    fn subject(&self) -> String {
        self.keys.last().map_or(self.subject, |key| key).to_ascii_lowercase()
    }
}

/// Writes ` key value` if there is a value.
pub fn write_key(f: &mut fmt::Formatter<'_>, key: &str, value: Option<impl fmt::Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {key} {value}"))
}

/// What [`Arguments::list`] reads; `None` for no items.
pub fn list_text(items: &[impl fmt::Display]) -> Option<String> {
    (!items.is_empty()).then(|| Vec::from_iter(items.iter().map(ToString::to_string)).join(", "))
}

/// What [`Arguments::yes_or_no`] reads.
pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

/// Shows a caller's text as one word, with `?` for what would end the word or the line.
pub struct OneWord<'a>(pub &'a str);

impl fmt::Display for OneWord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_break = |character| is_space(character) || matches!(character, '\n' | '\r');
        self.0
            .chars()
            .try_for_each(|character| f.write_char(if is_break(character) { '?' } else { character }))
    }
}
