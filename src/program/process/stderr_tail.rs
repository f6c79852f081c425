//! Draining an engine's stderr, and keeping its end to explain a crash.

use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const KEPT_BYTES: usize = 1024;

pub struct StderrTail(Receiver<Vec<u8>>);

impl StderrTail {
    pub fn listen(mut stream: ChildStderr) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut chunk, mut tail) = ([0; 16 * 1024], Vec::new());
            while let Ok(count @ 1..) = stream.read(&mut chunk) {
                tracing::trace!(stderr = ?String::from_utf8_lossy(&chunk[..count]));
                tail.extend_from_slice(&chunk[..count]);
                tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
            }
            sender.send(tail)
        })?;
        Ok(Self(receiver))
    }

    /// The stream's last line, if it ends within `timeout`.
    pub fn last_line(&self, timeout: Duration) -> Option<String> {
        let tail = self.0.recv_timeout(timeout).ok()?;
        String::from_utf8_lossy(&tail).trim_end().lines().next_back().map(str::to_owned)
    }
}
