//! The grammar that the protocol shares with every value's `FromStr`: words, keywords and tables of keys.

mod arguments;
mod error;
mod keys;
mod keyword;

pub use arguments::{
    Arguments, OneWord, Parsed, dimensions, is_space, list_text, token, write_key, yes_or_no,
};
pub use error::ParseError;
pub use keys::{Key, KeyHelp, Keys, SWITCH, switch};
pub(crate) use keyword::keyword_from_str;
pub use keyword::{Keyword, nearest};
