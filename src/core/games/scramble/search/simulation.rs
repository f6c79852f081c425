//! Choosing a move by playing the best candidates out over the same imagined draws.
//!
//! The work comes in rounds whose sizes follow from counts of work alone. Sample `i` is always the same draw,
//! and results are summed as integers, so neither the number of threads nor their timing can show.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::draws::Draws;
use super::playout::{Manner, Playouts, TABLE_BYTES};
use super::reporter::{Estimate, Reporter};
use super::work::Allowance;
use super::{BoundsTable, Equity, Evaluator, Opponent, Prospect, Rated, Settings, Work};
use crate::games::scramble::fast::{FastPosition, Play};
use crate::games::scramble::{MAX_RACK, View};
use crate::lexicon::Letter;
use crate::search::Workers;

const MOST_CANDIDATES: usize = 20;
/// The evaluation's opinion of a move counts as so many playouts, and one more for every two tiles in the bag: it errs
/// less early in a game.
const PRIOR_PLAYOUTS: i64 = 10;
/// [`Opponent::Mixed`] is greedy in one playout of so many. More would blur the last draws against a strong player.
const GREEDY_ONE_IN: u64 = 4;
/// Divided by the root of the playouts, about three standard errors of a difference between two chances.
const MARGIN: i64 = Prospect::CERTAIN as i64 * 35 / 100;
/// What an average tile's score of spread adds to a chance: enough to part moves that win equally often.
const SPREAD_WEIGHT: i64 = Prospect::CERTAIN as i64 / 500;
/// A round is about this part of the work so far, within the bounds below.
const ROUND_GROWTH: u64 = 8;
const ROUND_WORK: Range<Work> = Work::of_nodes(100)..Work::of_nodes(20_000);
/// A round is planned so that each playout may take so many times the usual work, before the node limit cuts it short.
const RESERVE: u64 = 3;
/// Where few draws are possible, all has been solved after so many passes over them.
const MOST_PASSES: u32 = 2 * MAX_RACK as u32;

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

/// One imagined future, which every candidate is tried in.
struct Sample {
    draw: u64,
    manner: Manner,
    /// How many playouts it counts as.
    weight: i64,
}

/// One thread's tools, and its share of the current round.
struct Worker<'a> {
    playouts: Playouts<'a>,
    unseen: Vec<Letter>,
    tallies: Vec<Tally>,
    work: Work,
}

struct Simulation<'a> {
    root: &'a FastPosition<'a>,
    draws: Draws<'a>,
    opponent: Opponent,
    /// What the average tile scores.
    unit: Equity,
    /// Those still in the running, the best first.
    candidates: Vec<Candidate>,
    /// What a playout cost in the last round.
    usual_work: Work,
    samples: u64,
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
    Settings { seed, opponent, .. }: Settings,
    reporter: &mut Reporter<'_>,
) -> Vec<Estimate> {
    let root = FastPosition::imagined(view, view.unseen());
    let guess = |rated| Estimate::guessed(evaluator, &root, rated);
    let mut simulation = Simulation {
        root: &root,
        draws: Draws::new(view.unseen(), root.bag().len(), seed),
        opponent,
        unit: evaluator.network().unit(),
        candidates: Vec::new(),
        usual_work: Work::of_nodes(1),
        samples: 0,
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
        tally.add(prior, PRIOR_PLAYOUTS + root.bag().len() as i64 / 2);
        simulation.candidates.push(Candidate { play: rated.play, tally });
    }

    let new_worker = |table| Worker {
        playouts: Playouts::new(evaluator, table),
        unseen: Vec::new(),
        tallies: Vec::new(),
        work: Work(0),
    };
    let mut tables = Vec::from_iter((0..workers.count()).map(|_| BoundsTable::with_bytes(TABLE_BYTES)));
    let mut threads = Vec::from_iter(tables.iter_mut().map(new_worker));
    let entrants = simulation.candidates.len();
    while simulation.play_round(workers, &mut threads, reporter).is_some() {
        simulation.drop_losers(entrants, reporter);
        reporter.report_if_due(|| simulation.estimates());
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
        let (sample_work, affordable) = (width * self.usual_work.0, reporter.affordable().0);
        let wanted = Work(reporter.work().0 / ROUND_GROWTH).clamp(ROUND_WORK.start, ROUND_WORK.end).0;
        let samples =
            wanted.div_ceil(sample_work).min(affordable / RESERVE / sample_work).min(1 + self.samples / 4);
        if samples == 0 || reporter.is_interrupted() || self.sample(self.samples).manner.passes >= MOST_PASSES
        {
            return None;
        }

        for worker in &mut *threads {
            worker.tallies.clear();
            worker.tallies.resize(self.candidates.len(), Tally::default());
        }
        let (jobs, next, is_cut_short) = (samples * width, AtomicU64::new(0), AtomicBool::new(false));
        let play_all = |worker: &mut Worker<'_>, is_interrupted: &mut dyn FnMut(Work) -> bool| {
            while !is_cut_short.load(Ordering::Relaxed)
                && let job = next.fetch_add(1, Ordering::Relaxed)
                && job < jobs
            {
                self.play(job, worker, &mut Allowance::new(Work(affordable / jobs), is_interrupted));
            }
        };
        let (leader, others) = threads.split_first_mut()?;
        let mut watch = |_| {
            if reporter.is_interrupted() {
                is_cut_short.store(true, Ordering::Relaxed);
            }
            is_cut_short.load(Ordering::Relaxed)
        };
        let helping = AtomicU64::new(others.len() as u64);
        let help = |worker: &mut Worker<'_>| {
            play_all(worker, &mut |_| is_cut_short.load(Ordering::Relaxed));
            helping.fetch_sub(1, Ordering::Relaxed);
        };
        let lead = || {
            play_all(leader, &mut watch);
            // A helper's last playout may be a long one, and only this thread can hear that the search must end.
            while workers.count() > 1 && helping.load(Ordering::Relaxed) > 0 && !watch(Work(0)) {
                std::thread::yield_now();
            }
        };
        workers.beside(others, help, lead);
        let work = threads.iter_mut().map(|worker| std::mem::take(&mut worker.work).0).sum::<u64>();
        reporter.count(Work(work));
        if is_cut_short.into_inner() {
            return None;
        }

        for worker in threads {
            self.candidates
                .iter_mut()
                .zip(&worker.tallies)
                .for_each(|(candidate, &tally)| candidate.tally.merge(tally));
        }
        self.samples += samples;
        self.usual_work = Work(work.div_ceil(jobs).max(1));
        Some(())
    }

    fn sample(&self, number: u64) -> Sample {
        let (draw, is_greedy, weight) = match self.opponent {
            // Listed draws are each tried against both kinds of player.
            Opponent::Mixed if self.draws.are_listed() && number % 2 == 1 => (number / 2, true, 1),
            Opponent::Mixed if self.draws.are_listed() => (number / 2, false, GREEDY_ONE_IN as i64 - 1),
            Opponent::Mixed => (number, number % GREEDY_ONE_IN == 1, 1),
            Opponent::Strong => (number, false, 1),
            Opponent::Greedy => (number, true, 1),
        };
        Sample { draw, manner: Manner { is_greedy, passes: self.draws.passes(draw) }, weight }
    }

    fn play(&self, job: u64, worker: &mut Worker<'_>, allowance: &mut Allowance<'_>) {
        let width = self.candidates.len() as u64;
        let (Sample { draw, manner, weight }, candidate) =
            (self.sample(self.samples + job / width), (job % width) as usize);
        self.draws.deal(draw, &mut worker.unseen);
        let position = self.root.redealt(&worker.unseen);
        let prospect = worker.playouts.run(position, self.candidates[candidate].play, manner, allowance);
        worker.tallies[candidate].add(prospect, weight);
        worker.work += allowance.spent();
    }

    /// Narrows the field as the budget goes, to two at its end, and drops sooner whoever is clearly behind.
    fn drop_losers(&mut self, entrants: usize, reporter: &Reporter<'_>) {
        let unit = self.unit;
        let merit = |candidate: &Candidate| {
            let Prospect { win, spread } = candidate.tally.mean();
            i64::from(win) + i64::from(spread.0) * SPREAD_WEIGHT / i64::from(unit.0)
        };
        self.candidates.sort_by_key(|candidate| Reverse(merit(candidate)));

        let left = 1.0 - reporter.budget.used(reporter.work().nodes());
        let scheduled = (2.0 * libm::pow(entrants as f64 / 2.0, left)).round() as usize;
        let margin = MARGIN / self.candidates[0].tally.playouts.isqrt();
        let leader = merit(&self.candidates[0]);
        let close = self.candidates.partition_point(|candidate| leader - merit(candidate) <= margin);
        self.candidates.truncate(scheduled.min(close).max(reporter.lines).max(2));
    }
}
