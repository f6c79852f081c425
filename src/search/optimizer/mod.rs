//! The search for the highest-scoring tray: many short annealing climbs, each from a random start.
//!
//! Climbs are numbered and laid end to end on one line of nodes, and each has a random stream of its own. Threads
//! only run several stretches of that line at once, so a node limit gives one result on any number of them.

mod climb;
#[cfg(test)]
mod tests;

use climb::{Climb, Terrain};

use super::{Budget, Limits, Timekeeper, Watcher, Workers};
use crate::boggle::{Rules, Score, Size, Solver, TooManySteps, Tray};

/// The solver's effort between looks at the clock and the watcher: about a millisecond.
const SLICE_EFFORT: u64 = 500_000;

/// What to search for.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub size: Size,
    pub rules: Rules,
    pub seed: u64,
}

impl Goal {
    /// Starts the clock. With no limit, the search gets the nodes of about a tenth of a second.
    pub fn start(&self, limits: Limits, timekeeper: Timekeeper) -> Budget {
        let default_nodes = (50_000_000 / self.size.cells().pow(3)).clamp(10, 80_000);
        timekeeper.start(limits, default_nodes as u64, 1.0)
    }
}

/// A tray that beat all before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discovery {
    pub tray: Tray,
    pub score: Score,
    /// The trays scored up to and including this one.
    pub nodes: u64,
}

/// Something that a climb came upon, and where on the line of nodes.
struct Event {
    node: u64,
    outcome: Result<(Tray, Score), TooManySteps>,
}

/// One thread's part.
struct Lane<'a> {
    solver: &'a mut Solver,
    climb: Option<Climb>,
    events: Vec<Event>,
    nodes: u64,
}

/// Searches with one thread for each solver, and scores at least one tray whatever the budget.
pub fn optimize(
    goal: Goal,
    budget: Budget,
    solvers: &mut [Solver],
    workers: &Workers,
    watcher: &mut dyn Watcher<Discovery>,
) -> Result<Discovery, TooManySteps> {
    let terrain = Terrain::new(goal, budget, solvers[0].index().lexicon());
    let mut climbs = terrain.climbs();
    let mut lanes: Vec<_> =
        solvers.iter_mut().map(|solver| Lane { solver, climb: None, events: Vec::new(), nodes: 0 }).collect();
    let (mut events, mut best) = (Vec::new(), None::<Discovery>);
    loop {
        lanes.iter_mut().filter(|lane| lane.climb.is_none()).for_each(|lane| lane.climb = climbs.next());
        let is_exhausted = lanes.iter().all(|lane| lane.climb.is_none());
        let record = best.as_ref().map(|best| best.score.points);
        workers.each(&mut lanes, |lane| lane.work(&terrain, record));
        events.extend(lanes.iter_mut().flat_map(|lane| lane.events.drain(..)));

        let is_over = is_exhausted || terrain.clock() >= 1.0 || watcher.should_stop();
        // Where output must repeat, an event waits until every node before it has been scored.
        let is_in_order = budget.visible_time().is_none() && !is_over;
        let unscored = lanes.iter().filter_map(|lane| lane.climb.as_ref()).map(Climb::next_node).min();
        let horizon = unscored.filter(|_| is_in_order).unwrap_or(u64::MAX);
        let scored = lanes.iter().map(|lane| lane.nodes).sum();
        events.sort_by_key(|event| event.node);
        for Event { node, outcome } in events.extract_if(.., |event| event.node < horizon) {
            let (tray, score) = outcome?;
            if best.as_ref().is_none_or(|best| score.points > best.score.points) {
                let nodes = if is_in_order { node + 1 } else { scored };
                watcher.report(best.insert(Discovery { tray, score, nodes }).clone());
            }
        }
        if let Some(best) = best.take_if(|_| is_over) {
            return Ok(best);
        }
    }
}

impl Lane<'_> {
    /// Climbs for one slice, noting trays that beat `record`.
    fn work(&mut self, terrain: &Terrain, record: Option<u32>) {
        let Some(climb) = &mut self.climb else { return };
        // With more threads than cores, a slice may start late. The very first node is never skipped.
        if climb.next_node() > 0 && terrain.clock() >= 1.0 {
            return;
        }
        climb.read_clock(terrain);
        let until = self.solver.effort() + SLICE_EFFORT;
        while self.solver.effort() < until {
            let node = climb.next_node();
            let stepped = climb.step(terrain, self.solver);
            let is_last = climb.is_finished() || stepped.is_err();
            self.nodes += 1;
            match stepped.transpose() {
                Some(Ok((_, score))) if Some(score.points) <= record => {}
                outcome => self.events.extend(outcome.map(|outcome| Event { node, outcome })),
            }
            if is_last {
                self.climb = None;
                return;
            }
        }
    }
}
