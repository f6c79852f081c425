//! Running the climbs on several threads.
//!
//! Climbs are numbered and laid end to end on one line of nodes, and each has a random stream of its own. Threads
//! only run several stretches of that line at once, so a node limit gives one result on any number of them.

use super::climb::{Climb, Space};
use super::{Discovery, Goal};
use crate::games::boggle::{Faces, Score, SolveError, Solver, Tray};
use crate::lexicon::Lexicon;
use crate::search::{Limits, Searcher, Watcher};

/// The solver's effort between looks at the clock and the watcher: about a millisecond.
const SLICE_EFFORT: u64 = 500_000;

/// Something that a climb came upon, and where on the line of nodes.
struct Event {
    node: u64,
    outcome: Result<(Faces, Score), SolveError>,
}

/// One thread's part.
struct Worker<'a> {
    solver: &'a mut Solver,
    climb: Option<Climb>,
    events: Vec<Event>,
    nodes: u64,
}

impl Searcher {
    /// Searches for the highest-scoring Boggle tray, and tells `watcher` of each better one. A node is one tray
    /// scored, and at least one always is. With no limit, the search takes about a tenth of a second.
    pub fn optimize(
        &mut self,
        lexicon: &Lexicon,
        goal: &Goal,
        limits: Limits,
        watcher: &mut dyn Watcher<Discovery>,
    ) -> Result<Discovery, SolveError> {
        let mut solvers =
            (0..self.workers.count()).map(|_| Solver::new(lexicon)).collect::<Result<Vec<_>, _>>()?;
        optimize(self, &mut solvers, goal, limits, watcher)
    }
}

/// [`Searcher::optimize`], with a solver for each thread.
pub fn optimize(
    searcher: &Searcher,
    solvers: &mut [Solver],
    goal: &Goal,
    limits: Limits,
    watcher: &mut dyn Watcher<Discovery>,
) -> Result<Discovery, SolveError> {
    let default_nodes = (40_000_000 / goal.size.cells().pow(3)).clamp(10, 10_000);
    let budget = searcher.timekeeper.start(limits, default_nodes as u64, 1.0);
    let lexicon = solvers[0].lexicon().clone();
    let space = Space::new(goal, budget, &lexicon);
    let mut climbs = space.climbs();
    let mut workers: Vec<_> = solvers
        .iter_mut()
        .map(|solver| Worker { solver, climb: None, events: Vec::new(), nodes: 0 })
        .collect();
    let (mut events, mut best) = (Vec::new(), None::<Discovery>);
    loop {
        workers
            .iter_mut()
            .filter(|worker| worker.climb.is_none())
            .for_each(|worker| worker.climb = climbs.next());
        let is_exhausted = workers.iter().all(|worker| worker.climb.is_none());
        let record = best.as_ref().map(|best| best.score.points);
        searcher.workers.each(&mut workers, |worker| worker.work(&space, record));
        events.extend(workers.iter_mut().flat_map(|worker| worker.events.drain(..)));

        let is_over = is_exhausted || space.clock() >= 1.0 || watcher.should_stop();
        // Where output must repeat, an event waits until every node before it has been scored.
        let is_in_order = budget.visible_time().is_none() && !is_over;
        let unscored = workers.iter().filter_map(|worker| worker.climb.as_ref()).map(Climb::next_node).min();
        let horizon = unscored.filter(|_| is_in_order).unwrap_or(u64::MAX);
        let scored = workers.iter().map(|worker| worker.nodes).sum();
        events.sort_by_key(|event| event.node);
        for Event { node, outcome } in events.extract_if(.., |event| event.node < horizon) {
            let (faces, score) = outcome?;
            if best.as_ref().is_none_or(|best| score.points > best.score.points) {
                let nodes = if is_in_order { node + 1 } else { scored };
                let (tray, elapsed) = (Tray::new(faces, lexicon.tiles()), budget.visible_time());
                watcher.report(best.insert(Discovery { tray, score, nodes, elapsed }).clone());
            }
        }
        if let Some(best) = best.take_if(|_| is_over) {
            return Ok(best);
        }
    }
}

impl Worker<'_> {
    /// Climbs for one slice, noting trays that beat `record`.
    fn work(&mut self, space: &Space<'_>, record: Option<u32>) {
        let Some(climb) = &mut self.climb else { return };
        // With more threads than cores, a slice may start late. The very first node is never skipped.
        if climb.next_node() > 0 && space.clock() >= 1.0 {
            return;
        }
        climb.read_clock(space);
        let until = self.solver.effort() + climb.effort() + SLICE_EFFORT;
        while self.solver.effort() + climb.effort() < until {
            let node = climb.next_node();
            let stepped = climb.step(space, self.solver);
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
