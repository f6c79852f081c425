//! Scramble's players. Each is given a [`View`], and so cannot see a hidden tile.

mod endgame;
mod equity;
mod evaluation;
mod level;
mod people;
mod playout;
mod report;
mod simulation;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

pub use equity::{Equity, Prospect, logistic};
pub use evaluation::{Domain, Evaluator, Feature, HIDDEN, Head, Heads, Layout, Network, PHASES, Rated, Row};
pub use level::Level;
use people::Person;
use report::Reporter;
pub use report::{Line, Report};

use super::{Limits, Watcher, Workers};
use crate::lexicon::Lexicon;
use crate::scramble::fast::{FastPosition, Generator, Index};
use crate::scramble::{Move, Placement, View};
use crate::vector::VectorPath;

/// About a tenth of a second of simulation.
const DEFAULT_NODES: u64 = 15_000;
/// The endgame's nodes are about so many times cheaper, since it has fewer moves.
const ENDGAME_SPEED: u64 = 3;
/// Both players together lay about so many tiles a turn.
const TILES_PER_TURN: f64 = 7.0;

/// How to play, beyond the limits of one search.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub level: Level,
    /// How many moves to report.
    pub lines: usize,
    pub seed: u64,
    /// Whether `best` takes the forced win of a free first square.
    pub shutout: bool,
    /// Kept back from every time limit.
    pub overhead: Duration,
    pub path: VectorPath,
}

impl Default for Settings {
    fn default() -> Self {
        let overhead = Duration::from_millis(10);
        Self {
            level: Level::default(),
            lines: 1,
            seed: 0,
            shutout: false,
            overhead,
            path: VectorPath::default(),
        }
    }
}

/// Everything that choosing a move takes, except the position.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub lexicon: &'a Lexicon,
    pub index: &'a Index,
    pub network: &'a Network,
    pub workers: &'a Workers,
    pub settings: Settings,
}

impl Player<'_> {
    /// A legal move for a game that is not over.
    pub fn choose(&self, view: &View, limits: Limits, watcher: &mut dyn Watcher<Report>) -> Move {
        let fair = view.opening_on_a1();
        let words = || self.generator(&fair).placements(&fair);
        let as_person = |person: Person| person.choose(&words(), &fair, self.lexicon, self.settings.seed);
        let word = match self.settings.level {
            Level::Best | Level::Static => return self.think(view, limits, watcher),
            Level::Greedy => words().first().copied(),
            Level::Club => as_person(Person::CLUB),
            Level::Casual => as_person(Person::CASUAL),
            Level::Beginner => as_person(Person::BEGINNER),
        };
        word.map_or(Move::Pass, Move::Place)
    }

    fn generator(&self, view: &View) -> Generator<'_> {
        Generator::new(self.index, self.lexicon.tiles(), view.rules())
    }

    fn think(&self, free: &View, limits: Limits, watcher: &mut dyn Watcher<Report>) -> Move {
        let view = &free.opening_on_a1();
        let mut position = FastPosition::imagined(view, view.unseen());
        let bag = position.bag().len();
        // Only an endgame's first moves need thought, so it counts as few turns.
        let turns_left = 2.5 + bag as f64 / TILES_PER_TURN;
        let default_nodes = DEFAULT_NODES * if bag == 0 { ENDGAME_SPEED } else { 1 };
        let mut reporter = Reporter::new(
            limits.start(default_nodes, self.settings.overhead, turns_left),
            self.settings.lines,
            watcher,
        );

        let mut evaluator = Evaluator::new(self.generator(view), self.network, self.settings.path);
        let moves = ranked_moves(&mut evaluator, &mut position);
        let lines = if self.settings.level == Level::Static {
            reporter.count(moves.len() as u64);
            moves
                .iter()
                .take(self.settings.lines)
                .map(|&rated| Line::guessed(&evaluator, &position, rated))
                .collect()
        } else if let Some(shutout) = self.shutout(free, &position) {
            vec![shutout]
        } else if bag == 0 {
            endgame::search(&evaluator, &position, &moves, &mut reporter)
        } else {
            simulation::search(&evaluator, view, &moves, self.workers, self.settings.seed, &mut reporter)
        };
        let chosen = lines[0].first;
        reporter.report(lines);
        chosen
    }

    /// The best first word that ends in the bottom right corner, and so wins at once.
    fn shutout(&self, view: &View, position: &FastPosition<'_>) -> Option<Line> {
        let rules = view.rules();
        if !(self.settings.shutout && view.is_opening() && rules.allow_shutout()) {
            return None;
        }
        let ends_in_corner = |placement: &Placement| {
            rules.squares_from(placement.square, placement.direction).nth(placement.word.len() - 1)
                == Some(rules.size.corner())
        };
        let word = self.generator(view).placements(view).into_iter().find(ends_in_corner)?;
        let prospect = Prospect::certain(Equity::points(position.lead() + word.points as i32));
        (prospect.spread > Equity(0)).then_some(Line {
            first: Move::Place(word),
            prospect,
            is_exact: false,
            sequel: None,
        })
    }
}

/// Every move, best first by the evaluation. A pass comes last, unless it ends the game with a win.
fn ranked_moves(evaluator: &mut Evaluator<'_>, position: &mut FastPosition<'_>) -> Vec<Rated> {
    let mut moves = Vec::new();
    evaluator.rate_words(position, |rated| moves.push(rated));
    moves.sort_by_key(|rated| Reverse(rated.equity));
    let pass_at = if position.pass_wins() { 0 } else { moves.len() };
    moves.insert(pass_at, evaluator.rate(position, None));
    moves
}
