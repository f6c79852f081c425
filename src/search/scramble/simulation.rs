//! Choosing a move by playing the best candidates out over the same imagined draws.
//!
//! The work comes in rounds whose sizes follow from node counts alone. Sample `i` is always the same shuffle,
//! and results are summed as integers, so neither the number of threads nor their timing can show.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::playout::Playouts;
use super::reporter::{Estimate, Reporter};
use super::{Equity, Evaluator, Prospect, Rated};
use crate::lexicon::Letter;
use crate::random::Random;
use crate::scramble::View;
use crate::scramble::fast::{FastPosition, Play};
use crate::search::Workers;

const MOST_CANDIDATES: usize = 20;
/// The evaluation's opinion of a move counts as so many playouts.
const PRIOR_PLAYOUTS: i64 = 12;
/// Divided by the root of the playouts, about three standard errors of a difference between two chances.
const MARGIN: i64 = Prospect::CERTAIN as i64 * 35 / 100;
/// What an average tile's score of spread adds to a chance: enough to part moves that win equally often.
const SPREAD_WEIGHT: i64 = Prospect::CERTAIN as i64 / 500;
/// A round is about this part of the nodes so far, within the bounds below.
const ROUND_GROWTH: u64 = 8;
const ROUND_NODES: Range<u64> = 100..20_000;
const REPORT_NODES: u64 = 40_000;

/// The sums of a candidate's playouts.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    playouts: i64,
    win: i64,
    spread: i64,
}

impl Tally {
    fn add(&mut self, prospect: Prospect, times: i64) {
        self.merge(Self {
            playouts: times,
            win: i64::from(prospect.win) * times,
            spread: i64::from(prospect.spread.0) * times,
        });
    }

    fn merge(&mut self, other: Self) {
        self.playouts += other.playouts;
        self.win += other.win;
        self.spread += other.spread;
    }

    fn mean(self) -> Prospect {
        Prospect {
            win: (self.win / self.playouts) as i32,
            spread: Equity((self.spread / self.playouts) as i32),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Candidate {
    play: Option<Play>,
    tally: Tally,
}

/// One thread's tools, and its share of the current round.
struct Worker<'a> {
    playouts: Playouts<'a>,
    unseen: Vec<Letter>,
    tallies: Vec<Tally>,
    nodes: u64,
}

struct Simulation<'a> {
    view: &'a View,
    seed: u64,
    /// What the average tile scores.
    unit: Equity,
    /// Those still in the running, the best first.
    candidates: Vec<Candidate>,
    /// What a playout is taken to cost, until some have been played.
    expected_nodes: u64,
    samples: u64,
    playouts: u64,
}

/// The moves to choose from.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    /// Ranked by the evaluation.
    pub moves: &'a [Rated],
    /// Whether somebody asked about just these, so that even a forced move or a hopeless pass is played out.
    pub is_given: bool,
}

/// The best of the field.
pub(super) fn search(
    evaluator: &Evaluator<'_>,
    view: &View,
    Field { moves, is_given }: Field<'_>,
    workers: &Workers,
    seed: u64,
    reporter: &mut Reporter<'_>,
) -> Vec<Estimate> {
    let root = FastPosition::imagined(view, view.unseen());
    let guess = |rated| Estimate::guessed(evaluator, &root, rated);
    let mut simulation = Simulation {
        view,
        seed,
        unit: evaluator.network().unit(),
        candidates: Vec::new(),
        expected_nodes: Playouts::expected_nodes(&root),
        samples: 0,
        playouts: 0,
    };
    let first = guess(moves[0]);
    // To pass from behind is to resign, which a hopeless game would otherwise choose for its small final spread.
    let is_entered = |&(rank, rated): &(usize, &Rated)| match rated.play {
        Some(_) => rank < MOST_CANDIDATES.max(reporter.lines),
        None => is_given || rank == 0 || root.lead() >= 0,
    };
    let entered: Vec<_> = moves.iter().enumerate().filter(is_entered).map(|(_, &rated)| rated).collect();
    if !is_given && reporter.lines == 1 && (entered.len() == 1 || root.pass_wins()) {
        return vec![first];
    }
    for rated in entered {
        // The network has seen few passes by choice, so one must earn its place.
        let (mut prior, mut tally) = (guess(rated).prospect, Tally::default());
        prior.win = prior.win.min(first.prospect.win);
        tally.add(prior, PRIOR_PLAYOUTS);
        simulation.candidates.push(Candidate { play: rated.play, tally });
    }

    let new_worker = |_| Worker {
        playouts: Playouts::new(evaluator),
        unseen: view.unseen().to_vec(),
        tallies: Vec::new(),
        nodes: 0,
    };
    let mut threads: Vec<_> = (0..workers.count()).map(new_worker).collect();
    let entrants = simulation.candidates.len();
    while simulation.play_round(workers, &mut threads, reporter).is_some() {
        simulation.drop_losers(entrants, reporter);
        reporter.report_if_due(REPORT_NODES, || simulation.estimates());
    }
    simulation.estimates()
}

impl Simulation<'_> {
    fn estimates(&self) -> Vec<Estimate> {
        let estimate = |&Candidate { play, tally }: &Candidate| Estimate {
            samples: tally.playouts.try_into().unwrap_or(u32::MAX),
            ..Estimate::new(play, tally.mean())
        };
        self.candidates.iter().map(estimate).collect()
    }

    /// `None`, with the candidates as they were, once the search must end.
    fn play_round(
        &mut self,
        workers: &Workers,
        threads: &mut [Worker<'_>],
        reporter: &mut Reporter<'_>,
    ) -> Option<()> {
        let width = self.candidates.len() as u64;
        let playout_nodes =
            if self.playouts == 0 { self.expected_nodes } else { reporter.nodes().div_ceil(self.playouts) };
        let wanted = (reporter.nodes() / ROUND_GROWTH).clamp(ROUND_NODES.start, ROUND_NODES.end);
        let affordable =
            reporter.budget.nodes().map_or(u64::MAX, |limit| limit.saturating_sub(reporter.nodes()));
        let samples = wanted.div_ceil(width * playout_nodes).min(affordable / (width * playout_nodes));
        if samples == 0 || reporter.is_interrupted() {
            return None;
        }

        for worker in &mut *threads {
            worker.tallies.clear();
            worker.tallies.resize(self.candidates.len(), Tally::default());
        }
        let (jobs, next, mut is_cut_short) = (samples * width, AtomicU64::new(0), false);
        let play_next = |worker: &mut Worker<'_>| {
            let job = next.fetch_add(1, Ordering::Relaxed);
            (job < jobs).then(|| self.play(job, worker)).is_some()
        };
        let (leader, others) = threads.split_first_mut()?;
        let lead = || {
            while !is_cut_short && play_next(leader) {
                is_cut_short = reporter.is_interrupted();
            }
            next.fetch_max(jobs, Ordering::Relaxed);
        };
        workers.beside(others, |worker| while play_next(worker) {}, lead);
        threads.iter_mut().for_each(|worker| reporter.count(std::mem::take(&mut worker.nodes)));
        if is_cut_short {
            return None;
        }

        for worker in threads {
            self.candidates
                .iter_mut()
                .zip(&worker.tallies)
                .for_each(|(candidate, &tally)| candidate.tally.merge(tally));
        }
        self.samples += samples;
        self.playouts += jobs;
        Some(())
    }

    fn play(&self, job: u64, worker: &mut Worker<'_>) {
        let width = self.candidates.len() as u64;
        let (sample, candidate) = (self.samples + job / width, (job % width) as usize);
        worker.unseen.copy_from_slice(self.view.unseen());
        Random::stream(self.seed, sample).shuffle(&mut worker.unseen);
        let position = FastPosition::imagined(self.view, &worker.unseen);
        let (prospect, nodes) = worker.playouts.run(position, self.candidates[candidate].play, sample);
        worker.tallies[candidate].add(prospect, 1);
        worker.nodes += nodes;
    }

    /// Narrows the field as the budget goes, to two at its end, and drops sooner whoever is clearly behind.
    fn drop_losers(&mut self, entrants: usize, reporter: &Reporter<'_>) {
        let unit = self.unit;
        let merit = |candidate: &Candidate| {
            let Prospect { win, spread } = candidate.tally.mean();
            i64::from(win) + i64::from(spread.0) * SPREAD_WEIGHT / i64::from(unit.0)
        };
        self.candidates.sort_by_key(|candidate| Reverse(merit(candidate)));

        let left = 1.0 - reporter.budget.used(reporter.nodes());
        let scheduled = (2.0 * libm::pow(entrants as f64 / 2.0, left)).round() as usize;
        let margin = MARGIN / self.candidates[0].tally.playouts.isqrt();
        let leader = merit(&self.candidates[0]);
        let close = self.candidates.partition_point(|candidate| leader - merit(candidate) <= margin);
        self.candidates.truncate(scheduled.min(close).max(reporter.lines).max(2));
    }
}
