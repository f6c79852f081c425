//! Choosing a move by the evaluation, with or without search.

use std::sync::{Mutex, PoisonError};

use super::easy::in_move_order;
use super::reporter::{Estimate, Reporter};
use super::{
    BoundsTable, Equity, Evaluator, Level, Network, Prospect, Report, Settings, Work, endgame, simulation,
};
use crate::games::scramble::fast::{FastPosition, Generator, Index, Play};
use crate::games::scramble::{Placement, View};
use crate::lexicon::Lexicon;
use crate::search::{Budget, Limits, Timekeeper, Watcher, Workers};

/// About a tenth of a second.
const DEFAULT_NODES: u64 = 10_000;
/// Both players together lay about so many tiles a turn.
const TILES_PER_TURN: f64 = 7.0;

/// Everything that choosing a move takes, except the position.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    pub lexicon: &'a Lexicon,
    pub index: &'a Index,
    pub network: &'a Network,
    pub workers: &'a Workers,
    pub table: &'a Mutex<BoundsTable>,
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
        let mut reporter = self.reporter(self.budget(view, limits), watcher);
        let estimates = self.think(view, among, &mut reporter);
        reporter.report(&estimates);
        estimates[0].first
    }

    /// Starts the clock for one move.
    pub(super) fn budget(&self, view: &View, limits: Limits) -> Budget {
        let bag = view.bag_count();
        // Only an endgame's first moves need thought, so it counts as few turns.
        let turns_left = 2.5 + bag as f64 / TILES_PER_TURN;
        self.timekeeper.start(limits, DEFAULT_NODES, turns_left)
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
        let mut moves = Vec::new();
        if among.is_empty() {
            evaluator.rate_words(&mut position, |rated| moves.push(rated));
        } else {
            let words = self.plays(free, among, &mut position).into_iter();
            moves.extend(words.map(|play| evaluator.rate(&position, Some(play))));
        }
        evaluator.rank(&position, &mut moves, self.settings.lines);
        if among.is_empty() || among.contains(&None) {
            // The pass comes last, unless it ends the game with a win.
            moves.insert(if position.pass_wins() { 0 } else { moves.len() }, evaluator.rate(&position, None));
        }

        if self.settings.level == Level::Static {
            reporter.count(Work::of_nodes(moves.len() as u64));
            let guess = |&rated| Estimate::guessed(&evaluator, &position, rated);
            moves.iter().take(self.settings.lines).map(guess).collect()
        } else if let Some(shutout) = self.shutout(free, &position).filter(|_| among.is_empty()) {
            vec![shutout]
        } else if position.bag().is_empty() {
            let table = &mut self.table.lock().unwrap_or_else(PoisonError::into_inner);
            endgame::search(&evaluator, &position, &moves, self.settings.opponent, table, reporter)
        } else {
            let field = simulation::Field { moves: &moves, is_given: !among.is_empty() };
            simulation::search(&evaluator, view, field, self.workers, self.settings, reporter)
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
