//! Users' text: out of bytes, in our messages, and in one form.

mod decode;
mod resaved;

use std::fmt::{self, Write};

use unicode_normalization::UnicodeNormalization;

pub(crate) use decode::decode_and_name;
pub use decode::{DecodeError, Hint, decode};
pub use resaved::{is_formula_error, unquoted, untypeset};

const LONGEST_ECHO: usize = 60;

/// Shows untrusted text in quotes, shortened, and unable to break a line or steer a terminal.
///
/// A precision, as in `{:.200}`, sets how many characters are kept.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (length, longest) = (self.0.chars().count(), f.precision().unwrap_or(LONGEST_ECHO));
        // The middle goes, because a path's end says more than its start.
        let dropped = if length > longest { longest / 2..length - longest / 2 } else { 0..0 };
        f.write_char('"')?;
        for (at, character) in self.0.chars().enumerate() {
            if !dropped.contains(&at) {
                f.write_char(if is_disruptive(character) { '?' } else { character })?;
            } else if at == dropped.start {
                f.write_str("...")?;
            }
        }
        f.write_char('"')
    }
}

/// Control characters, and Unicode's own line breaks and changes of writing direction.
pub fn is_disruptive(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One character a letter, even where an accent came apart from it.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoes_are_short_and_stay_on_their_line() {
        assert_eq!(Quoted("a\nok\u{1b}[2J\u{2028}").to_string(), "\"a?ok?[2J?\"");
        let long = format!("{}{}", "é".repeat(500), "z".repeat(30));
        assert_eq!(Quoted(&long).to_string(), format!("\"{}...{}\"", "é".repeat(30), "z".repeat(30)));
    }
}
