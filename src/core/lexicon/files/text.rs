//! From a file's name to its bytes, and from those to text.

use std::io::{self, ErrorKind};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::error::{Fault, LoadError};
use super::loaded::Loaded;
use crate::host::{Files, read_capped};

pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const UTF8_BOM: &[u8] = "\u{feff}".as_bytes();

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

/// A text file in any encoding and packing that a word list may have, with `\n` for every line end.
pub fn read_text(name: &str, files: &dyn Files, most_bytes: u64) -> Result<Loaded<String>, LoadError> {
    read_bytes(name, files, most_bytes).and_then(|bytes| decode(bytes, None)).map_err(|fault| fault.of(name))
}

/// A text file's bytes: unpacked, without a byte order mark, never UTF-16, and with `\n` for every line end.
pub(super) fn read_bytes(name: &str, files: &dyn Files, most_bytes: u64) -> Result<Vec<u8>, Fault> {
    let fault = |cause: io::Error, otherwise: fn(io::Error) -> Fault| match cause.kind() {
        ErrorKind::FileTooLarge => Fault::TooLarge(most_bytes),
        ErrorKind::TimedOut => Fault::Endless(cause),
        _ => otherwise(cause),
    };
    let mut bytes = files.read(name, most_bytes).map_err(|cause| fault(cause, Fault::Unreadable))?;
    if bytes.starts_with(&GZIP_MAGIC) {
        bytes = read_capped(MultiGzDecoder::new(bytes.as_slice()), 0, most_bytes)
            .map_err(|cause| fault(cause, Fault::DamagedGzip))?;
    }
    refuse_other_formats(&bytes)?;
    match Encoding::for_bom(&bytes) {
        Some((encoding, length)) if encoding == UTF_8 => drop(bytes.drain(..length)),
        Some((encoding, length)) => bytes = to_utf8(&bytes[length..], encoding)?,
        None => {}
    }
    if memchr::memchr(0, &bytes).is_some() {
        return Err(Fault::NotText);
    }
    unify_line_ends(&mut bytes);
    Ok(bytes)
}

/// UTF-8 if the bytes are that; else `declared`; else Windows-1252, with a warning.
pub(super) fn decode(bytes: Vec<u8>, declared: Option<&'static Encoding>) -> Result<Loaded<String>, Fault> {
    let not_utf8 = match String::from_utf8(bytes) {
        Ok(value) => return Ok(Loaded { value, warnings: Vec::new() }),
        Err(not_utf8) => not_utf8,
    };
    let line = line_after(&not_utf8.as_bytes()[..not_utf8.utf8_error().valid_up_to()]);
    let warning = format!("line {line} is not UTF-8, so the file was read as Windows-1252");
    let value = String::from_utf8(to_utf8(not_utf8.as_bytes(), declared.unwrap_or(WINDOWS_1252))?);
    Ok(Loaded {
        value: value.map_err(|_| Fault::NotText)?,
        warnings: Vec::from_iter(declared.is_none().then_some(warning)),
    })
}

fn to_utf8(bytes: &[u8], encoding: &'static Encoding) -> Result<Vec<u8>, Fault> {
    let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes);
    read_capped(decoder, 0, MAX_FILE_BYTES).map_err(|_| Fault::TooLarge(MAX_FILE_BYTES))
}

fn refuse_other_formats(bytes: &[u8]) -> Result<(), Fault> {
    let start = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes).trim_ascii_start();
    let begins = |magic: &[u8]| start.get(..magic.len()).is_some_and(|head| head.eq_ignore_ascii_case(magic));
    OTHER_FORMATS
        .iter()
        .find(|(magic, _)| begins(magic))
        .map_or(Ok(()), |(_, name)| Err(Fault::OtherFormat(name)))
}

/// Also drops DOS's end mark.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    while bytes.pop_if(|last| *last == 0x1a).is_some() {}
    if memchr::memchr(b'\r', bytes).is_some() {
        let mut is_after_return = false;
        bytes.retain_mut(|byte| {
            let is_second_half = is_after_return && *byte == b'\n';
            is_after_return = *byte == b'\r';
            *byte = if is_after_return { b'\n' } else { *byte };
            !is_second_half
        });
    }
}

/// The number of the line on which `start` ends.
fn line_after(start: &[u8]) -> usize {
    1 + memchr::memchr_iter(b'\n', start).count()
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The number of the line on which `part`, a slice of `text`, begins.
pub(super) fn line_of(part: &str, text: &str) -> usize {
    line_after(&text.as_bytes()[..offset_of(part, text)])
}

/// As `str::lines`, but much faster on short lines.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}
