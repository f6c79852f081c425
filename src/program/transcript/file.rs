//! A transcript's file, which keeps its encoding when it is written again.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use tilewright_core::host::read_capped;
use tilewright_core::text::{Hint, decode};

use super::document::Format;
use super::error::Error;

const MOST_BYTES: u64 = 64 << 20;
const MOST_LINES: usize = 2_000_000;
/// Parsing Markdown can take a hundred times its size.
const MOST_MARKDOWN_BYTES: usize = 4 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct TextFile {
    pub text: String,
    pub format: Format,
    /// What the byte order mark names.
    marked: Option<&'static Encoding>,
    /// It has no such mark and is not UTF-8.
    is_guessed: bool,
}

/// The format that a file's name gives it, if any.
pub fn format_of(path: &Path) -> Option<Format> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "wgi" => Some(Format::Plain),
        "md" | "markdown" => Some(Format::Markdown),
        _ => None,
    }
}

impl TextFile {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let read = || {
            let bytes =
                read_capped(File::open(path)?, 0, MOST_BYTES).map_err(|error| match error.kind() {
                    ErrorKind::FileTooLarge => io::Error::new(error.kind(), "it has more than 64 MiB"),
                    _ => error,
                })?;
            let format = format_of(path).unwrap_or(Format::Plain);
            let text = decode(&bytes, Hint::None);
            let mentions_wgi =
                |bytes: &[u8]| bytes.windows(3).any(|three| three.eq_ignore_ascii_case(b"wgi"));
            // A page with no example is no business of ours.
            if format == Format::Markdown && !mentions_wgi(text.as_deref().map_or(&bytes, str::as_bytes)) {
                return Ok(Self { text: String::new(), format, marked: None, is_guessed: false });
            }
            let text = text.map_err(|cause| io::Error::new(ErrorKind::InvalidData, cause))?;
            check_size(&text, format).map_err(|cause| io::Error::new(ErrorKind::FileTooLarge, cause))?;
            let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
            let is_guessed = marked.is_none() && text.as_bytes() != bytes;
            Ok(Self { text: text.into(), format, marked, is_guessed })
        };
        read().map_err(|cause| Error::Read { path: path.into(), cause })
    }

    /// The bytes of this file with another text, unless its encoding is a guess, which could garble its notes.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let Some(encoding) = self.marked else { return (!self.is_guessed).then(|| text.into()) };
        let text = format!("\u{feff}{text}");
        // encoding_rs reads UTF-16 but does not write it.
        Some(if encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into()
        })
    }
}

fn check_size(text: &str, format: Format) -> Result<(), String> {
    let line_ends = text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
    if format == Format::Markdown && text.len() > MOST_MARKDOWN_BYTES {
        Err(format!("it has more than the {} MiB that Markdown may have", MOST_MARKDOWN_BYTES >> 20))
    } else if line_ends > MOST_LINES {
        Err(format!("it has more than {MOST_LINES} lines"))
    } else {
        Ok(())
    }
}
