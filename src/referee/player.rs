//! The referee's side of a conversation with one engine.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::archive::Offence;
use super::materials::Materials;
use super::process::{Process, Silence};
use super::setup::{Clock, Program};
use super::table::Venue;
use crate::scramble::{Game, Rules};
use crate::text::Quoted;
use crate::wgi::{Answer, Command, NewScramble, SearchRequest};

/// Loading words and indexing them may take so many times the hang time.
const LOADING_FACTOR: u32 = 3;
/// A search gets the hang time once more for each so many nodes.
const NODES_A_HANG_TIME: u32 = 1_000_000;
const QUITTING_TIME: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub enum Failure {
    Halted,
    /// The text is a clause about the engine: "it ended before it answered …".
    Fault(Offence, String),
}

/// The time that an engine has for an answer.
#[derive(Clone, Copy, Debug)]
pub struct Wait {
    start: Instant,
    length: Duration,
    lateness: Offence,
}

impl Wait {
    /// Starts now, and is a hang when it runs out.
    pub fn patient(length: Duration) -> Self {
        Self { start: Instant::now(), length, lateness: Offence::Hang }
    }

    fn timed(length: Duration) -> Self {
        Self { lateness: Offence::Overrun, ..Self::patient(length) }
    }
}

/// A running engine.
pub struct Contestant {
    process: Process,
    hang_time: Duration,
}

impl Contestant {
    pub fn start(program: &Program, venue: &Venue) -> Result<Self, Failure> {
        match program.command().and_then(|command| Process::start(command, venue.halt)) {
            Ok(process) => Ok(Self { process, hang_time: venue.hang_time }),
            Err(error) => Err(Failure::Fault(Offence::Crash, format!("{program} did not start: {error}"))),
        }
    }

    /// Returns the engine's `id name`.
    pub fn greet(&mut self) -> Result<Option<String>, Failure> {
        let (wait, command, mut id) = (Wait::patient(self.hang_time), Command::Wgi.to_string(), None);
        self.send(&command, wait)?;
        let answer = self.answer(&command, wait, |line| {
            id = line.strip_prefix("id name ").map(str::to_owned).or(id.take());
        })?;
        demand(&Answer::WgiOk, &command, answer).map(|()| id)
    }

    pub fn equip(&mut self, materials: &Materials, options: &[(String, String)]) -> Result<(), Failure> {
        let files = [("Tiles", &materials.tiles.path), ("Lexicon", &materials.words.path)];
        let mut settings =
            files.into_iter().chain(options.iter().map(|(name, value)| (name.as_str(), value)));
        settings.try_for_each(|(name, value)| self.prepare(Command::SetOption { name, value }, &Answer::Ok))
    }

    pub fn synchronise(&mut self) -> Result<(), Failure> {
        self.prepare(Command::IsReady, &Answer::ReadyOk)
    }

    pub fn new_game(&mut self, rules: Rules) -> Result<(), Failure> {
        self.prepare(Command::NewScramble(NewScramble { rules, ..NewScramble::default() }), &Answer::Ok)
    }

    /// Runs a command that may load or index the words.
    pub fn prepare(&mut self, command: impl ToString, expected: &Answer) -> Result<(), Failure> {
        let (wait, command) = (Wait::patient(self.hang_time * LOADING_FACTOR), command.to_string());
        self.send(&command, wait)?;
        self.expect(expected, &command, wait)
    }

    /// Has the engine make the mover's move. Returns the time that it took.
    pub fn take_turn(&mut self, game: &mut Game, clock: &mut Clock) -> Result<Duration, Failure> {
        let go = go_command(clock);
        let both = format!("{}\n{go}", position_command(game));
        let untimed = self.hang_time * (1 + clock.limits.nodes.unwrap_or(0) / NODES_A_HANG_TIME);
        let wait = clock.allowance().map_or_else(|| Wait::patient(untimed), Wait::timed);
        // One write for both commands halves the wake-ups that a move costs.
        self.send(&both, wait)?;
        self.expect(&Answer::Ok, "position", wait)?;
        let (answer, line) = self.answer(&go, wait, |_| {})?;
        let time = wait.start.elapsed();
        let notation = match answer {
            _ if time > wait.length => return Err(self.explain(Silence::Late, &go, wait)),
            Answer::BestMove(Ok(notation)) => notation,
            _ => return Err(wrong_answer(&go, &line, "a move such as \"bestmove E3 d RAP\"")),
        };
        game.play(&notation).map_err(|illegal| {
            Failure::Fault(
                Offence::Illegal,
                format!("its move {} is illegal: {illegal}", Quoted(&notation.to_string())),
            )
        })?;
        clock.spend(time);
        Ok(time)
    }

    /// Asks engines to quit, and kills any that linger.
    pub fn dismiss(contestants: impl IntoIterator<Item = Self>) {
        let (mut leaving, wait) = (Vec::from_iter(contestants), Wait::patient(QUITTING_TIME));
        for contestant in &mut leaving {
            let _ =
                contestant.process.send(format!("{}\n", Command::Quit).as_bytes(), wait.start + wait.length);
            contestant.close_input();
        }
        for contestant in &mut leaving {
            contestant.exit_status(wait.length.saturating_sub(wait.start.elapsed()));
        }
    }

    /// Sends one or more lines.
    pub fn send(&mut self, lines: impl AsRef<[u8]>, wait: Wait) -> Result<(), Failure> {
        let lines = lines.as_ref();
        self.process.send(&[lines, b"\n"].concat(), wait.start + wait.length).map_err(|silence| {
            self.explain(
                silence,
                String::from_utf8_lossy(lines).lines().next_back().unwrap_or_default(),
                wait,
            )
        })
    }

    /// The final line that answers `command`, parsed and as it came. Earlier lines go to `on_data`.
    pub fn answer(
        &mut self,
        command: &str,
        wait: Wait,
        mut on_data: impl FnMut(&str),
    ) -> Result<(Answer, String), Failure> {
        loop {
            let line = self.process.receive(wait.start + wait.length);
            let line = line.map_err(|silence| self.explain(silence, command, wait))?;
            match Answer::parse(&line) {
                Some(answer) => return Ok((answer, line)),
                None => on_data(&line),
            }
        }
    }

    pub fn expect(&mut self, expected: &Answer, command: &str, wait: Wait) -> Result<(), Failure> {
        demand(expected, command, self.answer(command, wait, |_| {})?)
    }

    pub fn close_input(&mut self) {
        self.process.close_input();
    }

    pub fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        self.process.exit_status(patience)
    }

    fn explain(&mut self, silence: Silence, command: &str, wait: Wait) -> Failure {
        let (command, length) = (Quoted(command), Duration::from_millis(wait.length.as_millis() as u64));
        match silence {
            Silence::Halted => Failure::Halted,
            Silence::Late => {
                Failure::Fault(wait.lateness, format!("it did not answer {command} within {length:?}"))
            }
            Silence::Closed => Failure::Fault(
                Offence::Crash,
                format!("before answering {command} it {}", self.process.obituary()),
            ),
        }
    }
}

/// What the mover may know, and no more.
pub fn position_command(game: &Game) -> Command<'static> {
    Command::Position(game.setup(Some(game.position().turn())))
}

fn go_command(clock: &Clock) -> String {
    let mut request = SearchRequest::default();
    request.limits.nodes = clock.limits.nodes.map(u64::from);
    request.limits.movetime = clock.limits.movetime.map(u64::from);
    request.limits.time = clock.left().map(|left| left.as_millis() as u64);
    request.limits.inc = clock.limits.tc.map(|tc| tc.inc.into());
    Command::Go(request).to_string()
}

fn demand(expected: &Answer, command: &str, (answer, line): (Answer, String)) -> Result<(), Failure> {
    let due = match expected {
        _ if answer == *expected => return Ok(()),
        Answer::WgiOk => "wgiok",
        Answer::ReadyOk => "readyok",
        _ => "ok",
    };
    Err(wrong_answer(command, &line, due))
}

pub fn wrong_answer(command: &str, line: &str, due: &str) -> Failure {
    let detail = format!("it answered {} with {:.200}, not {due}", Quoted(command), Quoted(line));
    Failure::Fault(Offence::Unreadable, detail)
}
