//! Cutting a stream of any bytes into lines, in fixed memory.

use std::io::{self, Read};

/// What has been read of a stream and not yet given out. Every line that it gives ends in a line feed.
pub struct Lines {
    buffer: Box<[u8]>,
    /// `buffer[start..end]` is read but not yet given out.
    start: usize,
    end: usize,
    /// The line in hand was too long, and its head has been given out.
    is_skipping: bool,
}

impl Lines {
    /// A line is cut off after `longest` bytes.
    pub fn new(longest: usize) -> Self {
        Self { buffer: vec![0; longest + 1].into(), start: 0, end: 0, is_skipping: false }
    }

    /// Lets `read` add bytes. There is room whenever no whole line is left.
    pub fn fill(&mut self, read: impl FnOnce(&mut [u8]) -> io::Result<usize>) -> io::Result<usize> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        read(&mut self.buffer[self.end..]).inspect(|count| self.end += count)
    }

    /// Waits for more of `input`. At its end, a last line gets the line feed that it lacks, and this gives `false`.
    pub fn read_from(&mut self, input: &mut impl Read) -> io::Result<bool> {
        match self.fill(|room| input.read(room)) {
            Ok(0) if self.end > 0 => self.fill(|room| b"\n".as_slice().read(room)).map(|_| false),
            Ok(count) => Ok(count > 0),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(true),
            Err(error) => Err(error),
        }
    }

    /// The next line as text, without a byte order mark or the spaces around it.
    pub fn pop(&mut self) -> Option<String> {
        let line = String::from_utf8_lossy(self.take(memchr::memchr)?);
        Some(line.trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// All the whole lines, as they came.
    pub fn pop_all(&mut self) -> &[u8] {
        self.take(memchr::memrchr).unwrap_or_default()
    }

    fn take(&mut self, find: fn(u8, &[u8]) -> Option<usize>) -> Option<&[u8]> {
        if self.is_skipping {
            let line_end = memchr::memchr(b'\n', &self.buffer[self.start..self.end]);
            (self.start, self.is_skipping) =
                line_end.map_or((self.end, true), |at| (self.start + at + 1, false));
        }
        let (is_full, unread) =
            (self.end - self.start == self.buffer.len(), &mut self.buffer[self.start..self.end]);
        let last = find(b'\n', unread).or_else(|| is_full.then(|| unread.len() - 1))?;
        self.is_skipping = std::mem::replace(&mut unread[last], b'\n') != b'\n';
        self.start += last + 1;
        Some(&unread[..=last])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STREAM: &[u8] = b"\xef\xbb\xbfok\r\n\xff\n12345678\n123456789012345678901234567890\nreadyok\nlast";

    /// Reads the stream in pieces of `size` bytes, and calls `drain` after each.
    fn read(size: u64, mut drain: impl FnMut(&mut Lines)) {
        let (mut stream, mut lines, mut has_more) = (STREAM, Lines::new(8), true);
        while has_more {
            has_more = lines.read_from(&mut stream.by_ref().take(size)).unwrap();
            drain(&mut lines);
        }
    }

    #[test]
    fn any_bytes_become_tidy_lines_and_a_long_one_loses_its_tail() {
        for size in 1..12 {
            let mut seen = Vec::new();
            read(size, |lines| seen.extend(std::iter::from_fn(|| lines.pop())));
            assert_eq!(seen, ["ok", "\u{fffd}", "12345678", "12345678", "readyok", "last"]);
        }
    }

    #[test]
    fn lines_taken_together_are_kept_as_they_came() {
        for size in 1..12 {
            let mut seen = Vec::new();
            read(size, |lines| seen.extend_from_slice(lines.pop_all()));
            assert_eq!(seen, b"\xef\xbb\xbfok\r\n\xff\n12345678\n12345678\nreadyok\nlast\n");
        }
    }
}
