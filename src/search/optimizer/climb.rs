//! One run of simulated annealing over trays.

use std::collections::HashMap;
use std::ops::Range;

use super::Goal;
use crate::boggle::{Face, Faces, Score, SolveError, Solver, tile_face};
use crate::lexicon::{Letter, Lexicon, WordId};
use crate::random::Random;
use crate::search::Budget;

/// A climb's nodes, over the cube of its cells. Many short climbs reach the top sooner than a few long ones.
const NODES_PER_CELL_CUBED: u64 = 4;
/// Temperatures times the number of cells. At temperature `t`, losing a share `t` of the points is accepted
/// about one time in three.
const FIRST_HEAT: f64 = 0.6;
const LAST_HEAT: f64 = 0.27;
/// The words whose letters a new cell is drawn from.
const SAMPLED_WORDS: usize = 4096;
/// Remembered trays cost no node, so a climb that meets only those must still move on.
const MOST_RECALLS_IN_A_ROW: usize = 16;
const MOST_REMEMBERED_LETTERS: usize = 1 << 20;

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
    /// A cool climb stays in one place for long, and proposes the same neighbours again and again.
    remembered: HashMap<Vec<Letter>, u32>,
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
            remembered: HashMap::new(),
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
        let mut trial = self.neighbour(space);
        for _ in 0..MOST_RECALLS_IN_A_ROW {
            let Some(&points) = self.remembered.get(&trial) else { break };
            self.consider(&trial, points);
            trial = self.neighbour(space);
        }
        let tray =
            Faces::new(space.goal.size, trial.iter().map(|tile| Face::Letters(&space.faces[tile.index()])));
        let score = solver.score_faces(&tray, &space.goal.rules)?;
        self.next_node += 1;
        self.consider(&trial, score.points);
        if self.remembered.len() * trial.len() >= MOST_REMEMBERED_LETTERS {
            self.remembered.clear();
        }
        self.remembered.insert(trial, score.points);
        let is_best = Some(score.points) > self.best;
        self.best = self.best.max(Some(score.points));
        Ok(is_best.then_some((tray, score)))
    }

    /// The current cells with one new letter, or with two letters swapped: usually two that touch.
    fn neighbour(&mut self, space: &Space<'_>) -> Vec<Letter> {
        let (mut cells, random) = (self.cells.clone(), &mut self.random);
        let (place, anywhere) = (random.below(cells.len()), random.below(cells.len()));
        match random.below(10) {
            0..5 => cells[place] = space.draw(random),
            5..7 => cells.swap(place, anywhere),
            _ => {
                let touching = space.goal.size.neighbours(place, space.goal.rules.wrap());
                cells.swap(place, touching.get(random.below(touching.len())).copied().unwrap_or(place));
            }
        }
        cells
    }

    /// Moves to `trial` if it is better, or by chance if it is little worse.
    fn consider(&mut self, trial: &[Letter], points: u32) {
        let nodes_gone =
            (self.next_node - self.nodes.start) as f64 / (self.nodes.end - self.nodes.start) as f64;
        let heat = FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * nodes_gone.max(self.time_gone);
        let chance = f64::from(self.random.next_u32()) / f64::from(u32::MAX);
        // `libm` gives the same bits on every platform.
        if f64::from(points) >= f64::from(self.points) * libm::pow(chance, heat / trial.len() as f64) {
            self.cells.copy_from_slice(trial);
            self.points = points;
        }
    }
}
