//! A climb: several runs of simulated annealing over trays, which share what they learn.

use std::collections::HashMap;
use std::ops::Range;

use super::Goal;
use super::predictor::{Edit, Neighbours, Predictor};
use crate::games::boggle::{Face, Faces, Score, SolveError, Solver, tile_face};
use crate::host::random::Random;
use crate::lexicon::{Letter, Lexicon, WordId};
use crate::search::Budget;

/// A climb's nodes, over the cube of its cells.
const NODES_PER_CELL_CUBED: u64 = 4;
/// Many short runs reach the top sooner than a few long ones.
const RUNS: u64 = 16;
/// Temperatures times the number of cells. At temperature `t`, losing a share `t` of the points is accepted
/// about one time in three.
const FIRST_HEAT: f32 = 0.7;
const LAST_HEAT: f32 = 0.3;
/// A guess may be wrong, so it is judged at so much more heat.
const DOUBT: f32 = 0.7;
/// The words whose letters a new cell is drawn from.
const SAMPLED_WORDS: usize = 4096;
/// Edits that are guessed to be bad, or remembered, cost no node, so a climb that meets only those must still move on.
const MOST_EDITS_A_NODE: u64 = 64;
/// What trying one takes, in the solver's units.
const EDIT_EFFORT: u64 = 100;
const MOST_REMEMBERED_LETTERS: usize = 1 << 20;

/// The search space, and the budget that all its climbs share.
pub(super) struct Space<'a> {
    goal: &'a Goal,
    budget: Budget,
    /// Tiles about as often as the lexicon has them, and each at least once.
    bag: Vec<Letter>,
    faces: Vec<Vec<Letter>>,
    neighbours: Neighbours,
}

impl<'a> Space<'a> {
    pub fn new(goal: &'a Goal, budget: Budget, lexicon: &Lexicon) -> Self {
        let alphabet = lexicon.alphabet();
        let sample = (0..lexicon.len()).step_by(lexicon.len() / SAMPLED_WORDS + 1).map(WordId::new);
        let bag = sample.flat_map(|word| lexicon.word(word)).copied().chain(alphabet.letters()).collect();
        let faces = alphabet.letters().map(|tile| tile_face(tile, alphabet)).collect();
        Self { goal, budget, bag, faces, neighbours: Neighbours::new(goal.size, goal.rules.wrap()) }
    }

    /// The climbs in order. The last is shortened to end on the node limit.
    pub fn climbs(&self) -> impl Iterator<Item = Climb> {
        let length = self.climb_length();
        let limit = self.budget.nodes().unwrap_or(u64::MAX).max(1);
        (0..limit.div_ceil(length)).map(move |nth| {
            Climb::new(self, nth, nth * length..limit.min((nth * length).saturating_add(length)))
        })
    }

    fn climb_length(&self) -> u64 {
        NODES_PER_CELL_CUBED * (self.goal.size.cells() as u64).pow(3)
    }

    /// A new letter, or a swap of two cells: usually two that touch.
    fn edit(&self, random: &mut Random) -> Edit {
        let place = random.below(self.goal.size.cells());
        let touching = &self.neighbours.0[place];
        match random.below(10) {
            0..5 => Edit::Replace(place, self.draw(random)),
            5..8 if !touching.is_empty() => Edit::Swap(place, touching[random.below(touching.len())]),
            _ => Edit::Swap(place, random.below(self.goal.size.cells())),
        }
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
    next_node: u64,
    end: u64,
    run: Run,
    best: Option<u32>,
    predictor: Predictor,
    /// A cool run stays in one place for long, and proposes the same neighbours again and again.
    remembered: HashMap<Vec<Letter>, u32>,
    edits: u64,
}

/// One cooling, from a random tray.
struct Run {
    nodes: Range<u64>,
    cells: Vec<Letter>,
    /// The logarithm of their points, once they are scored.
    height: Option<f32>,
    /// The search's clock when it began, and the share of what was then left that has gone since.
    first_clock: f64,
    time_gone: f64,
}

impl Climb {
    fn new(space: &Space<'_>, nth: u64, nodes: Range<u64>) -> Self {
        let mut random = Random::stream(space.goal.seed, nth);
        Self {
            next_node: nodes.start,
            end: nodes.end,
            run: Run::new(space, nodes, &mut random),
            random,
            best: None,
            predictor: Predictor::new(space.goal.size.cells()),
            remembered: HashMap::new(),
            edits: 0,
        }
    }

    pub fn next_node(&self) -> u64 {
        self.next_node
    }

    pub fn is_finished(&self) -> bool {
        self.next_node == self.end
    }

    /// Its own work so far, beside the solver's.
    pub fn effort(&self) -> u64 {
        self.edits * EDIT_EFFORT
    }

    /// A run that will be out of time before it is out of nodes cools by the clock instead.
    pub fn read_clock(&mut self, space: &Space<'_>) {
        self.run.time_gone = (space.clock() - self.run.first_clock) / (1.0 - self.run.first_clock);
    }

    /// Scores one tray, and returns it if it is this climb's best so far.
    pub fn step(
        &mut self,
        space: &Space<'_>,
        solver: &mut Solver,
    ) -> Result<Option<(Faces, Score)>, SolveError> {
        if self.next_node == self.run.nodes.end {
            self.run = Run::new(space, self.next_node..self.end, &mut self.random);
        }
        let mut trial = self.run.cells.clone();
        let most_loss = if self.run.height.is_some() { self.propose(space, &mut trial) } else { 0.0 };
        let tray =
            Faces::new(space.goal.size, trial.iter().map(|tile| Face::Letters(&space.faces[tile.index()])));
        let score = solver.score_faces(&tray, &space.goal.rules)?;
        self.next_node += 1;
        if let Some(before) = self.run.height {
            self.predictor.learn(height(score.points) - before);
        }
        self.run.consider(&trial, score.points, most_loss);
        if self.remembered.len() * trial.len() >= MOST_REMEMBERED_LETTERS {
            self.remembered.clear();
        }
        self.remembered.insert(trial, score.points);
        let is_best = Some(score.points) > self.best;
        self.best = self.best.max(Some(score.points));
        Ok(is_best.then_some((tray, score)))
    }

    /// Makes `trial` a neighbour that is worth scoring, and says how much height it may lose and still be moved to.
    fn propose(&mut self, space: &Space<'_>, trial: &mut [Letter]) -> f32 {
        let (heat, last) = (self.run.heat(self.next_node), self.edits + MOST_EDITS_A_NODE);
        loop {
            self.edits += 1;
            trial.copy_from_slice(&self.run.cells);
            let guess = self.predictor.apply(space.edit(&mut self.random), trial, &space.neighbours);
            // `libm` gives the same bits on every platform.
            let luck = -libm::logf(self.random.next_u32() as f32 / u32::MAX as f32) / trial.len() as f32;
            if self.edits == last {
                return heat * luck;
            } else if -guess <= (heat + DOUBT) * luck && *trial != self.run.cells {
                match self.remembered.get(trial) {
                    Some(&points) => self.run.consider(trial, points, heat * luck),
                    None => return heat * luck,
                }
            }
        }
    }
}

impl Run {
    /// Takes its even share of the nodes that are `left`.
    fn new(space: &Space<'_>, left: Range<u64>, random: &mut Random) -> Self {
        let count = left.end - left.start;
        let runs = (count / space.climb_length().div_ceil(RUNS)).max(1);
        Self {
            nodes: left.start..left.start + count / runs,
            cells: (0..space.goal.size.cells()).map(|_| space.draw(random)).collect(),
            height: None,
            first_clock: space.clock(),
            time_gone: 0.0,
        }
    }

    fn heat(&self, node: u64) -> f32 {
        let nodes_gone = (node - self.nodes.start) as f64 / (self.nodes.end - self.nodes.start) as f64;
        FIRST_HEAT + (LAST_HEAT - FIRST_HEAT) * nodes_gone.max(self.time_gone) as f32
    }

    /// Moves to `trial` if it is better, or little enough worse.
    fn consider(&mut self, trial: &[Letter], points: u32, most_loss: f32) {
        if self.height.is_none_or(|before| before - height(points) <= most_loss) {
            self.cells.copy_from_slice(trial);
            self.height = Some(height(points));
        }
    }
}

fn height(points: u32) -> f32 {
    libm::log1pf(points as f32)
}
