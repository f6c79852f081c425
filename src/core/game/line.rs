//! The framing of a line of input.

use super::{Error, ErrorCode};

/// The longest line that is run, without its line end.
#[doc(hidden)]
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// The command on a line as it came in; `None` for a blank line or a comment, which get no reply.
#[doc(hidden)]
pub fn command_text(line: &[u8]) -> Option<Result<&str, Error>> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    match text {
        [b'#', ..] => None,
        _ if line.len() > MAX_LINE_BYTES => {
            Some(Err(ErrorCode::Limit.because(format!("a line has at most {MAX_LINE_BYTES} bytes"))))
        }
        [] => None,
        _ => Some(str::from_utf8(text).map_err(|_| ErrorCode::Syntax.because("the line is not UTF-8"))),
    }
}
