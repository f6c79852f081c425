//! The keys of `words`.

use std::fmt;

use crate::lexicon::WordQuery;
use crate::syntax::{Arguments, Key, Keys, ParseError};

/// What follows `words`.
///
/// ```
/// use tilewright::wgi::{Command, WordsRequest};
///
/// let mut request = WordsRequest::default();
/// (request.query, request.limit) = ("pattern ze?ra*".parse()?, Some(1));
/// let line = Command::Words(request).to_string();
/// assert_eq!(tilewright::Session::new().send(&line)[0], "word ZEBRA");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordsRequest {
    /// Which words are wanted.
    pub query: WordQuery,
    /// The most to list. All are counted.
    pub limit: Option<u64>,
}

/// The key beside the query's.
impl Keys for WordsRequest {
    const KEYS: &[Key<Self>] = &[Key {
        name: "limit",
        values: "N",
        meaning: "List only the first so many, and count them all",
        is_always_shown: false,
        read: |request, arguments| arguments.number().map(|lines| request.limit = Some(lines)),
        show: |request| request.limit.map(|lines| lines.to_string()),
    }];
}

impl WordsRequest {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let mut request = Self::default();
        arguments.each_key(|key, arguments| {
            Ok(request.read_key(key, arguments)? || request.query.read_key(key, arguments)?)
        })?;
        Ok(request)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.query.write_keys(f).and_then(|()| self.write_keys(f))
    }
}
