//! Walking JSON in the file's own order, without building a tree many times the file's size.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::error::{Fault, Problem};
use super::table::is_comment;
use super::text::{line_of, lines, offset_of};

/// A valid value, as the slice of the file that it takes up.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    source: &'a str,
    file: &'a str,
}

/// A tile in brackets, as in `[CH]AL`, and a program's `['fig']` do not count. RTF does, and so is refused, as is JSON
/// under a comment.
pub(super) fn starts_as_json(text: &str) -> bool {
    let start = lines(text).find(|line| !line.trim().is_empty() && !is_comment(line));
    let inside = start.and_then(|line| text[offset_of(line, text)..].trim_start().strip_prefix(['[', '{']));
    inside.is_some_and(|rest| rest.trim_start().starts_with(['"', '[', '{', ']', '}', '/', '\\']))
}

/// The file's values: one, or one a line in JSON Lines.
pub(super) fn values(file: &str) -> impl Iterator<Item = Result<Json<'_>, Fault>> {
    let values = serde_json::Deserializer::from_str(file).into_iter::<&RawValue>();
    values.map(move |value| {
        value.map(|raw| Json { source: raw.get(), file }).map_err(|error| invalid(&error, 1))
    })
}

fn invalid(error: &serde_json::Error, first_line: usize) -> Fault {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    Problem::Json(cause.to_owned()).at(first_line + error.line().saturating_sub(1))
}

impl<'a> Json<'a> {
    pub fn is_array(self) -> bool {
        self.source.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.source.starts_with('{')
    }

    pub fn is_nested(self) -> bool {
        self.is_array() || self.is_object()
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        let inside = self.source.strip_prefix('"')?.strip_suffix('"')?;
        if inside.contains('\\') {
            serde_json::from_str(self.source).ok().map(Cow::Owned)
        } else {
            Some(inside.into())
        }
    }

    /// As a spreadsheet would show it: a string without its quotes, and nothing for `null`.
    pub fn cell(self) -> Cow<'a, str> {
        self.string().unwrap_or(Cow::Borrowed(if self.source == "null" { "" } else { self.source }))
    }

    /// Takes time in proportion to the file.
    pub fn line(self) -> usize {
        line_of(self.source, self.file)
    }

    /// Visits an object's members, or an array's items with an empty key. Anything else has none.
    pub fn for_each(self, mut visit: impl FnMut(&str, Self) -> Result<(), Fault>) -> Result<(), Fault> {
        if !self.is_nested() {
            return Ok(());
        }
        let mut fault = None;
        let walker = Walker(|key: &str, raw: &'a RawValue| {
            fault = visit(key, Self { source: raw.get(), ..self }).err();
            fault.is_none()
        });
        let outcome = serde_json::Deserializer::from_str(self.source).deserialize_any(walker);
        outcome.map_err(|error| fault.unwrap_or_else(|| invalid(&error, self.line())))
    }

    /// The first members or items.
    pub fn first(self, most: usize) -> Result<Vec<(String, Self)>, Fault> {
        let mut members = Vec::new();
        self.for_each(|key, value| {
            members.extend((members.len() < most).then(|| (key.to_owned(), value)));
            Ok(())
        })?;
        Ok(members)
    }
}

/// Goes on for as long as its function returns true.
struct Walker<F>(F);

impl<'a, F: FnMut(&str, &'a RawValue) -> bool> Visitor<'a> for Walker<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0("", item).then_some(()).ok_or_else(|| A::Error::custom("stopped"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<String, _>()? {
            self.0(&key, value).then_some(()).ok_or_else(|| A::Error::custom("stopped"))?;
        }
        Ok(())
    }
}
