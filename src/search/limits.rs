//! How long a search may run.

use std::time::{Duration, Instant};

/// What a search was asked to keep to. Times are milliseconds, and the first limit reached ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub movetime: Option<u64>,
    /// What is left on the mover's clock.
    pub time: Option<u64>,
    /// What the clock gains after each move.
    pub inc: Option<u64>,
    pub nodes: Option<u64>,
    pub infinite: bool,
}

/// Whoever waits for a search. Only the thread that began the search calls it, at least once a millisecond or so.
pub trait Watcher<Progress> {
    fn should_stop(&mut self) -> bool;
    fn report(&mut self, progress: Progress);
}

/// [`Limits`] once the clock has started.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    began: Instant,
    nodes: Option<u64>,
    time: Option<Duration>,
    is_repeatable: bool,
}

impl Limits {
    /// Starts the clock. `default_nodes` applies when nothing limits the search, `overhead` is kept back
    /// for the reply to travel, and a clock is shared out as if `moves_left` moves like this one remained.
    pub fn start(self, default_nodes: u64, overhead: Duration, moves_left: f64) -> Budget {
        let usable = |ms| Duration::from_millis(ms).saturating_sub(overhead);
        let share = self.time.map(usable).map(|clock| {
            let gain = Duration::from_millis(self.inc.unwrap_or(0));
            // A quarter of the clock always stays, against a stall of the machine.
            (clock.div_f64(moves_left.max(1.0)) + gain.mul_f64(0.75)).min(clock.mul_f64(0.75))
        });
        let time = self.movetime.map(usable).into_iter().chain(share).min();
        let is_repeatable = time.is_none() && !self.infinite;
        let nodes = self.nodes.or(is_repeatable.then_some(default_nodes));
        Budget { began: Instant::now(), nodes, time, is_repeatable }
    }
}

impl Budget {
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The time since the start, unless output must be the same on every run and so cannot show it.
    pub fn visible_time(&self) -> Option<Duration> {
        (!self.is_repeatable).then(|| self.began.elapsed())
    }

    /// How much is used after so many nodes: 1 or more once a limit is reached, and always 0 without one.
    pub fn used(&self, nodes: u64) -> f64 {
        let part = |used: f64, whole: f64| if used < whole { used / whole } else { 1.0 };
        let of_nodes = self.nodes.map_or(0.0, |limit| part(nodes as f64, limit as f64));
        let of_time =
            self.time.map_or(0.0, |limit| part(self.began.elapsed().as_secs_f64(), limit.as_secs_f64()));
        of_nodes.max(of_time)
    }

    pub fn is_spent(&self, nodes: u64) -> bool {
        self.used(nodes) >= 1.0
    }
}
