//! The one way from a file's bytes to text. `chardetng` names the encoding, and `encoding_rs` decodes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// What the caller knows about bytes that turn out to be neither UTF-8 nor marked with a byte order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// Nothing.
    #[default]
    None,
    /// The file or its format names an encoding.
    Declared(&'static Encoding),
    /// They are likely in the language of this top-level domain, which is in lower case, such as `pl`.
    Country(&'static str),
}

/// Why some bytes are not text. The message follows the file's name, and lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// There is a zero byte.
    #[error("is not text, or is UTF-16 with no byte order mark: save it as UTF-8 text")]
    NotText,
    /// A line is damaged, or is in another encoding than the rest.
    #[error("line {line}: it is not {encoding}, as the rest of the file is: save all of the file as UTF-8")]
    Malformed { encoding: &'static str, line: usize },
}

/// The text of a file in any common encoding, without its byte order mark. Line ends stay as they are.
///
/// No character is ever replaced, so a file that was cut off inside one is refused.
pub fn decode(bytes: &[u8], hint: Hint) -> Result<Cow<'_, str>, DecodeError> {
    let encoding = match hint {
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        Hint::Declared(encoding) => encoding,
        Hint::Country(domain) => detect(bytes, Some(domain)),
        Hint::None => detect(bytes, None),
    };
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    if is_malformed {
        let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(DecodeError::Malformed { encoding: encoding.name(), line });
    }
    Ok(text)
}

fn detect(bytes: &[u8], domain: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain.map(str::as_bytes), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_encodings_give_the_same_text() {
        for bytes in
            [&b"C\xc3\xa9sar"[..], b"\xef\xbb\xbfC\xc3\xa9sar", b"C\xe9sar", b"\xff\xfeC\0\xe9\0s\0a\0r\0"]
        {
            assert_eq!(decode(bytes, Hint::None).unwrap(), "César");
        }
    }
}
