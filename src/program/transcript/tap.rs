//! Watching the lines that pass through a stream.

use std::io::{self, Read, Write};

use tilewright_core::wgi::MAX_LINE_BYTES;

/// Enough to show that a line is too long, even after a CR is dropped.
const KEPT_BYTES: usize = MAX_LINE_BYTES + 2;

/// A stream that shows each line to `on_line` before it passes the line on.
pub struct Tap<Stream, OnLine> {
    stream: Stream,
    on_line: OnLine,
    line: Vec<u8>,
}

impl<Stream, OnLine: FnMut(&[u8])> Tap<Stream, OnLine> {
    pub fn new(stream: Stream, on_line: OnLine) -> Self {
        Self { stream, on_line, line: Vec::new() }
    }

    fn watch(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let (room, ends) = (KEPT_BYTES - self.line.len(), piece.ends_with(b"\n"));
            self.line.extend(piece.iter().take(room));
            // The engine refuses a line that is too long before its end has come.
            if room > 0 && (ends || piece.len() >= room) {
                (self.on_line)(&self.line);
            }
            if ends {
                self.line.clear();
            }
        }
    }
}

impl<Stream: Read, OnLine: FnMut(&[u8])> Read for Tap<Stream, OnLine> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(room)?;
        let ends_within_a_line = count == 0 && !room.is_empty() && !self.line.is_empty();
        self.watch(if ends_within_a_line { b"\n" } else { &room[..count] });
        Ok(count)
    }
}

impl<Stream: Write, OnLine: FnMut(&[u8])> Write for Tap<Stream, OnLine> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.watch(bytes);
        self.stream.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
