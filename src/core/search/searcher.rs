//! A player's settings, threads and evaluation, kept from one search to the next.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Limits, ThreadsError, Timekeeper, Watcher, Workers};
use crate::games::scramble::search::{
    BoundsTable, EasyPlayer, HashError, Level, MoveReview, Network, Opponent, Player, Report, Review,
    Settings, Weights, review,
};
use crate::games::scramble::{Game, IllegalMove, Move, Rules, ScoredMove};
use crate::lexicon::Lexicon;

/// Chooses and judges moves. It sees only what the mover may know: never the bag's order, nor a hidden rack.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Report, Searcher};
///
/// let game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// let mut searcher = Searcher::new();
/// searcher.set_lines(3);
///
/// let mut lines = Vec::new();
/// let limits = Limits::default().with_nodes(2_000);
/// let best = searcher.search(&game, &[], limits, &mut |report: Report| lines = report.lines)?;
/// assert_eq!((lines.len(), &lines[0].scored), (3, &best));
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
#[derive(Debug, Default)]
pub struct Searcher {
    pub(crate) settings: Settings,
    pub(crate) timekeeper: Timekeeper,
    pub(crate) workers: Workers,
    table: Mutex<BoundsTable>,
    /// `None` for the built-in ones, which are read when first needed.
    weights: Option<Weights>,
    /// The evaluation of the game searched last.
    evaluation: Option<(Lexicon, Rules, Arc<Network>)>,
}

impl Searcher {
    /// A searcher at level [`Level::Best`], on one thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how well to play.
    pub fn set_level(&mut self, level: Level) {
        self.settings.level = level;
    }

    /// Sets how many of the best moves a [`Report`] has; one by default, and at least.
    pub fn set_lines(&mut self, lines: usize) {
        self.settings.lines = lines.max(1);
    }

    /// Varies the samples of [`Level::Best`] and the oversights of the easy levels.
    pub fn set_seed(&mut self, seed: u64) {
        self.settings.seed = seed;
    }

    /// Lets [`Level::Best`] take the forced win where the first word may go anywhere. Otherwise it opens on A1.
    pub fn set_shutout(&mut self, takes_it: bool) {
        self.settings.shutout = takes_it;
    }

    /// Sets what is kept back from every time limit; 10 ms by default.
    pub fn set_move_overhead(&mut self, overhead: Duration) {
        self.timekeeper.overhead = overhead;
    }

    /// Sets the clock, which gives the time since any fixed moment. Without the `system` feature there is none at
    /// first, and time limits are ignored.
    pub fn set_clock(&mut self, clock: fn() -> Duration) {
        self.timekeeper.clock = Some(clock);
    }

    /// Sets how many threads to search on. Without the `system` feature, the calling thread does all their work.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), ThreadsError> {
        Workers::new(threads).map(|workers| self.workers = workers)
    }

    /// Sets the size of the endgame's table, from 1 to 512 MiB; 16 by default.
    pub fn set_hash(&mut self, mib: usize) -> Result<(), HashError> {
        BoundsTable::with_mib(mib).map(|table| self.table = table.into())
    }

    /// Sets what [`Level::Best`] expects of the other player.
    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.settings.opponent = opponent;
    }

    /// Sets the evaluation. For tiles or rules that it was not trained on, a general one stands in.
    pub fn set_weights(&mut self, weights: Weights) {
        (self.weights, self.evaluation) = (Some(weights), None);
    }

    /// Chooses a move, unless the game is over.
    pub fn choose(&mut self, game: &Game, limits: Limits) -> Result<ScoredMove, IllegalMove> {
        self.search(game, &[], limits, &mut ())
    }

    /// Chooses a move from `among`, or from all if that is empty. Levels [`Level::Best`] and [`Level::Static`] report
    /// to `watcher` when they end, and in a long search a few times a second.
    pub fn search(
        &mut self,
        game: &Game,
        among: &[Move],
        limits: Limits,
        watcher: &mut dyn Watcher<Report>,
    ) -> Result<ScoredMove, IllegalMove> {
        game.judge(&Move::Pass)?;
        let among = among.iter().map(|mv| game.judge(mv)).collect::<Result<Vec<_>, _>>()?;
        if let Some(easy) = EasyPlayer::at(self.settings.level) {
            return Ok(game.scored(easy.choose(game.lexicon(), &game.view(), &among, self.settings.seed)));
        }
        let network = self.network_for(game);
        Ok(game.scored(self.player(game, &network).choose(&game.view(), &among, limits, watcher)))
    }

    /// Judges each move of the game's history at full strength, within `limits` for each, and tells `watcher` of it.
    /// If that stops the review, it has the moves judged until then.
    pub fn review(&mut self, game: &Game, limits: Limits, watcher: &mut dyn Watcher<MoveReview>) -> Review {
        let network = self.network_for(game);
        review(self.player(game, &network), game, limits, watcher)
    }

    /// Lets go of the words of the game searched last.
    pub(crate) fn forget_game(&mut self) {
        self.evaluation = None;
    }

    fn player<'a>(&'a self, game: &'a Game, network: &'a Network) -> Player<'a> {
        let (lexicon, index) = (game.lexicon(), game.index());
        Player {
            lexicon,
            index,
            network,
            workers: &self.workers,
            table: &self.table,
            timekeeper: self.timekeeper,
            settings: self.settings,
        }
    }

    fn network_for(&mut self, game: &Game) -> Arc<Network> {
        let (lexicon, rules) = (game.lexicon(), game.rules());
        let known = self.evaluation.take().filter(|known| known.0.is(lexicon) && known.1 == rules);
        let fitted =
            || (lexicon.clone(), rules, self.weights.get_or_insert_default().network_for(lexicon, &rules));
        Arc::clone(&self.evaluation.insert(known.unwrap_or_else(fitted)).2)
    }
}
