//! One run of simulated annealing over trays.

use std::ops::Range;

use super::Goal;
use super::trials::{Change, Forecast, Trials};
use crate::boggle::{Face, Faces, Score, SolveError, Solver, tile_face};
use crate::lexicon::{Letter, Lexicon, WordId};
use crate::random::Random;
use crate::search::Budget;

/// A climb's nodes, over the cube of its cells. Many short climbs reach the top sooner than a few long ones.
const NODES_PER_CELL_CUBED: u64 = 2;
/// Temperatures times the number of cells. At temperature `t`, losing a share `t` of the points is accepted
/// about one time in three.
const FIRST_HEAT: f64 = 0.5;
const LAST_HEAT: f64 = 0.3;
/// The words whose letters a new cell is drawn from.
const SAMPLED_WORDS: usize = 4096;
/// Changes that are judged from memory cost no node, so a climb that meets only those must still move on.
const MOST_RECALLS_IN_A_ROW: usize = 64;

/// The search space, and the budget that all its climbs share.
pub(super) struct Space<'a> {
    goal: &'a Goal,
    budget: Budget,
    /// Tiles about as often as the lexicon has them, and each at least once.
    bag: Vec<Letter>,
    faces: Vec<Vec<Letter>>,
}

impl<'a> Space<'a> {
    pub fn new(goal: &'a Goal, budget: Budget, lexicon: &Lexicon) -> Self {
        let alphabet = lexicon.alphabet();
        let sample = (0..lexicon.len()).step_by(lexicon.len() / SAMPLED_WORDS + 1).map(WordId::new);
        let bag = sample.flat_map(|word| lexicon.word(word)).copied().chain(alphabet.letters()).collect();
        Self { goal, budget, bag, faces: alphabet.letters().map(|tile| tile_face(tile, alphabet)).collect() }
    }

    /// The climbs in order. The last is shortened to end on the node limit.
    pub fn climbs(&self) -> impl Iterator<Item = Climb> {
        let length = NODES_PER_CELL_CUBED * (self.goal.size.cells() as u64).pow(3);
        let limit = self.budget.nodes().unwrap_or(u64::MAX).max(1);
        (0..limit.div_ceil(length)).map(move |nth| {
            Climb::new(self, nth, nth * length..limit.min((nth * length).saturating_add(length)))
        })
    }

    fn draw(&self, random: &mut Random) -> Letter {
        self.bag[random.below(self.bag.len())]
    }

    /// The share of the time limit that is used, if there is one.
    pub fn clock(&self) -> f64 {
        self.budget.used(0) * f64::from(self.budget.visible_time().is_some())
    }
}

pub(super) struct Climb {
    random: Random,
    nodes: Range<u64>,
    next_node: u64,
    cells: Vec<Letter>,
    points: u32,
    best: Option<u32>,
    trials: Trials,
    /// The search's clock when this climb began, and the share of what was then left that has gone since.
    first_clock: f64,
    time_gone: f64,
}

impl Climb {
    fn new(space: &Space<'_>, nth: u64, nodes: Range<u64>) -> Self {
        let mut random = Random::stream(space.goal.seed, nth);
        Self {
            cells: (0..space.goal.size.cells()).map(|_| space.draw(&mut random)).collect(),
            random,
            next_node: nodes.start,
            nodes,
            points: 0,
            best: None,
            trials: Trials::new(space.goal.size.cells()),
            first_clock: space.clock(),
            time_gone: 0.0,
        }
    }

    pub fn next_node(&self) -> u64 {
        self.next_node
    }

    pub fn is_finished(&self) -> bool {
        self.next_node == self.nodes.end
    }

    /// A climb that will run out of time before it runs out of nodes cools by the clock instead.
    pub fn read_clock(&mut self, space: &Space<'_>) {
        self.time_gone = (space.clock() - self.first_clock) / (1.0 - self.first_clock);
    }

    /// Scores one tray, and returns it if it is this climb's best so far.
    pub fn step(
        &mut self,
        space: &Space<'_>,
        solver: &mut Solver,
    ) -> Result<Option<(Faces, Score)>, SolveError> {
        let (mut trial, mut recalls) = (self.cells.clone(), 0);
        let (change, least) = loop {
            let (change, least) = (self.change(space), self.least_accepted());
            trial.copy_from_slice(&self.cells);
            change.make(&mut trial);
            recalls += 1;
            match self.trials.forecast(change, &trial, self.points) {
                _ if recalls > MOST_RECALLS_IN_A_ROW || self.best.is_none() => break (change, least),
                _ if trial == self.cells => {}
                Forecast::Exactly(points) => self.consider(&trial, points, least),
                Forecast::HardlyOver(points) if points < least => {}
                Forecast::HardlyOver(_) | Forecast::Unknown => break (change, least),
            }
        };
        let tray =
            Faces::new(space.goal.size, trial.iter().map(|tile| Face::Letters(&space.faces[tile.index()])));
        let score = solver.score_faces(&tray, &space.goal.rules)?;
        self.next_node += 1;
        self.trials.note(change, &trial, [self.points, score.points]);
        self.consider(&trial, score.points, least);
        let is_best = Some(score.points) > self.best;
        self.best = self.best.max(Some(score.points));
        Ok(is_best.then_some((tray, score)))
    }

    /// One new letter, or two letters swapped: usually two that touch.
    fn change(&mut self, space: &Space<'_>) -> Change {
        let (random, cells) = (&mut self.random, self.cells.len());
        let place = random.below(cells);
        match random.below(10) {
            0..5 => Change::Put(place, space.draw(random)),
            5..7 => Change::Swap(place, random.below(cells)),
            _ => {
                let touching = space.goal.size.neighbours(place, space.goal.rules.wrap());
                Change::Swap(place, touching.get(random.below(touching.len())).copied().unwrap_or(place))
            }
        }
    }

    /// A climb moves to a better tray, and by chance to one that is little worse.
    fn least_accepted(&mut self) -> f64 {
        let nodes_gone =
            (self.next_node - self.nodes.start) as f64 / (self.nodes.end - self.nodes.start) as f64;
        let heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * nodes_gone.max(self.time_gone);
        let chance = self.random.next_u32() as f32 / u32::MAX as f32;
        // `libm` gives the same bits on every platform.
        f64::from(self.points) * f64::from(libm::powf(chance, heat as f32 / self.cells.len() as f32))
    }

    fn consider(&mut self, trial: &[Letter], points: u32, least: f64) {
        if f64::from(points) >= least {
            self.cells.copy_from_slice(trial);
            self.points = points;
        }
    }
}
