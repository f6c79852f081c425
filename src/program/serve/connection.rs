//! Answering the lines of one stream on another.

use std::io::{self, BufWriter, Read, Write};

use tilewright_core::session::{Client, Session};
use tilewright_core::wgi::{Command, Reply, command_text};

use super::inbox::Inbox;

const OUTPUT_BUFFER_BYTES: usize = 64 << 10;

/// Answers commands until `quit`, the end of `input`, or the closing of `output`.
///
/// A thread reads ahead, so that `stop` can overtake. It ends with `input`.
pub fn serve(session: &mut Session, input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, output);
    let mut connection = Connection { inbox: Inbox::open(input)?, output, failure: None };
    let mut line = Vec::new();
    while connection.failure.is_none() && connection.await_line() {
        if let Some(answered) = session.respond_in_bulk(connection.inbox.waiting_lines()) {
            connection.inbox.skip(answered.lines, answered.bytes);
            connection.write(|output| output.write_all(&answered.replies));
            continue;
        }
        connection.inbox.take_line(&mut line);
        session.respond(&line, &mut connection);
    }
    connection.flush();
    connection.failure.filter(|failure| failure.kind() != io::ErrorKind::BrokenPipe).map_or(Ok(()), Err)
}

struct Connection<W: Write> {
    inbox: Inbox,
    output: BufWriter<W>,
    /// Why the output takes no more.
    failure: Option<io::Error>,
}

impl<W: Write> Connection<W> {
    /// Waits for a line, with nothing left unsent meanwhile. `false` means that none will come.
    fn await_line(&mut self) -> bool {
        if self.inbox.peek_line().is_none() {
            self.flush();
            if self.failure.is_none() {
                self.inbox.wait();
            }
        }
        self.inbox.peek_line().is_some()
    }

    /// Answers what may be answered during an infinite search, and says whether anything else has come.
    fn has_later_command(&mut self) -> bool {
        while let Some(line) = self.inbox.peek_line() {
            match command_text(line).map(|text| text.and_then(str::parse)) {
                None => {}
                Some(Ok(Command::IsReady)) => {
                    self.reply(Reply::ReadyOk);
                    self.flush();
                }
                Some(_) => return true,
            }
            self.inbox.take_line(&mut Vec::new());
        }
        self.inbox.has_ended()
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.output).err();
        }
    }
}

impl<W: Write> Client for Connection<W> {
    fn reply(&mut self, reply: Reply) {
        self.write(|output| writeln!(output, "{reply}"));
    }

    fn flush(&mut self) {
        self.write(Write::flush);
    }

    fn interrupts(&mut self, is_infinite: bool) -> bool {
        self.failure.is_some() || if is_infinite { self.has_later_command() } else { self.inbox.holds_stop() }
    }

    fn await_interruption(&mut self) {
        while !self.interrupts(true) {
            self.await_line();
        }
    }
}
