//! A transcript's file, which keeps its encoding when it is written again.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tilewright_core::host::read_capped;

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
            let (text, _, is_damaged) = UTF_8.decode(&bytes);
            // A page with no example is no business of ours.
            if format == Format::Markdown && !text.to_ascii_lowercase().contains("wgi") {
                return Ok(Self { text: String::new(), format, marked: None });
            }
            check(&text, format, is_damaged)
                .map_err(|cause| io::Error::new(ErrorKind::InvalidData, cause))?;
            Ok(Self {
                text: text.into(),
                format,
                marked: Encoding::for_bom(&bytes).map(|(encoding, _)| encoding),
            })
        };
        read().map_err(|cause| Error::Read { path: path.into(), cause })
    }

    /// The bytes of this file with another text.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.marked else { return text.into() };
        let text = format!("\u{feff}{text}");
        // encoding_rs reads UTF-16 but does not write it.
        if encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into()
        }
    }
}

fn check(text: &str, format: Format, is_damaged: bool) -> Result<(), String> {
    let line_ends = |text: &str| text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
    if let Some(at) = text.find(|found| found == '\0' || is_damaged && found == '\u{fffd}') {
        Err(format!("line {} is not UTF-8 text; save the file as UTF-8", line_ends(&text[..at]) + 1))
    } else if format == Format::Markdown && text.len() > MOST_MARKDOWN_BYTES {
        Err(format!("it has more than the {} MiB that Markdown may have", MOST_MARKDOWN_BYTES >> 20))
    } else if line_ends(text) > MOST_LINES {
        Err(format!("it has more than {MOST_LINES} lines"))
    } else {
        Ok(())
    }
}
