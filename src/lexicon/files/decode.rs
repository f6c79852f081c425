//! From a file's bytes to its text.

use std::path::Path;

use encoding_rs::{CoderResult, Encoding, UTF_8, WINDOWS_1252};

use super::error::MAX_FILE_BYTES;
use super::{Fault, Loaded, bytes};
use crate::host::Files;

/// How documents and archives begin. Some would pass for text, and give nonsense.
const OTHER_FORMATS: [(&[u8], &str); 11] = [
    (b"PK\x03\x04", "a zip archive, a spreadsheet or a word processor's document"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a word processor's document"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "an XML document"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh91AY", "a bzip2 archive"),
    (b"\x28\xb5\x2f\xfd", "a zstd archive"),
    (b"\xff\xfe\0\0", "UTF-32"),
];

/// The file's text, with `\n` for every line end.
pub(super) fn read_text(path: &str, files: &dyn Files) -> Result<Loaded<String>, Fault> {
    let bytes = bytes::read(path, files)?;
    refuse_other_formats(&bytes)?;
    let mut warnings = Vec::new();
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, _)) if encoding != UTF_8 => decode(&bytes, encoding)?,
        _ => match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(not_utf8) => decode_legacy(not_utf8.as_bytes(), path, files, &mut warnings)?,
        },
    };
    refuse_binary(text.as_bytes())?;
    Ok(Loaded { value: tidy(text), warnings })
}

fn refuse_other_formats(bytes: &[u8]) -> Result<(), Fault> {
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let begins = |magic: &[u8]| start.get(..magic.len()).is_some_and(|head| head.eq_ignore_ascii_case(magic));
    OTHER_FORMATS
        .iter()
        .find(|(magic, _)| begins(magic))
        .map_or(Ok(()), |(_, name)| Err(Fault::OtherFormat(name)))
}

fn refuse_binary(text: &[u8]) -> Result<(), Fault> {
    let head = &text[..text.len().min(4096)];
    let controls = head.iter().filter(|byte| matches!(byte, 0x01..=0x08 | 0x0e..=0x19 | 0x1b..=0x1f)).count();
    if memchr::memchr(0, text).is_some() || controls * 50 > head.len() { Err(Fault::NotText) } else { Ok(()) }
}

fn decode_legacy(
    bytes: &[u8],
    path: &str,
    files: &dyn Files,
    warnings: &mut Vec<String>,
) -> Result<String, Fault> {
    refuse_binary(bytes)?;
    if let Some(encoding) = encoding_of_dictionary(path, files)? {
        return decode(bytes, encoding);
    }
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    if stray > sound {
        warnings.push("the file is not UTF-8, so it was read as Windows-1252".to_owned());
        return decode(bytes, WINDOWS_1252);
    }
    // Two files joined, most likely. Reading all of it as Windows-1252 would spoil the larger part.
    warnings.push("parts of the file are not UTF-8, so they were read as Windows-1252".to_owned());
    let mut text = String::with_capacity(bytes.len() + 2 * stray);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    Ok(text)
}

/// What the `SET` line of the `.aff` beside a Hunspell `.dic` names, unless that is UTF-8.
fn encoding_of_dictionary(path: &str, files: &dyn Files) -> Result<Option<&'static Encoding>, Fault> {
    let beside =
        |extension| bytes::read(&Path::new(path).with_extension(extension).to_string_lossy(), files).ok();
    let Some(affixes) = ["aff", "AFF"].into_iter().filter(|_| is_dictionary(path)).find_map(beside) else {
        return Ok(None);
    };
    let mut lines = affixes.split(|&byte| byte == b'\n' || byte == b'\r');
    let Some(label) = lines.find_map(|line| line.strip_prefix(b"SET")).map(<[u8]>::trim_ascii) else {
        return Ok(None);
    };
    match Encoding::for_label_no_replacement(label.strip_prefix(b"microsoft-").unwrap_or(label)) {
        Some(encoding) => Ok((encoding != UTF_8).then_some(encoding)),
        None => Err(Fault::UnknownEncoding(String::from_utf8_lossy(label).into_owned())),
    }
}

pub(super) fn is_dictionary(path: &str) -> bool {
    Path::new(path).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"))
}

/// Decodes a piece at a time: in one call, room would be set aside for three times the input.
fn decode(mut bytes: &[u8], encoding: &'static Encoding) -> Result<String, Fault> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut piece) = (String::new(), String::with_capacity(1 << 16));
    loop {
        let (outcome, read, _) = decoder.decode_to_string(bytes, &mut piece, true);
        if (text.len() + piece.len()) as u64 > MAX_FILE_BYTES {
            return Err(Fault::TooLarge);
        }
        text.push_str(&piece);
        if outcome == CoderResult::InputEmpty {
            return Ok(text);
        }
        piece.clear();
        bytes = &bytes[read..];
    }
}

/// Drops the byte order mark and DOS's end mark, and makes every line end `\n`.
fn tidy(mut text: String) -> String {
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if !text.contains('\r') {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    for line in text.split('\n') {
        for part in line.trim_end_matches('\r').split('\r') {
            tidied.push_str(part);
            tidied.push('\n');
        }
    }
    tidied
}
