//! What holds for all messages, and for all files of text.

use std::fmt::{Debug, Display};

use tilewright_core::text::is_disruptive;

/// Room for a few shortened echoes, of four bytes a character, and the longest usage.
const LONGEST_MESSAGE: usize = 1000;

/// A message is one short line, which cannot steer a terminal.
#[track_caller]
pub fn check_message(message: impl Display) {
    let message = message.to_string();
    assert!(message.len() <= LONGEST_MESSAGE && !message.contains(is_disruptive), "{message:?}");
}

/// The value, or nothing after a sound message.
#[track_caller]
pub fn accepted<T>(outcome: Result<T, impl Display>) -> Option<T> {
    match outcome {
        Ok(value) => return Some(value),
        Err(refusal) => check_message(refusal),
    }
    None
}

/// A file in UTF-8 with line feeds is the same as Windows saves it, in either encoding.
#[track_caller]
pub fn check_resaved<T: PartialEq + Debug>(input: &[u8], expected: T, read: impl Fn(&[u8]) -> Option<T>) {
    let Some(text) = str::from_utf8(input).ok().filter(|text| !text.contains(['\r', '\u{feff}'])) else {
        return;
    };
    let (text, expected) = (format!("\u{feff}{}", text.replace('\n', "\r\n")), Some(expected));
    assert_eq!(read(text.as_bytes()), expected);
    assert_eq!(read(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))), expected);
}
