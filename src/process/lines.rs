//! Cutting a stream of any bytes into lines, in fixed memory.

use std::io;

const LONGEST_LINE: usize = 64 * 1024;

pub struct Lines {
    buffer: Box<[u8]>,
    /// `buffer[start..end]` is read but not yet given out.
    start: usize,
    end: usize,
    /// The line in hand was too long, and its head has been given out.
    skipping: bool,
}

impl Default for Lines {
    fn default() -> Self {
        Self { buffer: vec![0; LONGEST_LINE].into(), start: 0, end: 0, skipping: false }
    }
}

impl Lines {
    /// Lets `read` add bytes. There is room whenever [`Lines::pop`] has just given `None`.
    pub fn fill(&mut self, read: impl FnOnce(&mut [u8]) -> io::Result<usize>) -> io::Result<usize> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        read(&mut self.buffer[self.end..]).inspect(|count| self.end += count)
    }

    pub fn pop(&mut self) -> Option<String> {
        loop {
            let unread = &self.buffer[self.start..self.end];
            let newline = memchr::memchr(b'\n', unread);
            let length =
                newline.map(|at| at + 1).or((unread.len() == LONGEST_LINE).then_some(LONGEST_LINE))?;
            self.start += length;
            if !std::mem::replace(&mut self.skipping, newline.is_none()) {
                let line = String::from_utf8_lossy(&unread[..length]);
                return Some(line.trim_start_matches('\u{feff}').trim().to_owned());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn any_bytes_become_tidy_lines_and_a_long_one_loses_its_tail() {
        let long = "x".repeat(3 * LONGEST_LINE);
        let stream = [b"\xef\xbb\xbfok\r\n\xff\n", long.as_bytes(), b"ok\nreadyok\nunfinished"].concat();
        let (mut stream, mut lines, mut seen) = (stream.as_slice(), Lines::default(), Vec::new());
        while lines.fill(|room| stream.by_ref().take(1000).read(room)).unwrap() > 0 {
            seen.extend(std::iter::from_fn(|| lines.pop()));
        }
        assert_eq!(seen, ["ok", "\u{fffd}", &long[..LONGEST_LINE], "readyok"]);
    }
}
