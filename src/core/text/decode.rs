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

/// Why some bytes are not text. The message follows the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// There is a zero byte, as in archives and documents.
    #[error("is not plain text, or is UTF-16 with no byte order mark: save it as UTF-8 text")]
    NotText,
    /// A line, counted from 1, is damaged or is in another encoding than the rest.
    #[error("line {line}: it is not {encoding}, as the rest of the file is: save all of the file as UTF-8")]
    Malformed { encoding: &'static str, line: usize },
}

/// The text of a file in any common encoding, without its byte order mark. Line ends stay as they are.
///
/// No character is ever replaced, so a file that was cut off inside one may be refused.
pub fn decode(bytes: &[u8], hint: Hint) -> Result<Cow<'_, str>, DecodeError> {
    decode_and_name(bytes, hint).map(|(text, _)| text)
}

/// [`decode`], and the encoding that it took.
pub(crate) fn decode_and_name(
    bytes: &[u8],
    hint: Hint,
) -> Result<(Cow<'_, str>, &'static Encoding), DecodeError> {
    let encoding = match hint {
        // The detector would say so too, a hundred times more slowly.
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        Hint::Declared(encoding) => encoding,
        Hint::Country(domain) => detect(bytes, Some(domain)),
        Hint::None => detect(bytes, None),
    };
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(DecodeError::NotText);
    }
    if Encoding::for_bom(bytes).is_none() && encoding != UTF_8 {
        refuse_a_mixture(bytes, encoding)?;
    }
    if is_malformed {
        let line = 1 + text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(DecodeError::Malformed { encoding: encoding.name(), line });
    }
    Ok((text, encoding))
}

fn detect(bytes: &[u8], domain: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain.map(str::as_bytes), Utf8Detection::Allow)
}

/// Two files joined may be partly UTF-8, which an older encoding decodes without an error, but to other words.
fn refuse_a_mixture(bytes: &[u8], encoding: &'static Encoding) -> Result<(), DecodeError> {
    let words =
        || bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).filter(|word| !word.is_ascii());
    let utf8 = || words().filter_map(|word| str::from_utf8(word).ok());
    // A word may be UTF-8 by chance, as PÓŁ is in Windows-1250, but then in characters that the encoding lacks.
    let upper_half = Vec::from_iter(0x80..=0xff);
    let (repertoire, _) = encoding.decode_without_bom_handling(&upper_half);
    let is_no_chance = |word: &&str| word.chars().all(|it| it.is_ascii() || repertoire.contains(it));
    let (odd_one, encoding) = match utf8().count() * 2 >= words().count() {
        true => (words().find(|word| str::from_utf8(word).is_err()), UTF_8),
        false => (utf8().find(is_no_chance).map(str::as_bytes), encoding),
    };
    odd_one.map_or(Ok(()), |word| {
        let before = &bytes[..word.as_ptr().addr() - bytes.as_ptr().addr()];
        Err(DecodeError::Malformed {
            encoding: encoding.name(),
            line: 1 + memchr::memchr_iter(b'\n', before).count(),
        })
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1251};

    use super::*;

    #[test]
    fn common_encodings_give_the_same_text() {
        for bytes in
            [&b"C\xc3\xa9sar"[..], b"\xef\xbb\xbfC\xc3\xa9sar", b"C\xe9sar", b"\xff\xfeC\0\xe9\0s\0a\0r\0"]
        {
            assert_eq!(decode(bytes, Hint::None).unwrap(), "César");
        }
        for (text, encoding) in
            [("PÓŁ\nŻABA\nŚWIECA\nMĄKA\nJABŁKO\n", WINDOWS_1250), ("Её\nдом\nясень\n", WINDOWS_1251)]
        {
            assert_eq!(decode(&encoding.encode(text).0, Hint::None).unwrap(), text);
        }
    }

    #[test]
    fn a_declared_encoding_yields_only_to_unicode() {
        for bytes in [&b"\xb1"[..], "ą".as_bytes(), b"\xfe\xff\x01\x05"] {
            assert_eq!(decode(bytes, Hint::Declared(ISO_8859_2)).unwrap(), "ą");
        }
    }

    #[test]
    fn a_line_that_is_unlike_the_rest_is_named() {
        for (bytes, encoding, line) in [
            (&b"Stra\xc3\x9fe\nf\xc3\xbcr\nHaus\nK\xe4se\n"[..], "UTF-8", 4),
            (b"gr\xfcn\nK\xe4se\nsch\xf6n\nStra\xc3\x9fe\nm\xfcde\n", "windows-1252", 4),
            (b"\xef\xbb\xbfone\ncaf\xe9\n", "UTF-8", 2),
            (b"\xff\xfea\0\n\0\x00\xd8b\0", "UTF-16LE", 2),
        ] {
            assert_eq!(decode(bytes, Hint::None), Err(DecodeError::Malformed { encoding, line }));
        }
        assert_eq!(decode(b"PK\x03\x04\x14\0\xe9", Hint::None), Err(DecodeError::NotText));
    }
}
