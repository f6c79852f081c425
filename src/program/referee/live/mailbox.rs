//! The folder through which a watcher asks a referee for its games in play.
//!
//! A watcher creates the folder and a request in it. The referee deletes the request, and leaves its answer. So a
//! match that nobody watches writes nothing, and neither side needs a socket, a lock or the other's clock.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tilewright_core::host::Disk;

use crate::files::output;

const REQUEST: &str = "request";
const ANSWER: &str = "games.json";
const DRAFT: &str = "games.new";
const MOST_ANSWER_BYTES: u64 = 16 << 20;
/// A referee that has not answered for so long has stopped.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Serialize, Deserialize)]
struct Answer<Game> {
    /// Tells it from the answer before, though no move was made.
    nonce: u32,
    games: Vec<Game>,
}

pub(super) struct Mailbox(PathBuf);

impl Mailbox {
    /// `.NAME.watch` beside the match file, by whatever link that is named.
    pub fn of(match_file: &Path) -> Self {
        let file = output::locate(match_file).unwrap_or_else(|_| match_file.into());
        let name = [".".as_ref(), file.file_name().unwrap_or_default(), ".watch".as_ref()];
        Self(file.with_file_name(OsString::from_iter(name)))
    }

    /// Fails, having done nothing, if nobody has asked.
    pub fn answer<Game: Serialize>(&self, games: impl FnOnce() -> Vec<Game>) -> io::Result<()> {
        fs::remove_file(self.0.join(REQUEST))?;
        let (answer, draft) = (Answer { nonce: rand::random(), games: games() }, self.0.join(DRAFT));
        // The folder may be another user's, so no link in it is followed.
        let _ = fs::remove_file(&draft);
        File::create_new(&draft)?.write_all(&serde_json::to_vec(&answer)?)?;
        // Renaming over a file would make ext4 write the new one out at once.
        self.withdraw_answer();
        fs::rename(draft, self.0.join(ANSWER))
    }

    pub fn withdraw_answer(&self) {
        let _ = fs::remove_file(self.0.join(ANSWER));
    }

    fn ask(&self) -> io::Result<()> {
        let unless_there = |made: io::Result<()>| match made {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            made => made,
        };
        unless_there(fs::create_dir(&self.0))?;
        unless_there(File::create_new(self.0.join(REQUEST)).map(drop))
    }

    fn read(&self) -> Option<Answer<Box<RawValue>>> {
        serde_json::from_slice(&Disk::read_path(&self.0.join(ANSWER), MOST_ANSWER_BYTES).ok()?).ok()
    }
}

/// A watcher's side of a mailbox. Dropping it removes the folder, which any other watcher makes again.
pub struct Subscription {
    mailbox: Mailbox,
    nonce: Option<u32>,
    latest: Option<(Instant, Vec<Box<RawValue>>)>,
}

impl Subscription {
    pub fn new(match_file: &Path) -> Self {
        let mailbox = Mailbox::of(match_file);
        // An answer that is there already may be from a referee that was killed.
        Self { nonce: mailbox.read().map(|answer| answer.nonce), mailbox, latest: None }
    }

    /// Takes any new answer, and asks for the next.
    pub fn poll(&mut self) -> io::Result<()> {
        if let Some(Answer { nonce, games }) = self.mailbox.read().filter(|it| Some(it.nonce) != self.nonce) {
            (self.nonce, self.latest) = (Some(nonce), Some((Instant::now(), games)));
        }
        self.latest.take_if(|(time, _)| time.elapsed() > PATIENCE);
        self.mailbox.ask()
    }

    /// The games in play as JSON, if a referee is answering.
    pub fn games(&self) -> Option<&[Box<RawValue>]> {
        self.latest.as_ref().map(|(_, games)| &games[..])
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        for name in [REQUEST, ANSWER, DRAFT] {
            let _ = fs::remove_file(self.mailbox.0.join(name));
        }
        let _ = fs::remove_dir(&self.mailbox.0);
    }
}
