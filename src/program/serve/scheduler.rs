//! Running tables' slow commands beside everything else, with each table's lines in order.
//!
//! A table that is busy has a thread and a queue. At most `Threads` of those threads run at once, and they take turns
//! whenever their searches ask whether to stop.

use std::collections::{HashMap, VecDeque};
use std::io::Write;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use tilewright_core::game::Changes;
use tilewright_core::search::memory::has_room_for;
use tilewright_core::session::{Client, Tables};
use tilewright_core::syntax::token;
use tilewright_core::wgi::{Reply, command_text, verbs};

use super::output::Output;

/// So many more tables than `Threads` may be part of the way through a search. Others wait for one to end.
const MOST_PAUSED: usize = 63;
/// No more input is taken while so much waits behind searches.
const MOST_QUEUED_BYTES: usize = 16 << 20;
const TIME_SLICE: Duration = Duration::from_millis(2);

pub(super) struct Scheduler<'a, W: Write> {
    output: &'a Output<W>,
    state: Mutex<State>,
    /// Tells the main thread that a queue is shorter.
    progress: Condvar,
}

#[derive(Default)]
struct State {
    busy: HashMap<String, Queue>,
    queued_bytes: usize,
    /// The busy tables that have no thread yet.
    unstarted: VecDeque<String>,
    threads: usize,
    /// The value of the `Threads` option.
    most_running: usize,
    /// The tables whose threads want to run. The first `most_running` may.
    turns: VecDeque<Arc<Condvar>>,
    has_input_ended: bool,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    /// How many of the jobs are a `stop`.
    stops: usize,
    wake: Arc<Condvar>,
}

/// One line for a table.
pub(super) struct Job {
    prefix: String,
    line: Vec<u8>,
    /// With the process's options as they were when the line came.
    tables: Tables,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Quick,
    /// A search, or an option that may load a file.
    Slow,
    Stop,
}

impl Job {
    pub fn new(prefix: &str, line: &[u8], tables: &Tables) -> Self {
        let (command, _) =
            token(command_text(line).and_then(Result::ok).unwrap_or_default()).unwrap_or_default();
        let (rest, name) = token(command).unwrap_or_default();
        // A seat is refused these, and must not stop the host's search.
        let kind = match verbs().find(|verb| verb.name.eq_ignore_ascii_case(name) && !prefix.contains('/')) {
            Some(verb) if verb.is_search || verb.changes == Changes::Options => Kind::Slow,
            Some(verb) if verb.name == "stop" && rest.is_empty() => Kind::Stop,
            _ => Kind::Quick,
        };
        Self { prefix: prefix.into(), line: line.into(), tables: tables.clone(), kind }
    }

    fn table(&self) -> &str {
        self.prefix.split('/').next().unwrap_or_default()
    }

    fn run(&self, client: &mut dyn Client) {
        self.tables.respond(&self.prefix, &self.line, client);
    }
}

impl<'a, W: Write + Send> Scheduler<'a, W> {
    pub fn new(output: &'a Output<W>) -> Self {
        Self { output, state: Mutex::default(), progress: Condvar::new() }
    }

    /// Answers through `client` at once, unless the job is slow or its table is busy.
    pub fn submit<'scope>(
        &'scope self,
        job: Job,
        threads: usize,
        scope: &'scope Scope<'scope, '_>,
        client: &mut dyn Client,
    ) {
        let mut state = self.lock();
        if state.queued_bytes > MOST_QUEUED_BYTES {
            self.output.flush();
            state = wait_while(&self.progress, state, |state| state.queued_bytes > MOST_QUEUED_BYTES);
        }
        let is_busy = state.busy.contains_key(job.table());
        if !is_busy && job.kind != Kind::Slow {
            drop(state);
            return job.run(client);
        }
        let name = job.table().to_owned();
        (state.most_running, state.queued_bytes) = (threads, state.queued_bytes + job.line.len());
        let queue = state.busy.entry(name.clone()).or_default();
        queue.stops += usize::from(job.kind == Kind::Stop);
        queue.jobs.push_back(job);
        queue.wake.notify_one();
        if is_busy {
            return;
        }
        state.unstarted.push_back(name);
        if state.threads < threads + MOST_PAUSED && has_room_beside(state.threads) {
            state.threads += 1;
            drop(state);
            if let Err(error) =
                thread::Builder::new().name("table".into()).spawn_scoped(scope, || self.work())
            {
                tracing::warn!(%error, "cannot start a thread for a table");
                self.do_without_thread();
            }
        }
    }

    /// Ends the infinite searches, and waits for every table's last reply.
    pub fn finish(&self) {
        let mut state = self.lock();
        state.has_input_ended = true;
        state.busy.values().for_each(|queue| queue.wake.notify_one());
        drop(wait_while(&self.progress, state, |state| !state.busy.is_empty()));
    }

    /// Leaves the table to the threads that there are. With none it runs here, where no later line can end a search.
    fn do_without_thread(&self) {
        let mut state = self.lock();
        if state.threads > 1 {
            state.threads -= 1;
            return;
        }
        state.has_input_ended = true;
        drop(state);
        self.work();
        self.lock().has_input_ended = false;
    }

    fn work(&self) {
        let mut state = self.lock();
        while let Some(name) = state.unstarted.pop_front() {
            let wake = Arc::clone(&state.busy[&name].wake);
            while let Some(job) = state.busy.get_mut(&name).and_then(|queue| queue.jobs.pop_front()) {
                state.queued_bytes -= job.line.len();
                state
                    .busy
                    .entry(name.clone())
                    .and_modify(|queue| queue.stops -= usize::from(job.kind == Kind::Stop));
                drop(state);
                self.progress.notify_one();
                let mut worker = Worker { scheduler: self, name: &name, wake: &wake, turn_began: None };
                job.run(&mut worker);
                self.output.flush();
                state = self.lock();
                worker.give_up_turn(&mut state);
            }
            state.busy.remove(&name);
            self.progress.notify_one();
        }
        state.threads -= 1;
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether one more thread fits any cap on memory. glibc sets 64 MiB aside for each, and a thread that gets none ends
/// the process. Those that there are may not have taken theirs yet.
fn has_room_beside(threads: usize) -> bool {
    const MIB_A_THREAD: usize = 64 + 20;
    let has_heaps = cfg!(all(target_os = "linux", target_env = "gnu"));
    threads == 0 || !has_heaps || has_room_for(std::iter::repeat_n(MIB_A_THREAD, threads + 1))
}

fn wait_while<'a>(
    condition: &Condvar,
    state: MutexGuard<'a, State>,
    is_waiting: impl FnMut(&mut State) -> bool,
) -> MutexGuard<'a, State> {
    condition.wait_while(state, is_waiting).unwrap_or_else(PoisonError::into_inner)
}

/// The client of one job on a table's thread.
struct Worker<'a, W: Write> {
    scheduler: &'a Scheduler<'a, W>,
    name: &'a str,
    wake: &'a Arc<Condvar>,
    /// `None` unless it is in the line of turns.
    turn_began: Option<Instant>,
}

impl<W: Write + Send> Worker<'_, W> {
    fn is_interrupted(&self, state: &State, is_infinite: bool) -> bool {
        let queue = &state.busy[self.name];
        let is_followed = !queue.jobs.is_empty() || state.has_input_ended;
        queue.stops > 0 || is_infinite && is_followed || self.scheduler.output.has_failed()
    }

    fn give_up_turn(&mut self, state: &mut State) {
        if self.turn_began.take().is_some() {
            state.turns.retain(|wake| !Arc::ptr_eq(wake, self.wake));
            state.turns.iter().take(state.most_running).for_each(|wake| wake.notify_one());
        }
    }
}

impl<W: Write + Send> Client for Worker<'_, W> {
    fn reply(&mut self, reply: Reply) {
        self.scheduler.output.reply(&reply);
    }

    fn flush(&mut self) {
        self.scheduler.output.flush();
    }

    fn interrupts(&mut self, is_infinite: bool) -> bool {
        let mut state = self.scheduler.lock();
        if self.turn_began.is_none_or(|began| began.elapsed() >= TIME_SLICE) {
            self.give_up_turn(&mut state);
            state.turns.push_back(Arc::clone(self.wake));
            state = wait_while(self.wake, state, |state| {
                let has_turn =
                    state.turns.iter().take(state.most_running).any(|wake| Arc::ptr_eq(wake, self.wake));
                !has_turn && !self.is_interrupted(state, is_infinite)
            });
            self.turn_began = Some(Instant::now());
        }
        self.is_interrupted(&state, is_infinite)
    }

    fn await_interruption(&mut self) {
        let mut state = self.scheduler.lock();
        self.give_up_turn(&mut state);
        drop(wait_while(self.wake, state, |state| !self.is_interrupted(state, true)));
    }
}
