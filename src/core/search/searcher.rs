//! A player's settings, threads and evaluation, kept from one search to the next.

use std::time::Duration;

use super::{Level, Limits, MoveReview, Opponent, Report, Review, ScoredMove, Settings};
use super::{OptionValues, ThreadsError, Timekeeper, TypeMap, Watcher, Workers};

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
    pub(crate) options: OptionValues,
    /// Each game's own tables, whatever the words and the options are.
    pub(crate) extensions: TypeMap,
    /// What a game can make again. It may hold a word list, so it is emptied when that changes.
    pub(crate) caches: TypeMap,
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

    /// Sets what [`Level::Best`] expects of the other player.
    pub fn set_opponent(&mut self, opponent: Opponent) {
        self.settings.opponent = opponent;
    }

    /// Chooses a move, unless the game is over.
    pub fn choose<G: Searchable>(
        &mut self,
        game: &G,
        limits: Limits,
    ) -> Result<ScoredMove<G::Move>, G::Refusal> {
        self.search(game, &[], limits, &mut ())
    }

    /// Chooses a move from `among`, or from all if that is empty. Levels [`Level::Best`] and [`Level::Static`] report
    /// to `watcher` when they end, and in a long search a few times a second.
    pub fn search<G: Searchable>(
        &mut self,
        game: &G,
        among: &[G::Move],
        limits: Limits,
        watcher: &mut dyn Watcher<Report<G::Move>>,
    ) -> Result<ScoredMove<G::Move>, G::Refusal> {
        game.search(self, among, limits, watcher)
    }

    /// Judges each move of the game's history at full strength, within `limits` for each, and tells `watcher` of it.
    /// If that stops the review, it has the moves judged until then.
    pub fn review<G: Searchable>(
        &mut self,
        game: &G,
        limits: Limits,
        watcher: &mut dyn Watcher<MoveReview<G::Move, G::Player>>,
    ) -> Review<G::Move, G::Player> {
        game.review(self, limits, watcher)
    }
}

/// A game of turns, whose moves a [`Searcher`] can choose and judge.
pub trait Searchable {
    /// Its moves.
    type Move;
    /// Its seats.
    type Player;
    /// Why it refuses a move.
    type Refusal;

    /// [`Searcher::search`].
    #[doc(hidden)]
    fn search(
        &self,
        searcher: &mut Searcher,
        among: &[Self::Move],
        limits: Limits,
        watcher: &mut dyn Watcher<Report<Self::Move>>,
    ) -> Result<ScoredMove<Self::Move>, Self::Refusal>;

    /// [`Searcher::review`].
    #[doc(hidden)]
    fn review(
        &self,
        searcher: &mut Searcher,
        limits: Limits,
        watcher: &mut dyn Watcher<MoveReview<Self::Move, Self::Player>>,
    ) -> Review<Self::Move, Self::Player>;
}
