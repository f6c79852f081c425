//! Why text is not a value.

use crate::text::Quoted;

/// Why text could not be read as a move, a square, rules or limits.
///
/// ```
/// use tilewright::ParseError;
/// use tilewright::scramble::Rules;
///
/// let error = "wrap maybe".parse::<Rules>().unwrap_err();
/// assert!(matches!(&error, ParseError::NotOneOf { key, .. } if key == "wrap"));
/// assert_eq!(error.to_string(), r#"wrap is one of off, on, not "maybe""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A part is missing, or another stands in its place.
    #[error("expected {wanted}, found {}", .found.as_ref().map_or("the end of the line".into(), |word| Quoted(word).to_string()))]
    #[non_exhaustive]
    Expected {
        /// What should have come.
        wanted: String,
        /// The word that came, if any did.
        found: Option<String>,
    },
    /// This word is no key.
    #[error("{} is not a key here", Quoted(.0))]
    UnknownKey(String),
    /// This key comes more than once.
    #[error("{} is given twice", Quoted(.0))]
    RepeatedKey(String),
    /// A key's value is malformed.
    #[error("{key} takes {wanted}, not {}", Quoted(.found))]
    #[non_exhaustive]
    BadValue {
        /// The key, in lower case.
        key: String,
        /// What it takes.
        wanted: String,
        /// What it was given.
        found: String,
    },
    /// A key's value is none of the words that it takes.
    #[error("{key} is one of {}, not {}", .choices.join(", "), Quoted(.found))]
    #[non_exhaustive]
    NotOneOf {
        /// The key.
        key: String,
        /// What it takes.
        choices: Vec<&'static str>,
        /// What it was given.
        found: String,
    },
    /// The values are well formed but cannot be used, for the reason given.
    #[error("{0}")]
    Unusable(String),
    /// A value passes the limit that the message names.
    #[error("{0}")]
    TooLarge(String),
    /// This looks like a square, but no board has it.
    #[error("{} is not on the board, whose numbers start from 1", Quoted(.0))]
    NoSuchSquare(String),
}
