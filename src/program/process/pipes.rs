//! A child's stdin and stdout, with a time limit on every read and write.

use std::io;
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

#[cfg(unix)]
pub use polled::PolledPipes as NativePipes;
#[cfg(not(unix))]
pub use threaded::ThreadedPipes as NativePipes;

/// A transfer that finds nothing to do within `wait` fails as [`io::ErrorKind::WouldBlock`].
pub trait Pipes: Sized {
    fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self>;
    fn write(&mut self, bytes: &[u8], wait: Duration) -> io::Result<usize>;
    fn read(&mut self, room: &mut [u8], wait: Duration) -> io::Result<usize>;
    fn close_input(&mut self);
}

/// The fast way: the calling thread waits on the pipe itself, so a move wakes no thread between.
#[cfg(unix)]
mod polled {
    use std::io::{ErrorKind, Read, Write};
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use super::*;

    pub struct PolledPipes {
        input: Option<ChildStdin>,
        output: ChildStdout,
    }

    fn wait_for(pipe: &impl AsFd, event: PollFlags, wait: Duration) -> io::Result<()> {
        let wait = Timespec::try_from(wait).map_err(io::Error::other)?;
        let ready = poll(&mut [PollFd::new(pipe, event)], Some(&wait))?;
        if ready == 0 { Err(ErrorKind::WouldBlock.into()) } else { Ok(()) }
    }

    impl Pipes for PolledPipes {
        fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
            rustix::io::ioctl_fionbio(&input, true)?;
            Ok(Self { input: Some(input), output })
        }

        fn write(&mut self, bytes: &[u8], wait: Duration) -> io::Result<usize> {
            let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
            input.write(bytes).or_else(|_| {
                wait_for(input, PollFlags::OUT, wait)?;
                input.write(bytes)
            })
        }

        fn read(&mut self, room: &mut [u8], wait: Duration) -> io::Result<usize> {
            wait_for(&self.output, PollFlags::IN, wait)?;
            self.output.read(room)
        }

        fn close_input(&mut self) {
            self.input = None;
        }
    }
}

/// The portable way: a thread blocks on each pipe.
#[cfg(any(not(unix), test))]
mod threaded {
    use std::collections::VecDeque;
    use std::io::{ErrorKind, Read, Write};
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
    use std::thread;

    use super::*;

    const QUEUED_CHUNKS: usize = 16;

    pub struct ThreadedPipes {
        input: Option<SyncSender<Vec<u8>>>,
        output: Receiver<Vec<u8>>,
        unread: VecDeque<u8>,
    }

    impl Pipes for ThreadedPipes {
        fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Self> {
            let (to_writer, to_write) = mpsc::sync_channel::<Vec<u8>>(QUEUED_CHUNKS);
            thread::Builder::new()
                .spawn(move || to_write.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
            let (from_reader, read) = mpsc::sync_channel(QUEUED_CHUNKS);
            thread::Builder::new().spawn(move || {
                let mut chunk = [0; 8 * 1024];
                while let Ok(count @ 1..) = output.read(&mut chunk)
                    && from_reader.send(chunk[..count].to_vec()).is_ok()
                {}
            })?;
            Ok(Self { input: Some(to_writer), output: read, unread: VecDeque::new() })
        }

        fn write(&mut self, bytes: &[u8], wait: Duration) -> io::Result<usize> {
            match self.input.as_ref().ok_or(ErrorKind::BrokenPipe)?.try_send(bytes.to_vec()) {
                Ok(()) => Ok(bytes.len()),
                Err(TrySendError::Disconnected(_)) => Err(ErrorKind::BrokenPipe.into()),
                Err(TrySendError::Full(_)) => {
                    thread::sleep(wait);
                    Err(ErrorKind::WouldBlock.into())
                }
            }
        }

        fn read(&mut self, room: &mut [u8], wait: Duration) -> io::Result<usize> {
            if self.unread.is_empty() {
                self.unread = match self.output.recv_timeout(wait) {
                    Ok(chunk) => chunk.into(),
                    Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                    Err(RecvTimeoutError::Disconnected) => return Ok(0),
                };
            }
            self.unread.read(room)
        }

        fn close_input(&mut self) {
            self.input = None;
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    const BRIEF: Duration = Duration::from_millis(5);
    const AMPLE: Duration = Duration::from_secs(30);

    fn echoes_and_never_blocks<P: Pipes>() {
        let mut cat = Command::new("cat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipes = P::new(cat.stdin.take().unwrap(), cat.stdout.take().unwrap()).unwrap();
        let mut room = [0; 4096];
        assert_eq!(pipes.read(&mut room, BRIEF).unwrap_err().kind(), io::ErrorKind::WouldBlock);

        // Nothing reads the echo yet, so the pipes fill up and a write gives up.
        let sent: usize = std::iter::from_fn(|| pipes.write(&[b'x'; 4096], BRIEF).ok()).sum();
        pipes.close_input();
        let mut echo = Vec::new();
        while let count @ 1.. = pipes.read(&mut room, AMPLE).unwrap() {
            echo.extend_from_slice(&room[..count]);
        }
        assert!(sent > 0 && echo == vec![b'x'; sent]);
        assert!(cat.wait().unwrap().success());
    }

    #[test]
    fn both_kinds_of_pipes_behave_alike() {
        echoes_and_never_blocks::<polled::PolledPipes>();
        echoes_and_never_blocks::<threaded::ThreadedPipes>();
    }
}
