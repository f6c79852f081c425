//! Writing a live conversation down as a transcript that holds when it is run.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use tilewright_core::game::Changes;
use tilewright_core::session::Session;
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{command_text, prefix_of};

use super::compare::{Change, update};
use super::paths::Folders;
use super::pattern::{ELLIPSES, Pattern};
use super::queue::owner;
use super::report::printable;
use super::request::{Request, is_final};
use super::stability::Masker;
use super::tap::Tap;
use crate::files::output::{Kind, Output, Problem};
use crate::files::sharing;
use crate::serve::serve;

const HEADING: &str = "# Recorded by Tilewright";
const RECORDING: Kind =
    Kind { name: "a recording", recognise: |start| start.starts_with(HEADING.as_bytes()) };

/// A recording in progress. The file is written as lines pass, so it outlasts a crash or a kill.
pub struct Recorder(Arc<Mutex<Recording>>);

struct Recording {
    file: File,
    failure: Option<io::Error>,
    /// `None` keeps replies exact.
    masker: Option<Masker>,
    folders: Folders,
    /// What is not yet written. Of the first, the command is.
    queue: VecDeque<Exchange>,
    has_quit: bool,
}

struct Exchange {
    /// A command, or a note that stands for a line that no transcript can hold.
    line: Result<String, String>,
    /// Its `@NAME`, which even the reply to an unread line has.
    prefix: String,
    reply: Vec<String>,
    is_whole: bool,
    /// A `stop` is in the file already, since it overtook the search before it.
    is_written: bool,
}

impl Exchange {
    fn request(&self) -> Request<'_> {
        Request(self.line.as_ref().unwrap_or(&self.prefix))
    }
}

impl Recorder {
    /// Replaces no file but an earlier recording that has ended.
    pub fn create(path: &Path, is_exact: bool) -> anyhow::Result<Self> {
        Output::prepare(path, RECORDING)?;
        let open = || -> anyhow::Result<File> {
            let mut file = match sharing::lock(path) {
                Err(Problem::Busy) => anyhow::bail!("another engine is recording there; name another file"),
                locked => locked?,
            };
            file.set_len(0)?;
            writeln!(
                file,
                "{HEADING} {}. Run it with: tilewright transcript FILE",
                env!("CARGO_PKG_VERSION")
            )?;
            Ok(file)
        };
        let file = open().with_context(|| format!("cannot write {}", Quoted(&path.to_string_lossy())))?;
        let folders = Folders::of_recording(path)?;
        let masker = (!is_exact).then(Masker::default);
        let recording =
            Recording { file, failure: None, masker, folders, queue: VecDeque::new(), has_quit: false };
        Ok(Self(Arc::new(Mutex::new(recording))))
    }

    /// Notes an option that a flag has set.
    pub fn note_option(&self, name: &str, value: &str) {
        let mut recording = lock(&self.0);
        let command = recording.folders.portable(&format!("setoption name {name} value {value}"));
        recording.write(&format!("> {command}\nwarning …*\nok …\n"));
    }

    /// As [`serve`]. If the recording fails the engine goes on, and says so at its end.
    pub fn serve(
        self,
        session: &mut Session,
        input: impl Read + Send + 'static,
        output: impl Write + Send,
    ) -> anyhow::Result<()> {
        let readers_end = Arc::clone(&self.0);
        let input = Tap::new(input, move |line: &[u8]| lock(&readers_end).on_command(line));
        serve(session, input, Tap::new(output, |line: &[u8]| lock(&self.0).on_reply(line)))?;
        lock(&self.0)
            .failure
            .take()
            .map_or(Ok(()), |failure| Err(failure).context("the recording is not whole"))
    }
}

fn lock(recording: &Mutex<Recording>) -> MutexGuard<'_, Recording> {
    recording.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Recording {
    fn on_command(&mut self, bytes: &[u8]) {
        let (line, is_whole) = match command_text(bytes) {
            _ if self.has_quit => return,
            Some(Ok(text)) => (Ok(self.folders.portable(&text.replace('\r', " "))), false),
            Some(Err(refusal)) => (Err(format!("# A line was refused unread: {refusal}")), false),
            None if bytes.contains(&b'#') => {
                (Err(printable(String::from_utf8_lossy(bytes).trim_matches(['\u{feff}', '\r', '\n']))), true)
            }
            None => return,
        };
        self.has_quit = line.as_ref().is_ok_and(|command| command.eq_ignore_ascii_case("quit"));
        let prefix = prefix_of(bytes).unwrap_or_default().into();
        self.queue.push_back(Exchange { line, prefix, reply: Vec::new(), is_whole, is_written: false });
        self.write_what_is_ready();
    }

    fn on_reply(&mut self, bytes: &[u8]) {
        let line = String::from_utf8_lossy(bytes).trim().to_owned();
        let waiting = self.queue.iter().filter(|exchange| !exchange.is_whole);
        let Some(place) = owner(waiting.map(Exchange::request), &line) else { return };
        let line = match Request(&line).unaddressed().strip_prefix("record ") {
            Some(command) => line[..line.len() - command.len()].to_owned() + &self.folders.portable(command),
            None => line,
        };
        if let Some(exchange) = self.queue.iter_mut().filter(|exchange| !exchange.is_whole).nth(place) {
            exchange.is_whole = is_final(&line);
            exchange.reply.push(line);
        }
        self.write_what_is_ready();
    }

    /// A command is written when its turn comes, so that the file ends with the one that the engine hung or died on.
    fn write_what_is_ready(&mut self) {
        while let Some(mut first) = self.queue.pop_front() {
            if !std::mem::replace(&mut first.is_written, true) {
                self.write(
                    &first
                        .line
                        .as_ref()
                        .map_or_else(|note| format!("{note}\n"), |command| format!("> {command}\n")),
                );
            }
            if !first.is_whole {
                return self.queue.push_front(first);
            }
            if first.line.is_ok() {
                self.finish(first.request(), &first.reply);
            }
        }
    }

    fn finish(&mut self, request: Request<'_>, reply: &[String]) {
        let is_finite_search = request.is_search() && !request.is_infinite();
        let stops_it =
            |later: &Exchange| later.request().is_stop() && later.request().prefix() == request.prefix();
        let is_stopped = is_finite_search && self.queue.iter().any(stops_it);
        let at = request.prefix().map(|prefix| format!("{prefix} ")).unwrap_or_default();
        if is_stopped {
            self.write(&format!("> {at}stop\n"));
        }
        let knew_the_game = self.masker.as_ref().is_some_and(Masker::knows_the_game);
        self.write_reply(request, is_stopped, reply);
        let loses_the_game = self.masker.as_ref().is_some_and(|masker| !masker.knows_the_game());
        let needs_a_pin =
            at.is_empty() && loses_the_game && (knew_the_game || request.changes() == Changes::Game);
        if is_stopped {
            match self.queue.front_mut().filter(|next| stops_it(next) && !needs_a_pin) {
                Some(stop) => stop.is_written = true,
                None => self.write(&format!("{at}ok\n")),
            }
        }
        if needs_a_pin {
            self.pin(request, reply);
        }
    }

    /// After a random deal or a move that may change, adds the commands that lead to the same game again.
    fn pin(&mut self, request: Request<'_>, reply: &[String]) {
        let Some((last, data)) = reply.split_last() else { return };
        let note = "# Added, so that the game goes on as it did then:";
        if let Some(chosen) = last.strip_prefix("bestmove ") {
            self.write(&format!("{note}\n> undo\n"));
            self.write_reply(Request("undo"), false, &["ok".into()]);
            let player =
                request.value("player").map(|player| format!(" player {player}")).unwrap_or_default();
            let (command, answer) = match chosen.split_once(" points ") {
                Some((played, points)) => (format!("play {played}"), format!("ok points {points}")),
                None => (chosen.into(), "ok".into()),
            };
            let game_over: String = data
                .iter()
                .filter(|line| line.starts_with("gameover "))
                .flat_map(|line| [line, "\n"])
                .collect();
            self.write(&format!("> {command}{player}\n{game_over}{answer} …\n"));
        } else if let Some(seed) = Request(last).value("seed")
            && request.has_random_seed()
        {
            let words = request.0.split_ascii_whitespace();
            let before = std::iter::once("").chain(words.clone());
            let seeded = words
                .zip(before)
                .map(|(word, key)| if key.eq_ignore_ascii_case("seed") { seed } else { word });
            let command = seeded.collect::<Vec<_>>().join(" ");
            self.write(&format!("{note}\n> {command}\n"));
            self.write_reply(Request(&command), false, reply);
        }
    }

    fn write_reply(&mut self, request: Request<'_>, is_stopped: bool, reply: &[String]) {
        let last = reply.last().map_or("", String::as_str);
        let mask = self.masker.as_mut().map(|masker| masker.next(request, is_stopped, last));
        let lines = update(&reply.iter().map(|line| Change::Add(line)).collect::<Vec<_>>(), mask);
        let mut text: String = lines.iter().map(|line| line.pattern.to_line(ELLIPSES[0]) + "\n").collect();
        if !matches!(lines.last().map(|line| &line.pattern), Some(Pattern::Exact(_))) {
            text += &format!("# It was: {last}\n");
        }
        self.write(&text);
    }

    fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.file.write_all(text.as_bytes()).err();
        }
    }
}
