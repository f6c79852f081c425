//! Choosing a move at each level.

use std::cmp::Reverse;

use super::people::Person;
use super::reporter::{Estimate, Reporter};
use super::{Equity, Evaluator, Level, Network, Prospect, Rated, Report, endgame, simulation};
use crate::lexicon::Lexicon;
use crate::scramble::fast::{FastPosition, Generator, Index, Play};
use crate::scramble::{Placement, View};
use crate::search::{Budget, Limits, Timekeeper, Watcher, Workers};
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
    /// Whether an endgame that looks lost is played for the other side's mistake.
    pub sets_traps: bool,
    pub path: VectorPath,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            lines: 1,
            seed: 0,
            shutout: false,
            sets_traps: true,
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
    pub timekeeper: Timekeeper,
    pub settings: Settings,
}

impl Player<'_> {
    /// One of the legal moves `among`, or if that is empty of all, in a game that is not over.
    pub fn choose(
        &self,
        view: &View,
        among: &[Option<Placement>],
        limits: Limits,
        watcher: &mut dyn Watcher<Report>,
    ) -> Option<Placement> {
        let person = match self.settings.level {
            Level::Best | Level::Static => {
                let mut reporter = self.reporter(self.budget(view, limits), watcher);
                let estimates = self.think(view, among, &mut reporter);
                reporter.report(&estimates);
                return estimates[0].first;
            }
            Level::Greedy => None,
            Level::Club => Some(Person::CLUB),
            Level::Casual => Some(Person::CASUAL),
            Level::Beginner => Some(Person::BEGINNER),
        };
        let fair = view.opening_on_a1();
        let words =
            if among.is_empty() { self.generator(&fair).placements(&fair) } else { in_move_order(among) };
        let first = words.first().copied();
        let may_pass = among.is_empty() || among.contains(&None);
        let as_person = |person: Person| person.choose(&words, &fair, self.lexicon, self.settings.seed);
        person.map_or(first, as_person).or(first.filter(|_| !may_pass))
    }

    /// Starts the clock for one move.
    pub(super) fn budget(&self, view: &View, limits: Limits) -> Budget {
        let bag = view.bag_count();
        // Only an endgame's first moves need thought, so it counts as few turns.
        let turns_left = 2.5 + bag as f64 / TILES_PER_TURN;
        self.timekeeper.start(limits, DEFAULT_NODES * if bag == 0 { ENDGAME_SPEED } else { 1 }, turns_left)
    }

    pub(super) fn reporter<'a>(
        &'a self,
        budget: Budget,
        watcher: &'a mut dyn Watcher<Report>,
    ) -> Reporter<'a> {
        Reporter::new(budget, self.settings.lines, self.lexicon.alphabet(), watcher)
    }

    /// The best moves, the best first. There is at least one.
    pub(super) fn think(
        &self,
        free: &View,
        among: &[Option<Placement>],
        reporter: &mut Reporter<'_>,
    ) -> Vec<Estimate> {
        let view = &free.opening_on_a1();
        let mut position = FastPosition::imagined(view, view.unseen());
        let mut evaluator = Evaluator::new(self.generator(view), self.network, self.settings.path);
        let moves = if among.is_empty() {
            let mut words = Vec::new();
            evaluator.rate_words(&mut position, |rated| words.push(rated));
            ranked(words, Some(evaluator.rate(&position, None)), &position)
        } else {
            let words = self.plays(free, among, &mut position).into_iter();
            let words = words.map(|play| evaluator.rate(&position, Some(play))).collect();
            ranked(words, among.contains(&None).then(|| evaluator.rate(&position, None)), &position)
        };

        if self.settings.level == Level::Static {
            reporter.count(moves.len() as u64);
            let guess = |&rated| Estimate::guessed(&evaluator, &position, rated);
            moves.iter().take(self.settings.lines).map(guess).collect()
        } else if let Some(shutout) = self.shutout(free, &position).filter(|_| among.is_empty()) {
            vec![shutout]
        } else if position.bag().is_empty() {
            endgame::search(&evaluator, &position, &moves, self.settings.sets_traps, reporter)
        } else {
            let field = simulation::Field { moves: &moves, is_given: !among.is_empty() };
            simulation::search(&evaluator, view, field, self.workers, self.settings.seed, reporter)
        }
    }

    fn generator(&self, view: &View) -> Generator<'_> {
        Generator::new(self.index, self.lexicon.tiles(), view.rules())
    }

    /// The words of `among`, each once, as the generator gives them.
    fn plays(&self, view: &View, among: &[Option<Placement>], position: &mut FastPosition<'_>) -> Vec<Play> {
        let (wanted, mut plays) = (in_move_order(among), Vec::new());
        self.generator(view).each_play(position, |play| {
            plays
                .extend(wanted.binary_search_by_key(&play.placement().rank(), Placement::rank).map(|_| play));
        });
        plays
    }

    /// The best first word that ends in the bottom right corner, and so wins at once.
    fn shutout(&self, view: &View, position: &FastPosition<'_>) -> Option<Estimate> {
        if !(self.settings.shutout && view.is_opening()) {
            return None;
        }
        let word =
            self.generator(view).placements(view).into_iter().find(|&word| view.rules().shuts_out(word))?;
        let prospect = Prospect::certain(Equity::points(position.lead() + word.points as i32));
        (prospect.spread > Equity(0)).then(|| Estimate { first: Some(word), ..Estimate::new(None, prospect) })
    }
}

fn in_move_order(moves: &[Option<Placement>]) -> Vec<Placement> {
    let mut words: Vec<_> = moves.iter().flatten().copied().collect();
    words.sort_unstable_by_key(Placement::rank);
    words.dedup();
    words
}

/// Best first by the evaluation. The pass comes last, unless it ends the game with a win.
fn ranked(mut moves: Vec<Rated>, pass: Option<Rated>, position: &FastPosition<'_>) -> Vec<Rated> {
    moves.sort_by_key(|rated| Reverse(rated.equity));
    let pass_at = if position.pass_wins() { 0 } else { moves.len() };
    moves.splice(pass_at..pass_at, pass);
    moves
}
